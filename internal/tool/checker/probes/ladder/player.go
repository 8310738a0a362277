// Package ladder has what the probes of both ladder games share: reading a printed ladder, and playing up to it.
package ladder

import (
	"fmt"
	"slices"
	"strings"

	"dari/internal/text/label"
	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/reading"
	"dari/internal/tool/checker/steps"
)

// These are the names of the limits that both games have.
const MaxPlayers, MaxHeight = "max-players", "max-height"

// Player is the part that both ladder games share: some answers, and then a ladder or a refusal.
type Player struct {
	*probes.Conversation
	Answers map[*reading.Question]string
	IsDrawn bool
	Drawn   Ladder
	// Tested is the question whose answer the scenario is about, if it is about one.
	Tested *reading.Question
	// Redraw starts another game like the last.
	Redraw func() error
	// BlameRefusal attributes a refusal of valid answers to the rule that it breaks.
	BlameRefusal func(*steps.Mismatch) *steps.Mismatch
	// Usual are answers for three players that any solution accepts.
	Usual map[*reading.Question]string
	// RuleOfPaths is about following the ladder, which a game may do as soon as it has drawn one.
	RuleOfPaths string
	// MayRefuseLate reports whether the answer under test may be refused after a later one.
	MayRefuseLate func() bool
}

// NewPlayer defines the steps that both games have.
func NewPlayer(c *probes.Conversation) *Player {
	p := &Player{Conversation: c}
	p.Define(`the game refuses`, "그 입력을 거절한다", p.refuses)
	p.Define(`the game draws the ladder`, "사다리를 그린다", p.Draws)
	p.Define(`the player carries on`, "나머지 답을 입력한다", func() error { return p.answerUntil(nil) })
	p.Define(`the ladder has (\d+) poles and (\d+) rows`, "사다리의 세로줄은 $1개이고 높이는 $2이다", p.HasSize)
	p.Define(`the ladder has (\d+) poles`,
		"사다리의 세로줄은 $1개다", func(poles int) error { return p.HasSize(poles, len(p.Drawn.Rows)) })
	p.Define(`new games have different ladders`, "판마다 사다리가 다르다", p.laddersDiffer)
	p.Define(`the rows are not all alike`, "모든 층이 같은 모양은 아니다", p.rowsDiffer)
	p.Define(`every row and every gap has a rung in some game`, "어느 층, 어느 세로줄 사이에든 가로줄이 놓이는 판이 있다", p.rungsLieAnywhere)
	p.Define(`no two rungs touch`, "가로줄끼리 맞붙지 않는다", p.IsTraceable)
	return p
}

// StartWith starts a game and gives the answers, up to the first refusal or a given question.
func (p *Player) StartWith(answers map[*reading.Question]string, until *reading.Question) error {
	p.Answers, p.IsDrawn = answers, false
	return probes.InTurn(p.Start, func() error { return p.answerUntil(until) })
}

// answerUntil answers whatever is asked, so that the order of the questions hides no other rule. An unusual
// answer may itself put them out of order, as when a program reads it as two.
func (p *Player) answerUntil(until *reading.Question) error {
	for p.Asking != until && p.Answers[p.Asking] != "" {
		if due := p.NextQuestion(); p.Asking != due && !slices.Contains(p.Given, p.Asking) && p.wereUsual(p.Given) {
			p.WorkAround(p.ExpectedQuestion(due).For(p.Protocol.Questions[0].Rule))
		}
		if err := p.Answer(p.Answers[p.Asking]); err != nil {
			return err
		}
		if p.HasRefused() {
			break
		}
	}
	p.Drawn, _ = FindLadder(p.Shown.Out)
	p.IsDrawn = len(p.Drawn.Rows) > 0 && (p.Shown.Ended || !p.HasRefused())
	if lines := strings.Count(p.Transcript.Console(), "\n"); p.IsDrawn && lines <= 60 {
		p.Head = lines // later verdicts rest on this ladder
	}
	return nil
}

func (p *Player) wereUsual(answered []*reading.Question) bool {
	return !slices.ContainsFunc(answered, func(q *reading.Question) bool { return p.Answers[q] != p.Usual[q] })
}

// NextQuestion is the first question before the ladder that has had no answer, if there is one.
func (p *Player) NextQuestion() *reading.Question {
	for _, question := range p.Protocol.Questions {
		if p.Answers[question] != "" && !slices.Contains(p.Given, question) {
			return question
		}
	}
	return nil
}

// ComeTo plays up to a question, giving only valid answers.
func (p *Player) ComeTo(name string, answers map[*reading.Question]string) error {
	question := p.Protocol.Named(name)
	if err := p.StartWith(answers, question); err != nil || p.Asking == question && !p.HasRefused() {
		return err
	}
	if p.IsDrawn && question == p.Protocol.Last() {
		return p.ExpectedQuestion(question).For(question.Rule)
	}
	return p.ExpectedQuestion(question).For(p.Protocol.Questions[0].Rule)
}

