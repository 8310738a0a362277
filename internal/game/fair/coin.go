package fair

import (
	"dari/internal/game/chance"
	"dari/internal/game/ladder"
)

// CoinLayer tosses a coin for each gap, from the left, and lays a rung on heads unless it would
// touch the previous one. This is the usual way to make a ladder, and it is not fair: see Odds.
type CoinLayer struct{ Random chance.Random }

// LayRungs lays the rungs row by row.
func (c CoinLayer) LayRungs(in *ladder.Ladder) error { return c.layInRows(in.Rows()) }

// Each binary digit of a random number is one coin. Changing this would change the ladder of every seed.
const coinsPerDraw = 30

func (c CoinLayer) layInRows(rows []*ladder.Row) error {
	for _, row := range rows {
		coins := 0
		for gap := range row.Gaps() {
			if gap%coinsPerDraw == 0 {
				coins = c.Random.IntN(1 << coinsPerDraw)
			}
			isHeads := coins%2 == 1
			coins /= 2
			if !isHeads || !row.CanJoin(gap) {
				continue
			}
			if err := row.Join(gap); err != nil {
				return err
			}
		}
	}
	return nil
}
