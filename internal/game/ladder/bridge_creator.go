package ladder

import "dari/internal/game/chance"

// BridgeCreator scatters rungs over a ladder. The numbered ladder's list calls a rung a bridge.
type BridgeCreator struct{ Random chance.Random }

// LayRungs lays as many rungs as the ladder asks for.
func (b BridgeCreator) LayRungs(in *Ladder) error { return b.Lay(in.ChooseRungCount(b.Random), in) }

// Lay lays exactly the given number of rungs. Trying random places until one is free may never end,
// because earlier rungs can block every place that is left. So it shares the rungs among the rows first.
func (b BridgeCreator) Lay(rungs int, in *Ladder) error {
	if rungs > in.capacity() {
		return ErrNoRoom
	}
	shares := make([]int, in.Height())
	for place := range chance.Choose(rungs, in.capacity(), b.Random) {
		shares[place%in.Height()]++
	}
	for y, share := range shares {
		if err := b.layInRow(share, in.Row(y)); err != nil {
			return err
		}
	}
	return nil
}

// layInRow holds back one gap to go between each two rungs, and chooses among the rest. Each rung
// then moves right by the gaps that were held back before it, so no two can touch.
func (b BridgeCreator) layInRow(rungs int, row *Row) error {
	heldBack := rungs - 1
	laid := 0
	for gap := range chance.Choose(rungs, row.Gaps()-heldBack, b.Random) {
		if err := row.Join(gap + laid); err != nil {
			return err
		}
		laid++
	}
	return nil
}
