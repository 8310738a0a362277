package ladder

// BridgeCreator scatters rungs over a ladder. The numbered ladder's list calls a rung a bridge.
type BridgeCreator struct{ Random Random }

// LayRungs lays as many rungs as the ladder asks for.
func (b BridgeCreator) LayRungs(in Ladder) { b.Lay(in.ChooseRungCount(b.Random), in) }

// Lay lays exactly the given number of rungs. Trying random places until one is free may never end,
// because earlier rungs can block every place that is left. So it shares the rungs among the rows first.
func (b BridgeCreator) Lay(rungs int, in Ladder) {
	shares := make([]int, in.Height())
	choose(rungs, in.capacity(), b.Random, func(slot int) { shares[slot%in.Height()]++ })
	for y, share := range shares {
		b.layInRow(share, in.Row(y))
	}
}

// layInRow chooses among fewer gaps than there are, and pushes each rung one further right than
// the one before. So every place is valid: no two rungs can touch.
func (b BridgeCreator) layInRow(rungs int, row Row) {
	pushed := 0
	choose(rungs, len(row)-rungs, b.Random, func(gap int) {
		row.Join(gap + pushed)
		pushed++
	})
}

// choose picks wanted numbers from 0 to among-1, and passes them to take in ascending order. Every
// such set of numbers is equally likely.
func choose(wanted, among int, random Random, take func(int)) {
	for next := 0; wanted > 0; next++ {
		if random.IntN(among-next) < wanted {
			take(next)
			wanted--
		}
	}
}
