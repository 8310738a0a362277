package steps

import (
	"slices"

	"dari/internal/text/label"
	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/reading"
)

// ladderPlayer is the part that both ladder games share: some answers, and then a ladder or a refusal.
type ladderPlayer struct {
	*conversation
	answers map[*reading.Question]string
	isDrawn bool
	ladder  reading.Ladder
	// tested is the question whose answer the scenario is about, if it is about one.
	tested *reading.Question
	// redraw starts another game like the last.
	redraw func() error
	// blameRefusal attributes a refusal of valid answers to the rule that it breaks.
	blameRefusal func(*Mismatch) *Mismatch
}

func newLadderPlayer(c *conversation) *ladderPlayer {
	defineConsole(c)
	p := &ladderPlayer{conversation: c}
	p.Step(`the game refuses`, p.refuses)
	p.Step(`the game draws the ladder`, p.draws)
	p.Step(`the player carries on`, func() error { return p.answerUntil(nil) })
	p.Step(`the ladder has (\d+) poles and (\d+) rows`, p.hasSize)
	p.Step(`the ladder has (\d+) poles`, func(poles int) error { return p.hasSize(poles, len(p.ladder.Rows)) })
	p.Step(`new games have different ladders`, p.laddersDiffer)
	p.Step(`the rows are not all alike`, p.rowsDiffer)
	p.Step(`no two rungs touch`, p.isTraceable)
	return p
}

// startWith starts a game and gives the answers, up to the first refusal or a given question.
func (p *ladderPlayer) startWith(answers map[*reading.Question]string, until *reading.Question) error {
	p.answers, p.isDrawn = answers, false
	return inTurn(p.start, func() error { return p.answerUntil(until) })
}

// answerUntil answers whatever is asked, so that the order of the questions hides no other rule.
func (p *ladderPlayer) answerUntil(until *reading.Question) error {
	for p.asking != until && p.answers[p.asking] != "" {
		if due := p.nextQuestion(); p.asking != due && !slices.Contains(p.given, p.asking) {
			p.recordNonFatal(p.expectedQuestion(due).forRule(p.FirstRule))
		}
		if err := p.answer(p.answers[p.asking]); err != nil {
			return err
		}
		if p.hasRefused() {
			break
		}
	}
	p.ladder, _ = reading.FindLadder(p.screen.Out)
	p.isDrawn = len(p.ladder.Rows) > 0 && (p.screen.Ended || !p.hasRefused())
	return nil
}

// nextQuestion is the first question before the ladder that has had no answer, if there is one.
func (p *ladderPlayer) nextQuestion() *reading.Question {
	for _, question := range p.protocol.Questions {
		if p.answers[question] != "" && !slices.Contains(p.given, question) {
			return question
		}
	}
	return nil
}

// comeTo plays up to a question, giving only valid answers.
func (p *ladderPlayer) comeTo(name string, answers map[*reading.Question]string) error {
	question := p.protocol.Named(name)
	if err := p.startWith(answers, question); err != nil || p.asking == question && !p.hasRefused() {
		return err
	}
	if p.isDrawn && question == p.protocol.Last() {
		return p.expectedQuestion(question).forRule(ruleOfQuestion[question])
	}
	return p.expectedQuestion(question).forRule(p.FirstRule)
}

// beginLargest begins a game of this size or, for a program that caps it, of the nearest that it accepts.
func (p *ladderPlayer) beginLargest(players, rows int, begin func(players, rows int) error) error {
	players, rows = min(players, p.Limits[probes.MaxPlayers]), min(rows, p.Limits[probes.MaxHeight])
	return p.retrySmaller(func() error { return begin(players, rows) }, func() bool {
		canShrink := !p.isDrawn && (players > 3 || rows > 5)
		players, rows = min(players, max(3, players*2/3)), min(rows, max(5, rows*2/3))
		return canShrink
	})
}

// checkWasAsked is the verdict on a game that never came to the answer that the scenario is about.
func (p *ladderPlayer) checkWasAsked() error {
	switch {
	case p.tested == nil || slices.Contains(p.given, p.tested):
		return nil
	case p.hasRefused() && !p.isDrawn:
		return p.blameRefusal(p.expectedProgress())
	}
	return p.expectedQuestion(p.tested).forRule(p.FirstRule)
}

