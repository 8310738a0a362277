package ladder

// NewFlipped tosses a coin for each gap, from the left, and leaves out the gap after a rung. It is
// the usual way to make a ladder, and it is not fair: see Odds.
func NewFlipped(poles Poles, height Height, random Random) Ladder {
	ladder := New(poles, height)
	ladder.flip(ladder.rows, random)
	return ladder
}

// As many coins as one draw can toss where an int has 32 bits.
const coinsPerDraw = 30

func (l Ladder) flip(rows []Row, random Random) {
	for _, row := range rows {
		for gap := 0; gap < l.poles-1; gap += coinsPerDraw {
			heads := uint64(random.IntN(1<<coinsPerDraw)) & (1<<min(coinsPerDraw, l.poles-1-gap) - 1)
			if row.HasRung(gap - 1) {
				heads &^= 1
			}
			row.joinAll(gap, everyOther(heads))
		}
	}
}

// everyOther keeps the first, third, fifth bit and so on of each run of ones: the coins that count,
// when none is tossed after a rung.
func everyOther(heads uint64) uint64 {
	const even = 0x5555555555555555
	firsts := heads &^ (heads << 1)
	// Adding its first bit carries through a run and clears it, which singles out the runs that begin evenly.
	evenRuns := heads &^ (heads + firsts&even)
	return evenRuns&even | heads&^evenRuns&^even
}
