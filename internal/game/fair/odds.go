package fair

import "dari/internal/game/ladder"

// Odds holds, for each start, the chance of each arrival.
type Odds [][]float64

// NewOdds computes the odds of a CoinLayer exactly, by carrying each start's chances down the rows.
func NewOdds(poles ladder.Poles, height ladder.Height) Odds {
	// A gap can get a rung only if the gap to its left stayed empty.
	rungChance := make([]float64, poles.Count()-1)
	left := 0.0
	for gap := range rungChance {
		left = (1 - left) / 2
		rungChance[gap] = left
	}
	odds := make(Odds, poles.Count())
	for start := range odds {
		chances := make([]float64, poles.Count())
		chances[start] = 1
		for range height.Count() {
			passRow(chances, rungChance)
		}
		odds[start] = chances
	}
	return odds
}

// passRow moves probability across each gap in both directions, weighted by the chance of a rung there.
func passRow(chances, rungChance []float64) {
	before := chances[0]
	for gap, rung := range rungChance {
		// The conversion keeps processors that fuse multiply and add from rounding differently.
		crossing := float64(rung * (before - chances[gap+1]))
		before = chances[gap+1]
		chances[gap] -= crossing
		chances[gap+1] += crossing
	}
}

// Trip is one entry of the odds.
type Trip struct {
	Start, Arrival ladder.Position
	Chance         float64
}

// Extremes finds the most likely and the least likely trip. In a tie, it returns the first.
func (o Odds) Extremes() (best, worst Trip) {
	best, worst = Trip{Chance: o[0][0]}, Trip{Chance: o[0][0]}
	for start, chances := range o {
		for arrival, value := range chances {
			trip := Trip{ladder.Position(start), ladder.Position(arrival), value}
			if trip.Chance > best.Chance {
				best = trip
			} else if trip.Chance < worst.Chance {
				worst = trip
			}
		}
	}
	return best, worst
}
