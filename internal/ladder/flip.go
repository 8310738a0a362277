package ladder

import "slices"

// CoinLayer tosses a coin for each gap, from the left, and leaves out the gap after a rung. It is
// the usual way to make a ladder, and it is not fair: see Odds.
type CoinLayer struct{ Random Random }

// LayRungs lays the rungs row by row.
func (c CoinLayer) LayRungs(in Ladder) { c.layInRows(in.rows) }

// One draw is a handful of coins, a binary digit each. Seeds depend on the size of that handful.
const handful = 30

func (c CoinLayer) layInRows(rows []Row) {
	for _, row := range rows {
		// A pole's direction is the rung to its right, less the rung to its left; each is 0 or 1.
		var left uint
		for poles := range slices.Chunk(row[:len(row)-1], handful) {
			coins := uint(c.Random.IntN(1 << handful))
			for pole := range poles {
				right := coins % 2
				if left == 1 {
					right = 0
				}
				poles[pole], left, coins = Direction(right)-Direction(left), right, coins/2
			}
		}
		row[len(row)-1] = -Direction(left)
	}
}
