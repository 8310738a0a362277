package steps

import (
	"slices"
	"strconv"

	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/reading"
)

// rider plays the numbered ladder.
type rider struct {
	*setup
	players, rows int
	from          int // the pole last ridden, from 0
}

func defineNumbered(c *conversation) {
	s := newSetup(c)
	r := &rider{setup: s}
	s.unwelcome = r.verdict
	s.Step(`the game has come to (.+)`, func(question string) error { return s.comeTo(question, r.prepare(3, 3)) })
	s.Step(`the player asks for (-?\d+) players? and (-?\d+) rows?`, r.request)
	s.Step(`a numbered ladder for up to (\d+) players with (\d+) rows`, func(players, rows int) error { return s.largest(players, rows, r.begin) })
	s.Step(`the player rides from pole (\d+)`, r.ride)

	s.Step(`it has at most half as many rungs as places, and new games have other numbers of rungs`, r.rungCountsDiffer)
	s.Step(`each ride arrives where the printed ladder leads`, r.ridesFollowLadder)
	s.Step(`the ladder is shown again, with the rider on the way down`, r.showsRider)
}

func (r *rider) prepare(players, rows int) map[*reading.Question]string {
	r.players, r.rows, r.tested = players, rows, reading.Rows
	if players < 2 || players > r.Limits[probes.MaxPlayers] {
		r.tested = reading.Players
	}
	r.redraw = func() error { return r.begin(players, rows) }
	return map[*reading.Question]string{reading.Players: strconv.Itoa(players), reading.Rows: strconv.Itoa(rows)}
}

func (r *rider) request(players, rows int) error {
	err := r.offer(r.prepare(players, rows), nil)
	if r.due() == nil && players >= 2 && rows >= 1 {
		return blame(err, "N-07")
	}
	return err
}

func (r *rider) verdict(refusal *Mismatch) *Mismatch {
	switch {
	case r.answered == reading.Players && r.players <= 20:
		return refusal.under("N-01")
	case r.answered == reading.Rows && r.complained() && r.rows <= 30:
		return refusal.under("N-02", "N-01")
	}
	return refusal.barring("N-01")
}

func (r *rider) begin(players, rows int) error {
	if err := r.request(players, rows); err != nil {
		return err
	}
	r.tested = nil
	return blame(r.hasSize(players, rows), "N-04")
}

func (r *rider) rungCountsDiffer() error {
	most := r.players * r.rows / 2
	return r.varies(variety{of: r.Say("가로줄 수",
		"numbers of rungs"), distinct: 2, games: 14}, r.redraw, func() (string, error) {
		count := r.ladder.RungCount()
		if count > most {
			return "", r.expected("가로줄 %d개 이하(지금은 %d개)", "at most %d rungs, not %d", most, count).barring("N-06")
		}
		return strconv.Itoa(count), nil
	})
}

func (r *rider) ride(pole int) error {
	r.from = pole - 1
	if r.asking != reading.Start {
		return r.lacks(reading.Start.Prompt).under("N-09")
	}
	return blame(r.answer(strconv.Itoa(pole)), "N-09")
}

// The requirement list lets a game end after one ride, so the poles are ridden from both sides inwards.
func (r *rider) ridesFollowLadder() error {
	const mostGames = 4
	for ride, games := 0, 1; ride < r.players; ride++ {
		if ride > 0 && r.screen.Ended {
			if games++; games > mostGames {
				break
			} else if err := r.redraw(); err != nil {
				return err
			}
		}
		pole := [2]int{ride/2 + 1, r.players - ride/2}[ride%2]
		err := inTurn(func() error { return blame(r.isTraceable(), "N-06") }, func() error { return r.ride(pole) })
		if err != nil {
			return err
		}
		want := strconv.Itoa(r.ladder.Arrival(r.from) + 1)
		if arrival, _ := reading.NumberAfter(r.screen.Out, "도착한 사다리"); arrival != want {
			return r.lacks("도착한 사다리: " + want)
		}
	}
	return nil
}

// A viewer may mark the pole on which a row is entered, the one on which it is left, or both.
func (r *rider) showsRider() error {
	if err := r.isTraceable(); err != nil {
		return blame(err, "N-06")
	}
	shown, _ := reading.FindLadder(r.screen.Out)
	path := append([]int{r.from}, r.ladder.Trace(r.from)...)
	marks := 0
	for y, row := range shown.Rows[:min(len(shown.Rows), r.rows)] {
		isOffPath := func(pole int) bool { return pole != path[y] && pole != path[y+1] }
		if !slices.Equal(row.Rungs, r.ladder.Rows[y].Rungs) || slices.ContainsFunc(row.Marked, isOffPath) {
			return r.expected("같은 사다리에서 %[2]d번째 층의 %[1]d번 세로줄에 위치 표시",
				"the same ladder, with the rider on pole %d in row %d", path[y+1]+1, y+1).barring("N-09")
		}
		marks += len(row.Marked)
	}
	if marks == 0 || len(shown.Rows) < r.rows {
		return r.expected("타는 사람의 위치를 *로 표시한 사다리", "the ladder again, with * where the rider is").barring("N-09")
	}
	return nil
}
