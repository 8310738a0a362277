// Package numbered probes a solution of the numbered ladder.
package numbered

import (
	_ "embed"
	"slices"
	"strconv"

	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/probes/ladder"
	"dari/internal/tool/checker/reading"
	"dari/internal/tool/checker/steps"
)

//go:embed probes.feature
var feature string

// These are the game's questions.
var (
	Players = reading.NewQuestion("N-01", "참여자 수", "the number of players",
		"참여자 수를 입력해주세요.", "참여", "참가", "인원", "사람", "player")
	Rows  = reading.NewQuestion("N-01", "사다리 높이", "the height", "사다리 높이를 입력해주세요.", "높이", "height")
	Start = reading.NewQuestion("N-09", "출발할 사다리", "a start",
		"몇 번째 사다리를 탈지 입력해주세요.", "번째", "탈지", "출발", "start")
)

// Kata is the numbered ladder, for kata check.
var Kata = probes.Kata{
	Name: "numbered", Probes: feature, Steps: define,
	Protocol: reading.Protocol{
		Questions: []*reading.Question{Players, Rows, Start},
		Replied:   func(text string) bool { return ladder.ShowsLadder(text) || reading.Says(text, "도착한 사다리") },
		Settled:   ladder.ShowsLadder,
	},
	Bounds: map[string]probes.Bound{
		ladder.MaxPlayers: {Usual: 1000, Least: 4, Most: 10_000},
		ladder.MaxHeight:  {Usual: 10_000, Least: 5, Most: 50_000},
	},
}

// player plays the numbered ladder.
type player struct {
	*ladder.Player
	players, rows int
	from          int // the pole last ridden, from 0
}

func define(c *probes.Conversation) {
	p := &player{Player: ladder.NewPlayer(c)}
	p.BlameRefusal, p.Usual, p.RuleOfPaths = p.ruleOfRefusal, p.prepare(3, 3), "N-09"
	// In the requirement list, one object checks both numbers, so it may check only once it has both.
	p.MayRefuseLate = func() bool { return p.Tested == Players && p.Asking != Rows }
	p.Define(`the game has come to (.+)`,
		"$1을(를) 묻는 데까지 왔다", func(question string) error { return p.ComeTo(question, p.prepare(3, 3)) })
	p.Define(`the player asks for (-?\d+) players? and (-?\d+) rows?`, "참여자 수로 $1, 높이로 $2을(를) 입력한다", p.request)
	p.Define(`a numbered ladder for up to (\d+) players with (\d+) rows`, "$1명이 타는 높이 $2의 사다리가 있다", func(players, rows int) error {
		return p.BeginLargest(players, rows, p.begin)
	})
	p.Define(`the player rides from pole (\d+)`, "$1번 사다리를 탄다", p.ride)

	p.Define(`it has at most half as many rungs as places, and new games have other numbers of rungs`,
		"가로줄 수는 인원과 높이를 곱한 값의 절반 이하이고, 판마다 다르다", p.rungCountsDiffer)
	p.Define(`each ride arrives where the printed ladder leads`, "출력된 사다리를 따라간 곳에 도착한다", p.ridesFollowLadder)
	p.Define(`the ladder is shown again, with the rider on the way down`,
		"내려가는 사람의 위치와 함께 사다리를 다시 보여 준다", p.showsRider)
}

func (p *player) prepare(players, rows int) map[*reading.Question]string {
	p.players, p.rows, p.Tested = players, rows, Rows
	if players < 2 || players > p.Limits[ladder.MaxPlayers] {
		p.Tested = Players
	}
	p.Redraw = func() error { return p.begin(players, rows) }
	return map[*reading.Question]string{Players: strconv.Itoa(players), Rows: strconv.Itoa(rows)}
}

func (p *player) request(players, rows int) error {
	err := p.StartWith(p.prepare(players, rows), nil)
	if p.NextQuestion() == nil && players >= 2 && rows >= 1 {
		return steps.Blame(err, "N-07")
	}
	return err
}

func (p *player) ruleOfRefusal(refusal *steps.Mismatch) *steps.Mismatch {
	isLarge := p.players > 4 || p.rows > 5
	hasObjected := p.Output().Complains() || p.Asking == Rows && p.Protocol.Asks(p.Shown.Out)
	switch {
	case p.Answered == Rows && !hasObjected, isLarge && p.Output().EndsInCrash():
		return refusal.Or("N-04") // it may have refused nothing, and only drawn no ladder
	case isLarge:
		return refusal.For("N-13").Or("N-01", "N-02") // the requirement list sets no upper limit
	case p.Answered == Rows:
		return refusal.For("N-02").Or("N-01")
	}
	return refusal.For("N-01")
}

func (p *player) begin(players, rows int) error {
	if err := p.request(players, rows); err != nil {
		return err
	}
	p.Tested = nil
	return steps.Blame(p.HasSize(players, rows), "N-04")
}

// Only rungs that touch can exceed the most, and whether they do is luck.
func (p *player) rungCountsDiffer() error {
	return p.Varies(probes.Series{Games: 14, NewGame: p.Redraw, Observe: func() ([]string, error) {
		return []string{strconv.Itoa(p.Drawn.RungCount())}, steps.Blame(p.IsTraceable(), "N-06")
	}}, 2, p.Say("가로줄 수", "numbers of rungs"))
}

func (p *player) ride(pole int) error {
	p.from = pole - 1
	if p.Asking != Start {
		return p.Lacks(Start.Prompt).For("N-09")
	}
	return steps.Blame(p.Answer(strconv.Itoa(pole)), "N-09")
}

// The requirement list lets a game end after one ride, so the poles are ridden from both sides inwards.
func (p *player) ridesFollowLadder() error {
	const mostGames = 4
	for ride, games := 0, 1; ride < p.players; ride++ {
		if ride > 0 && p.Shown.Ended {
			games++
			if games > mostGames {
				break
			}
			if err := p.Redraw(); err != nil {
				return err
			}
		}
		pole := [2]int{ride/2 + 1, p.players - ride/2}[ride%2]
		err := probes.InTurn(func() error { return steps.Blame(p.IsTraceable(), "N-06") }, func() error { return p.ride(pole) })
		if err != nil {
			return err
		}
		want := strconv.Itoa(p.Drawn.Arrival(p.from) + 1)
		if arrival, _ := reading.NumberAfter(p.Shown.Out, "도착한 사다리"); arrival != want {
			return p.Lacks("도착한 사다리: " + want)
		}
	}
	return nil
}

// A viewer may mark the pole on which a row is entered, the one on which it is left, or both.
func (p *player) showsRider() error {
	if err := p.IsTraceable(); err != nil {
		return steps.Blame(err, "N-06")
	}
	shown, _ := ladder.FindLadder(p.Shown.Out)
	path := append([]int{p.from}, p.Drawn.Trace(p.from)...)
	marks := 0
	for y, row := range shown.Rows[:min(len(shown.Rows), p.rows)] {
		isOffPath := func(pole int) bool { return pole != path[y] && pole != path[y+1] }
		if !slices.Equal(row.Rungs, p.Drawn.Rows[y].Rungs) || slices.ContainsFunc(row.Marked, isOffPath) {
			return p.Expected("같은 사다리에서 %[2]d번째 층의 %[1]d번 세로줄에 위치 표시",
				"the same ladder, with the rider on pole %d in row %d", path[y+1]+1, y+1)
		}
		marks += len(row.Marked)
	}
	if marks == 0 || len(shown.Rows) < p.rows {
		return p.Expected("타는 사람의 위치를 *로 표시한 사다리", "the ladder again, with * where the rider is")
	}
	return nil
}
