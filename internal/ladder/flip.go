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
		var coins, rung uint64
		for gap := range l.poles - 1 {
			if gap%coinsPerDraw == 0 {
				coins = uint64(random.IntN(1 << coinsPerDraw))
			}
			rung = coins & 1 &^ rung
			coins >>= 1
			row.words[gap/wordBits] |= rung << (gap % wordBits)
		}
	}
}
