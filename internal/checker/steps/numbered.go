package steps

import (
	"fmt"
	"slices"
	"strconv"

	"dari/internal/checker/screen"
	"dari/internal/checker/suite"
)

// rider plays the numbered ladder.
type rider struct {
	*setup
	players, rows int
	from          int // the pole last ridden, from 0
}

func defineNumbered(c *conversation) {
	s := c.ladderSetup()
	r := &rider{setup: s}
	s.Step(`rides are shown as directions`, func() { s.launch.Steps = true })
	s.Step(`the player asks for (-?\d+) players? and (-?\d+) rows?`, r.request)
	s.Step(`a numbered ladder for (\d+) players with (\d+) rows`, r.begin)
	s.Step(`the player rides from pole (\d+)`, r.ride)

	s.Step(`it has at most (\d+) rungs, and new games have other numbers of rungs`, r.rungCountsDiffer)
	s.Step(`(\d+) more games each get their ladder`, func(more int) error { return s.eachGame(more, s.draws) })
	s.Step(`in (\d+) games the number of rungs is each of 1 to (\d+) at least (\d+) times, and never another`, r.rungCountsAreEven)
	s.Step(`each of (\d+) rides arrives where the printed ladder leads`, r.ridesFollowLadder)
	s.Step(`the ladder is shown again, with the rider on the way down`, r.showsRider)
}

func (r *rider) request(players, rows int) error {
	r.players, r.rows = players, rows
	r.redraw = func() error { return r.begin(players, rows) }
	r.unwelcome = r.verdict
	err := r.offer(strconv.Itoa(players), strconv.Itoa(rows))
	if r.answered == screen.Rows && players >= 2 && rows >= 1 {
		return blame(err, "N-07")
	}
	return err
}

func (r *rider) verdict() *suite.Mismatch {
	mismatch := r.expected("a ladder for %d players with %d rows", r.players, r.rows)
	switch {
	case r.answered == screen.Players && r.players <= 20:
		return mismatch.Under("N-01")
	case r.answered == screen.Rows && r.complained() && r.rows <= 30:
		return mismatch.Under("N-02", "N-01")
	}
	return mismatch.Barring("N-01")
}

func (r *rider) begin(players, rows int) error {
	if err := r.request(players, rows); err != nil {
		return err
	}
	return blame(r.hasSize(players, rows), "N-04")
}

func (r *rider) rungCountsDiffer(most int) error {
	return r.varies(variety{of: "numbers of rungs", distinct: 2, games: 8}, r.redraw, func() (string, error) {
		count := r.ladder.RungCount()
		if count > most {
			return "", r.expected("at most %d rungs, not %d", most, count).Barring("N-06")
		}
		return strconv.Itoa(count), nil
	})
}

func (r *rider) rungCountsAreEven(games, most, atLeast int) error {
	counts := make([]int, r.players*r.rows)
	if err := r.eachGame(games-1, func() error { counts[r.ladder.RungCount()]++; return nil }); err != nil {
		return err
	}
	for rungs, count := range counts {
		if isAllowed := rungs >= 1 && rungs <= most; isAllowed && count < atLeast || !isAllowed && count > 0 {
			return &suite.Mismatch{Expected: fmt.Sprintf("1 to %d rungs, evenly", most), Actual: fmt.Sprintf("%d games with %d", count, rungs)}
		}
	}
	return nil
}

func (r *rider) ride(pole int) error {
	r.from = pole - 1
	if r.asking != screen.Start {
		return r.expected("%s", screen.Start.Prompt).Under("N-09")
	}
	return blame(r.answer(strconv.Itoa(pole)), "N-09")
}

// The list lets a game end after one ride, so the rides may take many games.
func (r *rider) ridesFollowLadder(rides int) error {
	for ride, games := 0, 1; ride < rides && games <= 16; ride++ {
		if ride > 0 && (r.screen.Ended || ride%r.players == 0) {
			games++
			if err := r.redraw(); err != nil {
				return err
			}
		}
		err := inTurn(func() error { return blame(r.isTraceable(), "N-06") }, func() error { return r.ride(ride%r.players + 1) })
		if err != nil {
			return err
		}
		want := strconv.Itoa(r.ladder.Arrival(r.from) + 1)
		if arrival, _ := screen.NumberAfter(r.screen.Out, "도착한 사다리"); arrival != want {
			return r.expected("도착한 사다리: %s", want)
		}
	}
	return nil
}

// A viewer may mark the pole on which a row is entered, the one on which it is left, or both.
func (r *rider) showsRider() error {
	if err := r.isTraceable(); err != nil {
		return blame(err, "N-06")
	}
	shown, _ := screen.FindLadder(r.screen.Out)
	path := append([]int{r.from}, r.ladder.Trace(r.from)...)
	marks := 0
	for y, row := range shown.Rows[:min(len(shown.Rows), r.rows)] {
		isOffPath := func(pole int) bool { return pole != path[y] && pole != path[y+1] }
		if !slices.Equal(row.Rungs, r.ladder.Rows[y].Rungs) || slices.ContainsFunc(row.Marked, isOffPath) {
			return r.expected("the same ladder, with the rider on pole %d in row %d", path[y+1]+1, y+1).Barring("N-09")
		}
		marks += len(row.Marked)
	}
	if marks == 0 || len(shown.Rows) < r.rows {
		return r.expected("the ladder again, with * where the rider is").Barring("N-09")
	}
	return nil
}