// BeginLargest begins a game of this size or, for a program that caps it, of the nearest that it accepts.
func (p *Player) BeginLargest(players, rows int, begin func(players, rows int) error) error {
	players, rows = min(players, p.Limits[MaxPlayers]), min(rows, p.Limits[MaxHeight])
	return p.RetrySmaller(func() error { return begin(players, rows) }, func() bool {
		canShrink := !p.IsDrawn && (players > 3 || rows > 5)
		players, rows = min(players, max(3, players*2/3)), min(rows, max(5, rows*2/3))
		return canShrink
	})
}

// checkWasAsked is the verdict on a game that never came to the answer that the scenario is about.
func (p *Player) checkWasAsked() error {
	switch {
	case p.Tested == nil || slices.Contains(p.Given, p.Tested):
		return nil
	case p.HasRefused() && !p.IsDrawn:
		return p.BlameRefusal(p.ExpectedProgress())
	}
	return p.ExpectedQuestion(p.Tested).For(p.Protocol.Questions[0].Rule)
}

// ExpectedProgress is the verdict that the last answer should have been accepted.
func (p *Player) ExpectedProgress() *steps.Mismatch {
	if due := p.NextQuestion(); due != nil {
		return p.Expected("답을 받아들이고 이어서: %s", "the answer to be accepted, and then: %s", due.Prompt)
	}
	return p.Expected("답을 모두 받아들이고 이런 모양의 사다리를 출력\n    |-----|     |",
		"the answers to be accepted, and a ladder with rows such as\n    |-----|     |")
}

func (p *Player) refuses() error {
	if err := p.checkWasAsked(); err != nil {
		return err
	}
	if !p.HasRefusedOnPurpose() || ShowsDrawing(p.Shown.Out) || p.Answered != p.Tested && !p.MayRefuseLate() {
		missing := p.ExpectedRefusal(p.Answers[p.Tested])
		if p.Answered != p.Tested && p.Asking == p.Answered { // stopped at a valid answer, short of a late refusal
			return missing.Or(p.BlameRefusal(p.ExpectedProgress()).Rule)
		}
		return missing
	}
	return p.leavesNoTrace()
}

// HasRefusedOnPurpose takes no crash for a refusal.
func (p *Player) HasRefusedOnPurpose() bool { return p.HasRefused() && !p.Output().EndsInCrash() }

// ExpectedRefusal is the verdict that this answer should have been refused.
func (p *Player) ExpectedRefusal(answer string) *steps.Mismatch {
	missing := p.Expected("%q 입력을 그 자리에서 거절함(오류 안내, 같은 질문, 예외 가운데 하나)",
		"a refusal of %q straight away: an error message, the question again, or an exception", label.Shorten(answer, 30))
	if p.Output().EndsInCrash() {
		missing.Notes = []string{p.Say(
			"의도하지 않은 예외로 끝난 것은 거절이 아닙니다. 입력을 쓰기 전에 검사해서 오류를 안내하거나 예외를 직접 던지세요.",
			"The program crashed by accident, which is no refusal. Check the answer before you use it, and show a message or throw an exception of your own.")}
	}
	return missing
}

// leavesNoTrace answers a program that asks again. It must draw what it draws when nothing has been refused.
func (p *Player) leavesNoTrace() error {
	outline := func() string {
		if isHeight := p.Protocol.Index(p.Tested) == len(p.Usual)-1; isHeight {
			return fmt.Sprint(len(p.Drawn.Rows))
		}
		return fmt.Sprint(len(p.Drawn.RungsByGap()), slices.Sorted(slices.Values(strings.Fields(p.Drawn.Above+" "+p.Drawn.Below))))
	}
	earlier := p.Given[:len(p.Given)-1]
	if p.Answered != p.Tested || p.Asking != p.Tested || !p.wereUsual(earlier) {
		return nil
	}
	refused := label.Shorten(p.Answers[p.Tested], 30)
	p.Given, p.Answers = earlier, p.Usual
	err := p.answerUntil(nil)
	refusesALaterAnswer := p.Answered != p.Tested && p.HasRefusedOnPurpose()
	if err != nil || !p.IsDrawn && p.Asking != p.Protocol.Last() && !refusesALaterAnswer {
		return probes.UnlessMismatch(err) // the lists do not ask for a second try
	}
	after, trace := outline(), p.Place(p.Expected("거절한 %q 말고 다시 입력한 답으로 사다리를 그림",
		"a ladder for the new answer, and not for the refused %q", refused))
	if err := p.StartWith(p.Usual, nil); err != nil || !p.IsDrawn || outline() == after {
		return probes.UnlessMismatch(err)
	}
	trace.Symptom = probes.CarriesOn
	return trace
}

