package ladder

import (
	"errors"
	"slices"
)

// ErrTooShort is for a ladder with too few rows to reach every outcome.
var ErrTooShort = errors.New("too few rows for a fair ladder")

// FairHeight is the fewest rows in which every outcome can be reached.
func FairHeight(poles Poles) int {
	if poles.count == 2 {
		return 1
	}
	return poles.count
}

// NewFair shuffles the outcome first, and then lays rungs that lead to it.
func NewFair(poles Poles, height Height, random Random) (Ladder, error) {
	arrivals := inOrder(poles.count)
	for i := 1; i < len(arrivals); i++ {
		j := random.IntN(i + 1)
		arrivals[i], arrivals[j] = arrivals[j], arrivals[i]
	}
	return NewRouted(arrivals, height, random)
}

// NewRouted makes a ladder that takes each start to its arrival; no two arrivals may be the same.
// Free rows at the top and the bottom are laid by chance, and a band in between makes up the
// difference. Nothing is ever drawn again, so the rungs cannot bias the outcome.
func NewRouted(arrivals []Position, height Height, random Random) (Ladder, error) {
	poles, err := NewPoles(len(arrivals))
	if err != nil {
		return Ladder{}, err
	}
	free := height.rows - FairHeight(poles)
	if free < 0 {
		return Ladder{}, ErrTooShort
	}
	ladder := New(poles, height)
	top, band, bottom := ladder.rows[:free/2], ladder.rows[free/2:][:FairHeight(poles)], ladder.rows[free/2+FairHeight(poles):]
	freeRows := slices.Concat(top, bottom)
	ladder.flip(freeRows, random)
	ladder.joinEveryGap(freeRows, random)

	// goals[p] is where the rider on pole p must leave the band.
	leadsTo := inOrder(poles.count)
	climb(bottom, leadsTo)
	goals := make([]Position, poles.count)
	for start, arrival := range arrivals {
		goals[start] = Position(slices.Index(leadsTo, arrival))
	}
	for _, row := range top {
		row.swapAll(goals)
	}
	spread(sortingRungs(goals), band, random)
	ladder.addDetours(band, random)
	return ladder, nil
}

// joinEveryGap gives each gap a rung in some row other than its left neighbour's. That takes two rows.
func (l Ladder) joinEveryGap(rows []Row, random Random) {
	if len(rows) < 2 {
		return
	}
	y := random.IntN(len(rows))
	for gap := range l.poles - 1 {
		y = (y + 1 + random.IntN(len(rows)-1)) % len(rows)
		rows[y].join(gap)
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
	for y := range choose(len(rounds), len(rows), random) {
		for _, gap := range rounds[0] {
			rows[y].join(gap)
		}
		rounds = rounds[1:]
	}
}

// addDetours fills what the sort left bare with pairs of rungs that undo each other.
func (l Ladder) addDetours(rows []Row, random Random) {
	const longest = 4
	for y := range rows {
		for gap := range l.poles - 1 {
			detour := rows[y:min(len(rows), y+2+random.IntN(longest-1))]
			isCrossed := func(row Row) bool { return row.HasRung(gap-1) || row.HasRung(gap) || row.HasRung(gap+1) }
			if len(detour) > 1 && !slices.ContainsFunc(detour, isCrossed) && random.IntN(2) == 1 {
				detour[0].join(gap)
				detour[len(detour)-1].join(gap)
			}
		}
	}
}
