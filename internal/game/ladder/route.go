package ladder

import "slices"

// route lays rungs that take each start to its arrival. Free rows at the top and the bottom are
// laid by chance, and a band in between makes up the difference. Nothing is ever drawn again, so
// the rungs cannot bias the outcome.
func (l Ladder) route(arrivals []Position, random Random) {
	from := (l.Height() - l.FairHeight()) / 2
	to := from + l.FairHeight()
	top, band, bottom := l.rows[:from], l.rows[from:to], l.rows[to:]

	free := slices.Concat(top, bottom)
	CoinLayer{random}.layInRows(free)
	joinEveryGap(free, random)

	// goals[p] is where the rider who enters the band on pole p must leave it.
	goals := make([]Position, l.Poles())
	enters, leadsTo := runAll(top, l.Poles()), runAll(bottom, l.Poles())
	for start, arrival := range arrivals {
		goals[enters[start]] = Position(slices.Index(leadsTo, arrival))
	}
	spread(sortingRungs(goals), band, random)
	addDetours(band, random)
}

// joinEveryGap gives each gap a rung in some row other than its left neighbour's. That takes two rows.
func joinEveryGap(rows []Row, random Random) {
	if len(rows) < 2 {
		return
	}
	y := random.IntN(len(rows))
	for gap := range len(rows[0]) - 1 {
		y = (y + 1 + random.IntN(len(rows)-1)) % len(rows)
		rows[y].Join(gap)
	}
}

// sortingRungs sorts by odd-even transposition, and returns the gaps swapped in each round that
// swapped any. That sort is known to finish n items in n rounds.
func sortingRungs(goals []Position) [][]int {
	var rounds [][]int
	for round := range goals {
		var gaps []int
		for gap := round % 2; gap < len(goals)-1; gap += 2 {
			if goals[gap] > goals[gap+1] {
				goals[gap], goals[gap+1] = goals[gap+1], goals[gap]
				gaps = append(gaps, gap)
			}
		}
		if gaps != nil {
			rounds = append(rounds, gaps)
		}
	}
	return rounds
}

// spread lays the rounds in random rows, so that a quick sort leaves no bare stretch at the bottom.
func spread(rounds [][]int, rows []Row, random Random) {
	choose(len(rounds), len(rows), random, func(y int) {
		for _, gap := range rounds[0] {
			rows[y].Join(gap)
		}
		rounds = rounds[1:]
	})
}

// addDetours fills the stretches that the sort left empty with pairs of rungs that cancel each other.
func addDetours(rows []Row, random Random) {
	const longest = 4
	for y, row := range rows {
		for gap := range len(row) - 1 {
			detour := rows[y:min(len(rows), y+2+random.IntN(longest-1))]
			isBlocked := slices.ContainsFunc(detour, func(r Row) bool { return !r.CanJoin(gap) })
			if len(detour) > 1 && !isBlocked && random.IntN(2) == 1 {
				detour[0].Join(gap)
				detour[len(detour)-1].Join(gap)
			}
		}
	}
}
