package steps

import (
	"slices"
	"strconv"

	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/reading"
)

// numberedPlayer plays the numbered ladder.
type numberedPlayer struct {
	*ladderPlayer
	players, rows int
	from          int // the pole last ridden, from 0
}

func defineNumbered(c *conversation) {
	p := &numberedPlayer{ladderPlayer: newLadderPlayer(c)}
	p.blameRefusal = p.ruleOfRefusal
	p.Step(`the game has come to (.+)`, func(question string) error { return p.comeTo(question, p.prepare(3, 3)) })
	p.Step(`the player asks for (-?\d+) players? and (-?\d+) rows?`, p.request)
	p.Step(`a numbered ladder for up to (\d+) players with (\d+) rows`, func(players, rows int) error {
		return p.beginLargest(players, rows, p.begin)
	})
	p.Step(`the player rides from pole (\d+)`, p.ride)

	p.Step(`it has at most half as many rungs as places, and new games have other numbers of rungs`, p.rungCountsDiffer)
	p.Step(`each ride arrives where the printed ladder leads`, p.ridesFollowLadder)
	p.Step(`the ladder is shown again, with the rider on the way down`, p.showsRider)
}

func (p *numberedPlayer) prepare(players, rows int) map[*reading.Question]string {
	p.players, p.rows, p.tested = players, rows, reading.Rows
	if players < 2 || players > p.Limits[probes.MaxPlayers] {
		p.tested = reading.Players
	}
	p.redraw = func() error { return p.begin(players, rows) }
	return map[*reading.Question]string{reading.Players: strconv.Itoa(players), reading.Rows: strconv.Itoa(rows)}
}

func (p *numberedPlayer) request(players, rows int) error {
	err := p.startWith(p.prepare(players, rows), nil)
	if p.nextQuestion() == nil && players >= 2 && rows >= 1 {
		return blame(err, "N-07")
	}
	return err
}

func (p *numberedPlayer) ruleOfRefusal(refusal *Mismatch) *Mismatch {
	switch {
	case p.answered == reading.Players && p.players <= 20:
		return refusal.forRule("N-01")
	case p.answered == reading.Rows && p.complained() && p.rows <= 30:
		return refusal.forRule("N-02", "N-01")
	}
	return refusal.unless("N-01")
}

func (p *numberedPlayer) begin(players, rows int) error {
	if err := p.request(players, rows); err != nil {
		return err
	}
	p.tested = nil
	return blame(p.hasSize(players, rows), "N-04")
}

func (p *numberedPlayer) rungCountsDiffer() error {
	most := p.players * p.rows / 2
	want := variety{of: p.Say("가로줄 수", "numbers of rungs"), distinct: 2, games: 14}
	return p.varies(want, p.redraw, func() (string, error) {
		count := p.ladder.RungCount()
		if count > most {
			return "", p.expected("가로줄 %d개 이하(지금은 %d개)", "at most %d rungs, not %d", most, count).unless("N-06")
		}
		return strconv.Itoa(count), nil
	})
}

func (p *numberedPlayer) ride(pole int) error {
	p.from = pole - 1
	if p.asking != reading.Start {
		return p.lacks(reading.Start.Prompt).forRule("N-09")
	}
	return blame(p.answer(strconv.Itoa(pole)), "N-09")
}

// The requirement list lets a game end after one ride, so the poles are ridden from both sides inwards.
func (p *numberedPlayer) ridesFollowLadder() error {
	const mostGames = 4
	for ride, games := 0, 1; ride < p.players; ride++ {
		if ride > 0 && p.screen.Ended {
			games++
			if games > mostGames {
				break
			}
			if err := p.redraw(); err != nil {
				return err
			}
		}
		pole := [2]int{ride/2 + 1, p.players - ride/2}[ride%2]
		err := inTurn(func() error { return blame(p.isTraceable(), "N-06") }, func() error { return p.ride(pole) })
		if err != nil {
			return err
		}
		want := strconv.Itoa(p.ladder.Arrival(p.from) + 1)
		if arrival, _ := reading.NumberAfter(p.screen.Out, "도착한 사다리"); arrival != want {
			return p.lacks("도착한 사다리: " + want)
		}
	}
	return nil
}

// A viewer may mark the pole on which a row is entered, the one on which it is left, or both.
func (p *numberedPlayer) showsRider() error {
	if err := p.isTraceable(); err != nil {
		return blame(err, "N-06")
	}
	shown, _ := reading.FindLadder(p.screen.Out)
	path := append([]int{p.from}, p.ladder.Trace(p.from)...)
	marks := 0
	for y, row := range shown.Rows[:min(len(shown.Rows), p.rows)] {
		isOffPath := func(pole int) bool { return pole != path[y] && pole != path[y+1] }
		if !slices.Equal(row.Rungs, p.ladder.Rows[y].Rungs) || slices.ContainsFunc(row.Marked, isOffPath) {
			return p.expected("같은 사다리에서 %[2]d번째 층의 %[1]d번 세로줄에 위치 표시",
				"the same ladder, with the rider on pole %d in row %d", path[y+1]+1, y+1).unless("N-09")
		}
		marks += len(row.Marked)
	}
	if marks == 0 || len(shown.Rows) < p.rows {
		return p.expected("타는 사람의 위치를 *로 표시한 사다리", "the ladder again, with * where the rider is").unless("N-09")
	}
	return nil
}
