package steps

import (
	"fmt"
	"slices"

	"dari/internal/checker/screen"
	"dari/internal/checker/suite"
)

// setup is the part that both ladder games share: some answers, and then a ladder or a refusal.
type setup struct {
	*conversation
	isDrawn bool
	ladder  screen.Ladder
	// tested is the question whose answer the scenario is about, if it is about one.
	tested *screen.Question
	// redraw starts another game like the last.
	redraw func() error
	// unwelcome is the verdict on a refusal of valid answers.
	unwelcome func() *suite.Mismatch
}

// ladderSetup defines the shared steps, once.
func (c *conversation) ladderSetup() *setup {
	if c.ladders != nil {
		return c.ladders
	}
	s := &setup{conversation: c}
	c.ladders = s
	s.Step(`the game refuses`, s.refuses)
	s.Step(`the game draws the ladder`, s.draws)
	s.Step(`the ladder has (\d+) poles and (\d+) rows`, s.hasSize)
	s.Step(`the ladder has (\d+) poles`, func(poles int) error { return s.hasSize(poles, len(s.ladder.Rows)) })
	s.Step(`the ladder has (\d+) rungs`, func(rungs string) error { return suite.Equal(rungs, fmt.Sprint(s.ladder.RungCount())) })
	s.Step(`new games have different ladders`, s.laddersDiffer)
	s.Step(`the rows are not all alike`, s.rowsDiffer)
	s.Step(`no two rungs touch, in this game or in (\d+) more`, s.noRungsTouch)
	return s
}

// offer starts a game and gives the answers in turn, up to the first objection. A program may
// object late, so only a ladder shows that everything was taken.
func (s *setup) offer(answers ...string) error {
	s.isDrawn = false
	if err := s.start(); err != nil {
		return err
	}
	for i, answer := range answers {
		if due := s.protocol.Questions[i]; s.asking != due {
			return s.expected("the game to ask for %s: %s", due.Name, due.Prompt).Under(s.firstRule)
		}
		if err := s.answer(answer); err != nil {
			return err
		}
		if s.objected() || s.screen.Ended {
			break
		}
	}
	crashed := s.screen.Ended && s.screen.Status != 0 && !screen.Says(s.screen.Out, s.lastQuestion().Prompt)
	s.isDrawn = screen.ShowsDrawing(s.screen.Out) && !crashed && (s.screen.Ended || !s.objected())
	s.ladder, _ = screen.FindLadder(s.screen.Out)
	return nil
}

func (s *setup) lastQuestion() *screen.Question {
	return s.protocol.Questions[len(s.protocol.Questions)-1]
}

func (s *setup) refuses() error {
	if s.isDrawn || !s.objected() {
		return s.expected("a refusal: an error message, the question again, or an exception")
	}
	if s.tested != nil && s.protocol.Index(s.asking) > s.protocol.Index(s.tested) {
		return s.expected("a refusal of %s, not of %s", s.tested.Name, s.asking.Name)
	}
	return nil
}

func (s *setup) draws() error {
	if !s.isDrawn || len(s.ladder.Rows) == 0 {
		return s.unwelcome()
	}
	return nil
}

func (s *setup) hasSize(poles, rows int) error {
	if err := s.draws(); err != nil {
		return err
	}
	if len(s.ladder.Rows) != rows {
		return s.expected("a ladder of %d rows, not %d", rows, len(s.ladder.Rows))
	}
	for _, row := range s.ladder.Rows {
		if len(row.Columns) != poles {
			return &suite.Mismatch{Expected: fmt.Sprintf("%d poles in every row", poles), Actual: row.Text, Unless: []string{"L-02"}}
		}
	}
	return nil
}

// eachGame checks this game and more like it.
func (s *setup) eachGame(more int, check func() error) error {
	err := check()
	for ; err == nil && more > 0; more-- {
		err = inTurn(s.redraw, check)
	}
	return err
}

func (s *setup) laddersDiffer() error {
	return s.varies(variety{of: "ladders", distinct: 3, games: 6}, s.redraw, func() (string, error) { return s.ladder.String(), nil })
}

// A ladder that happens to have no rungs is like that too, so a few are tried.
func (s *setup) rowsDiffer() error {
	for game := 1; ; game++ {
		rows := s.ladder.Rows
		if slices.ContainsFunc(rows, func(row screen.Row) bool { return !slices.Equal(row.Rungs, rows[0].Rungs) }) {
			return nil
		} else if game == 6 {
			return &suite.Mismatch{Expected: "rungs chosen anew for each row", Actual: s.ladder.String()}
		} else if err := s.redraw(); err != nil {
			return err
		}
	}
}

func (s *setup) noRungsTouch(more int) error { return s.eachGame(more, s.isTraceable) }

func (s *setup) isTraceable() error {
	if row, found := s.ladder.FindAmbiguousRow(); found {
		return &suite.Mismatch{Expected: "no two rungs side by side, and a pole at both ends of each", Actual: row.Text}
	}
	return nil
}
