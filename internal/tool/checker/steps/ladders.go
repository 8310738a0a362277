package steps

import (
	"slices"

	"dari/internal/text/label"
	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/reading"
)

// setup is the part that both ladder games share: some answers, and then a ladder or a refusal.
type setup struct {
	*conversation
	answers map[*reading.Question]string
	isDrawn bool
	ladder  reading.Ladder
	// tested is the question whose answer the scenario is about, if it is about one.
	tested *reading.Question
	// redraw starts another game like the last.
	redraw func() error
	// unwelcome attributes a refusal of valid answers to the rule that it breaks.
	unwelcome func(*Mismatch) *Mismatch
}

func newSetup(c *conversation) *setup {
	defineConsole(c)
	s := &setup{conversation: c}
	s.Step(`the game refuses`, s.refuses)
	s.Step(`the game draws the ladder`, s.draws)
	s.Step(`the player carries on`, func() error { return s.carryOn(nil) })
	s.Step(`the ladder has (\d+) poles and (\d+) rows`, s.hasSize)
	s.Step(`the ladder has (\d+) poles`, func(poles int) error { return s.hasSize(poles, len(s.ladder.Rows)) })
	s.Step(`new games have different ladders`, s.laddersDiffer)
	s.Step(`the rows are not all alike`, s.rowsDiffer)
	s.Step(`no two rungs touch`, s.isTraceable)
	return s
}

// offer starts a game and gives the answers, up to the first refusal or a given question.
func (s *setup) offer(answers map[*reading.Question]string, until *reading.Question) error {
	s.answers, s.isDrawn = answers, false
	return inTurn(s.start, func() error { return s.carryOn(until) })
}

// carryOn answers whatever is asked, so that the order of the questions hides no other rule.
func (s *setup) carryOn(until *reading.Question) error {
	for s.asking != until && s.answers[s.asking] != "" {
		if due := s.due(); s.asking != due && !slices.Contains(s.given, s.asking) {
			s.setAside(s.expectedQuestion(due).under(s.FirstRule))
		}
		if err := s.answer(s.answers[s.asking]); err != nil {
			return err
		}
		if s.objected() {
			break
		}
	}
	s.ladder, _ = reading.FindLadder(s.screen.Out)
	s.isDrawn = len(s.ladder.Rows) > 0 && (s.screen.Ended || !s.objected())
	return nil
}

// due is the first question before the ladder that has had no answer, if there is one.
func (s *setup) due() *reading.Question {
	for _, question := range s.protocol.Questions {
		if s.answers[question] != "" && !slices.Contains(s.given, question) {
			return question
		}
	}
	return nil
}

// comeTo plays up to a question, giving only valid answers.
func (s *setup) comeTo(name string, answers map[*reading.Question]string) error {
	question := s.protocol.Named(name)
	if err := s.offer(answers, question); err != nil || s.asking == question && !s.objected() {
		return err
	}
	if s.isDrawn && question == s.protocol.Last() {
		return s.expectedQuestion(question).under(askedUnder[question])
	}
	return s.expectedQuestion(question).under(s.FirstRule)
}

// largest begins a game of this size or, for a program that caps it, of the nearest that it accepts.
func (s *setup) largest(players, rows int, begin func(players, rows int) error) error {
	players, rows = min(players, s.Limits[probes.MaxPlayers]), min(rows, s.Limits[probes.MaxHeight])
	return s.orSmaller(func() error { return begin(players, rows) }, func() bool {
		canShrink := !s.isDrawn && (players > 3 || rows > 5)
		players, rows = min(players, max(3, players*2/3)), min(rows, max(5, rows*2/3))
		return canShrink
	})
}

// untested is the verdict on a game that never came to the answer that the scenario is about.
func (s *setup) untested() error {
	switch {
	case s.tested == nil || slices.Contains(s.given, s.tested):
		return nil
	case s.objected() && !s.isDrawn:
		return s.unwelcome(s.expectedProgress())
	}
	return s.expectedQuestion(s.tested).under(s.FirstRule)
}

