package ladder

// CoinLayer tosses a coin for each gap, from the left, and leaves out the gap after a rung. It is
// the usual way to make a ladder, and it is not fair: see Odds.
type CoinLayer struct{ Random Random }

// LayRungs lays the rungs row by row.
func (c CoinLayer) LayRungs(in Ladder) { c.layInRows(in.rows) }

// One draw is a handful of coins, a binary digit each. Seeds depend on this number.
const coinsPerDraw = 30

func (c CoinLayer) layInRows(rows []Row) {
	for _, row := range rows {
		for first := 0; first < len(row)-1; first += coinsPerDraw {
			coins := c.Random.IntN(1 << coinsPerDraw)
			for gap := first; gap < min(first+coinsPerDraw, len(row)-1); gap++ {
				if isHeads := coins%2 == 1; isHeads && row.CanJoin(gap) {
					row.Join(gap)
				}
				coins /= 2
			}
		}
	}
}
