package fair

import (
	"errors"
	"slices"

	"dari/internal/game/chance"
	"dari/internal/game/ladder"
)

// ErrTooShort is returned for a ladder with too few rows to reach every outcome.
var ErrTooShort = errors.New("too few rows for a fair ladder")

// Router lays rungs that take each start to its arrival. No two arrivals may be the same.
type Router struct {
	Arrivals []ladder.Position
	Random   chance.Random
}

// LayRungs leaves the rows at the top and the bottom to chance, and a band in between makes up the
// difference. Nothing is ever drawn again, so the rungs cannot bias the outcome.
func (r Router) LayRungs(in *ladder.Ladder) error {
	if IsTooShort(in) {
		return ErrTooShort
	}
	rows := in.Rows()
	from := (len(rows) - LeastHeight(in)) / 2
	to := from + LeastHeight(in)
	top, band, bottom := rows[:from], rows[from:to], rows[to:]

	free := slices.Concat(top, bottom)
	if err := (CoinLayer{r.Random}).layInRows(free); err != nil {
		return err
	}
	if err := r.joinEveryGap(free); err != nil {
		return err
	}
	rounds := sortingRungs(r.goalsBetween(top, bottom))
	if err := r.spread(rounds, band); err != nil {
		return err
	}
	return r.addDetours(band)
}

// joinEveryGap gives each gap a rung in some row other than its left neighbour's. That takes two rows.
func (r Router) joinEveryGap(rows []*ladder.Row) error {
	if len(rows) < 2 {
		return nil
	}
	y := r.Random.IntN(len(rows))
	for gap := range rows[0].Gaps() {
		y = (y + 1 + r.Random.IntN(len(rows)-1)) % len(rows)
		rows[y].RemoveRungAt(ladder.Position(gap))
		rows[y].RemoveRungAt(ladder.Position(gap + 1))
		if err := rows[y].Join(gap); err != nil {
			return err
		}
	}
	return nil
}

// goalsBetween returns, for each pole on which a rider enters the band, the pole on which to leave it.
func (r Router) goalsBetween(top, bottom []*ladder.Row) []ladder.Position {
	entries := slices.Sorted(slices.Values(r.Arrivals)) // one on each pole
	for _, row := range top {
		row.GuideAll(entries)
	}
	exits := slices.Clone(r.Arrivals)
	for _, row := range slices.Backward(bottom) {
		row.GuideAll(exits)
	}
	goals := make([]ladder.Position, len(entries))
	for start, entry := range entries {
		goals[entry] = exits[start]
	}
	return goals
}

// sortingRungs sorts by odd-even transposition, and returns the gaps swapped in each round that
// swapped any. That sort is known to finish n items in n rounds.
func sortingRungs(goals []ladder.Position) [][]int {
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
func (r Router) spread(rounds [][]int, rows []*ladder.Row) error {
	chosen := slices.Collect(chance.Choose(len(rounds), len(rows), r.Random))
	for round, y := range chosen {
		for _, gap := range rounds[round] {
			if err := rows[y].Join(gap); err != nil {
				return err
			}
		}
	}
	return nil
}

// addDetours fills the stretches that the sort left empty with pairs of rungs that cancel each other.
func (r Router) addDetours(rows []*ladder.Row) error {
	const shortest, longest = 2, 4
	for y, first := range rows {
		for gap := range first.Gaps() {
			length := shortest + r.Random.IntN(longest-shortest+1)
			detour := rows[y:min(len(rows), y+length)]
			isBlocked := slices.ContainsFunc(detour, func(row *ladder.Row) bool { return !row.CanJoin(gap) })
			if len(detour) < shortest || isBlocked || r.Random.IntN(2) == 0 {
				continue
			}
			last := detour[len(detour)-1]
			if err := errors.Join(first.Join(gap), last.Join(gap)); err != nil {
				return err
			}
		}
	}
	return nil
}