func (p *ladderPlayer) expectedProgress() *Mismatch {
	if due := p.nextQuestion(); due != nil {
		return p.expected("답을 받아들이고 이어서: %s", "the answer to be accepted, and then: %s", due.Prompt)
	}
	return p.expected("답을 모두 받아들이고 이런 모양의 사다리를 출력\n    |-----|     |",
		"the answers to be accepted, and a ladder with rows such as\n    |-----|     |")
}

func (p *ladderPlayer) refuses() error {
	if err := p.checkWasAsked(); err != nil {
		return err
	}
	// In the numbered kata's requirement list, one object checks both numbers, so it may check only once it has both.
	isLate := p.tested == reading.Players && p.asking != reading.Rows && !p.crashed()
	if !p.hasRefused() || reading.ShowsDrawing(p.screen.Out) || p.answered != p.tested && !isLate {
		return p.expected("%q 입력을 그 자리에서 거절함(오류 안내, 같은 질문, 예외 가운데 하나)",
			"a refusal of %q straight away: an error message, the question again, or an exception",
			label.Shorten(p.answers[p.tested], 30))
	}
	return nil
}

func (p *ladderPlayer) draws() error {
	if err := inTurn(p.checkWasAsked, p.checkNoCrash); err != nil || p.isDrawn {
		return err
	}
	return p.blameRefusal(p.expectedProgress())
}

// checkNoCrash judges a crash between the ladder and the next question. The answer under test is the cause only
// if the crash happens every time; otherwise it breaks the rule that requires that question.
func (p *ladderPlayer) checkNoCrash() error {
	next := p.protocol.Last()
	hasCrashed := func() bool { return p.isDrawn && p.screen.Status != 0 && !reading.Says(p.screen.Out, next.Prompt) }
	if !hasCrashed() {
		return nil
	}
	crash := p.place(p.expectedQuestion(next))
	for again := 0; again < 3 && hasCrashed(); again++ {
		if err := p.startWith(p.answers, nil); err != nil {
			return err
		}
	}
	if hasCrashed() && p.tested != nil {
		return crash.unless(ruleOfQuestion[next])
	}
	p.recordNonFatal(crash.forRule(ruleOfQuestion[next]))
	return nil
}

func (p *ladderPlayer) hasSize(poles, rows int) error {
	if err := p.draws(); err != nil {
		return err
	}
	if len(p.ladder.Rows) != rows {
		ladderOf := func(rows int) string { return p.Say("%d층짜리 사다리", "a ladder of %d rows", rows) }
		return &Mismatch{Expected: ladderOf(rows), Actual: ladderOf(len(p.ladder.Rows))}
	}
	for _, row := range p.ladder.Rows {
		if len(row.Columns) != poles {
			expected := p.Say("층마다 세로줄 %d개", "%d poles in every row", poles)
			return &Mismatch{Expected: expected, Actual: row.Text, Unless: []string{"L-02"}}
		}
	}
	return nil
}

func (p *ladderPlayer) laddersDiffer() error {
	want := variety{of: p.Say("사다리", "ladders"), distinct: 3, games: 10}
	return p.varies(want, p.redraw, func() (string, error) { return p.ladder.String(), nil })
}

// A ladder that happens to have no rungs is like that too, so a few are tried.
func (p *ladderPlayer) rowsDiffer() error {
	for game := 1; ; game++ {
		rows := p.ladder.Rows
		if slices.ContainsFunc(rows, func(row reading.Row) bool { return !slices.Equal(row.Rungs, rows[0].Rungs) }) {
			return nil
		}
		if game == 6 {
			expected := p.Say("층마다 새로 뽑은 가로줄", "rungs chosen anew for each row")
			return &Mismatch{Expected: expected, Actual: p.ladder.String()}
		}
		if err := p.redraw(); err != nil {
			return err
		}
	}
}

func (p *ladderPlayer) isTraceable() error {
	if row, found := p.ladder.FindAmbiguousRow(); found {
		expected := p.Say("가로줄끼리 맞붙지 않고, 가로줄 양 끝에는 세로줄이 있음",
			"no two rungs side by side, and a pole at both ends of each")
		return &Mismatch{Expected: expected, Actual: row.Text}
	}
	return nil
}
