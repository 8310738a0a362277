package ladder

import "iter"

// Capacity is the most rungs that fit: one for every pair of poles in every row.
func Capacity(poles Poles, height Height) int { return poles.count / 2 * height.rows }

// NewScattered draws a number of rungs, from 1 to all that fit, and scatters them.
func NewScattered(poles Poles, height Height, random Random) Ladder {
	return scatter(poles, height, 1+random.IntN(Capacity(poles, height)), random)
}

// scatter lays exactly so many rungs. Trying random places until one is free can wedge a row, and
// then never ends; dealing the rungs out to the rows first cannot.
func scatter(poles Poles, height Height, rungs int, random Random) Ladder {
	shares := make([]int, height.rows)
	for slot := range choose(rungs, Capacity(poles, height), random) {
		shares[slot%height.rows]++
	}
	ladder := New(poles, height)
	for y, share := range shares {
		// Choose among fewer gaps, then push each rung one further right than the one before.
		pushed := 0
		for gap := range choose(share, poles.count-share, random) {
			ladder.rows[y].join(gap + pushed)
			pushed++
		}
	}
	return ladder
}

// choose yields so many of the numbers below among, in order, every such set being equally likely.
func choose(wanted, among int, random Random) iter.Seq[int] {
	return func(yield func(int) bool) {
		for next := 0; wanted > 0; next++ {
			if random.IntN(among-next) >= wanted {
				continue
			}
			if wanted--; !yield(next) {
				return
			}
		}
	}
}