func (s *setup) expectedProgress() *Mismatch {
	if due := s.due(); due != nil {
		return s.expected("답을 받아들이고 이어서: %s", "the answer to be accepted, and then: %s", due.Prompt)
	}
	return s.expected("답을 모두 받아들이고 이런 모양의 사다리를 출력\n    |-----|     |",
		"the answers to be accepted, and a ladder with rows such as\n    |-----|     |")
}

func (s *setup) refuses() error {
	if err := s.untested(); err != nil {
		return err
	}
	// In the numbered kata's requirement list, one object checks both numbers, so it may check only once it has both.
	isLate := s.tested == reading.Players && s.asking != reading.Rows && !s.stumbled()
	if !s.objected() || reading.ShowsDrawing(s.screen.Out) || s.answered != s.tested && !isLate {
		return s.expected("%q 입력을 그 자리에서 거절함(오류 안내, 같은 질문, 예외 가운데 하나)",
			"a refusal of %q straight away: an error message, the question again, or an exception",
			label.Shorten(s.answers[s.tested], 30))
	}
	return nil
}

func (s *setup) draws() error {
	if err := inTurn(s.untested, s.survives); err != nil || s.isDrawn {
		return err
	}
	return s.unwelcome(s.expectedProgress())
}

// survives judges a crash between the ladder and the next question. The answer under test is the cause only
// if the crash happens every time; otherwise it breaks the rule that requires that question.
func (s *setup) survives() error {
	next := s.protocol.Last()
	hasCrashed := func() bool { return s.isDrawn && s.screen.Status != 0 && !reading.Says(s.screen.Out, next.Prompt) }
	if !hasCrashed() {
		return nil
	}
	crash := s.place(s.expectedQuestion(next))
	for again := 0; again < 3 && hasCrashed(); again++ {
		if err := s.offer(s.answers, nil); err != nil {
			return err
		}
	}
	if hasCrashed() && s.tested != nil {
		return crash.barring(askedUnder[next])
	}
	s.setAside(crash.under(askedUnder[next]))
	return nil
}

func (s *setup) hasSize(poles, rows int) error {
	if err := s.draws(); err != nil {
		return err
	}
	if len(s.ladder.Rows) != rows {
		return &Mismatch{Expected: s.Say("%d층짜리 사다리", "a ladder of %d rows", rows), Actual: s.Say("%d층짜리 사다리",
			"a ladder of %d rows", len(s.ladder.Rows))}
	}
	for _, row := range s.ladder.Rows {
		if len(row.Columns) != poles {
			return &Mismatch{Expected: s.Say("층마다 세로줄 %d개",
				"%d poles in every row", poles), Actual: row.Text, Unless: []string{"L-02"}}
		}
	}
	return nil
}

func (s *setup) laddersDiffer() error {
	return s.varies(variety{of: s.Say("사다리",
		"ladders"), distinct: 3, games: 10}, s.redraw, func() (string, error) { return s.ladder.String(), nil })
}

// A ladder that happens to have no rungs is like that too, so a few are tried.
func (s *setup) rowsDiffer() error {
	for game := 1; ; game++ {
		rows := s.ladder.Rows
		if slices.ContainsFunc(rows, func(row reading.Row) bool { return !slices.Equal(row.Rungs, rows[0].Rungs) }) {
			return nil
		} else if game == 6 {
			return &Mismatch{Expected: s.Say("층마다 새로 뽑은 가로줄",
				"rungs chosen anew for each row"), Actual: s.ladder.String()}
		} else if err := s.redraw(); err != nil {
			return err
		}
	}
}

func (s *setup) isTraceable() error {
	if row, found := s.ladder.FindAmbiguousRow(); found {
		return &Mismatch{Expected: s.Say("가로줄끼리 맞붙지 않고, 가로줄 양 끝에는 세로줄이 있음",
			"no two rungs side by side, and a pole at both ends of each"), Actual: row.Text}
	}
	return nil
}
