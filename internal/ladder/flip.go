package ladder

// CoinLayer tosses a coin for each gap, from the left, and leaves out the gap after a rung. It is
// the usual way to make a ladder, and it is not fair: see Odds.
type CoinLayer struct{ Random Random }

// LayRungs lays the rungs row by row.
func (c CoinLayer) LayRungs(in Ladder) { c.layInRows(in.rows) }

func (c CoinLayer) layInRows(rows []Row) {
	var coins []int
	for _, row := range rows {
		coins = c.toss(coins[:0], len(row)-1)
		// A pole's direction is the rung to its right, less the rung to its left; each is 0 or 1.
		left := 0
		for gap, right := range coins {
			if left == 1 {
				right = 0
			}
			row[gap], left = Direction(right-left), right
		}
		row[len(row)-1] = Direction(-left)
	}
}

// toss fills coins with 1 for heads and 0 for tails. One draw is a handful of them, a binary digit
// each; seeds depend on the size of that handful.
func (c CoinLayer) toss(coins []int, count int) []int {
	const handful = 30
	for len(coins) < count {
		draw := uint(c.Random.IntN(1 << handful))
		for range handful {
			coins, draw = append(coins, int(draw%2)), draw/2
		}
	}
	return coins[:count]
}