// Draws wants a ladder on the last screen.
func (p *Player) Draws() error {
	if err := probes.InTurn(p.checkWasAsked, p.checkNoCrash); err != nil || p.IsDrawn {
		return err
	}
	return p.BlameRefusal(p.ExpectedProgress())
}

// A crash on every other ladder seldom comes this many times more in a row.
const mostRedraws = 9

// checkNoCrash judges a crash between the ladder and the next question. One that comes and goes with the ladder
// is in following it. Otherwise the cause is the answer under test, or else that question.
func (p *Player) checkNoCrash() error {
	next := p.Protocol.Last()
	hasCrashed := func() bool { return p.IsDrawn && p.Shown.Status != 0 && !reading.Says(p.Shown.Out, next.Prompt) }
	if !hasCrashed() {
		return nil
	}
	crash := p.Place(p.ExpectedQuestion(next))
	for range mostRedraws {
		if err := p.StartWith(p.Answers, nil); err != nil {
			return err
		}
		if !hasCrashed() {
			p.WorkAround(crash.For(p.RuleOfPaths))
			return nil
		}
	}
	if crash = crash.Or(p.RuleOfPaths); p.Tested != nil {
		return crash.Or(next.Rule)
	}
	p.WorkAround(crash.For(next.Rule))
	return nil
}

// HasSize wants a ladder of this size.
func (p *Player) HasSize(poles, rows int) error {
	if err := p.Draws(); err != nil {
		return err
	}
	if len(p.Drawn.Rows) != rows {
		ladderOf := func(rows int) string { return p.Say("%d층짜리 사다리", "a ladder of %d rows", rows) }
		return &steps.Mismatch{Expected: ladderOf(rows), Actual: ladderOf(len(p.Drawn.Rows))}
	}
	for _, row := range p.Drawn.Rows {
		if len(row.Columns) != poles {
			expected := p.Say("층마다 세로줄 %d개", "%d poles in every row", poles)
			return &steps.Mismatch{Expected: expected, Actual: row.Text}
		}
	}
	return nil
}

// Series observes this ladder, and new ones like it.
func (p *Player) Series(games int, observe func() []string) probes.Series {
	return probes.Series{Games: games, NewGame: p.Redraw, Observe: func() ([]string, error) { return observe(), nil }}
}

func (p *Player) laddersDiffer() error {
	return p.Varies(p.Series(10, func() []string { return []string{p.Drawn.String()} }), 3, p.Say("사다리", "ladders"))
}

// A ladder that happens to have no rungs is like that too, so a few are tried.
func (p *Player) rowsDiffer() error {
	differ := p.Say("층마다 가로줄을 새로 뽑음", "rungs chosen anew for each row")
	return p.Covers(p.Series(6, func() []string {
		if slices.ContainsFunc(p.Drawn.Rows, func(row Row) bool { return !slices.Equal(row.Rungs, p.Drawn.Rows[0].Rungs) }) {
			return []string{differ}
		}
		return nil
	}), differ)
}

// rungsLieAnywhere finds a random range that is one short, and so leaves out the last gap or the last row.
func (p *Player) rungsLieAnywhere() error {
	rows, gaps := len(p.Drawn.Rows), len(p.Drawn.Rows[0].Rungs)
	places := func(hasRung func(y, gap int) bool) (facts []string) {
		for y := range rows {
			for gap := range gaps {
				if hasRung(y, gap) {
					facts = append(facts, p.Say("%d번째 층에 가로줄", "a rung in row %d", y+1),
						p.Say("%d번과 %d번 세로줄 사이에 가로줄", "a rung between poles %d and %d", gap+1, gap+2))
				}
			}
		}
		return slices.Compact(slices.Sorted(slices.Values(facts)))
	}
	isDrawn := func(y, gap int) bool {
		return y < len(p.Drawn.Rows) && gap < len(p.Drawn.Rows[y].Rungs) && p.Drawn.Rows[y].Rungs[gap]
	}
	return p.Covers(p.Series(40, func() []string { return places(isDrawn) }), places(func(_, _ int) bool { return true })...)
}

// IsTraceable wants a ladder on which each path is clear.
func (p *Player) IsTraceable() error {
	if row, found := p.Drawn.FindAmbiguousRow(); found {
		expected := p.Say("가로줄끼리 맞붙지 않고, 가로줄 양 끝에는 세로줄이 있음",
			"no two rungs side by side, and a pole at both ends of each")
		return &steps.Mismatch{Expected: expected, Actual: row.Text}
	}
	return nil
}
