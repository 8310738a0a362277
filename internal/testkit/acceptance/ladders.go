package acceptance

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/cucumber/godog"

	"dari/internal/game/chance"
	"dari/internal/game/console"
	"dari/internal/harness/player"
	"dari/internal/text/phrase"
)

// Ladders has the steps that both ladder katas use for the rules about chance itself. They play the
// same game as the command does, many times, and judge only what it prints.
type Ladders struct {
	Screens []string // all that each game printed

	played  *player.Game
	game    console.Game
	answers func(poles, rows int) []string
}

// NewLadders defines those steps for a game, given the answers that make it build a ladder of some size.
func NewLadders(sc *godog.ScenarioContext, played *player.Game, game console.Game, answers func(poles, rows int) []string) *Ladders {
	l := &Ladders{played: played, game: game, answers: answers}
	sc.Step(`^the game builds (\d+) ladders of (\d+) poles and (\d+) rows(?: without getting stuck)?$`, l.theGameBuilds)
	sc.Step(`^no two rungs touch, though some rows have two$`, l.noTwoRungsTouch)
	sc.Step(`^every gap of every row has a rung in some ladders, and none in others$`, l.everyGapVaries)
	return l
}

func (l *Ladders) theGameBuilds(count, poles, rows int) error {
	var printed strings.Builder
	printer, random := console.NewPrinter(&printed, io.Discard, phrase.Korean, l.game.Wording), chance.New("scenario")
	for range count {
		printed.Reset()
		ports := console.Console{In: &typist{l.answers(poles, rows)}, Out: printer}
		var ending error
		l.played.Do(func() { ending = l.game.Play(ports, random) }) // Do fails the step if the game gets stuck
		if err := errors.Join(ending, printer.Flush()); err != nil {
			return fmt.Errorf("the game did not end after the answers %q: %w", l.answers(poles, rows), err)
		}
		if err := CheckLadderSize(printed.String(), poles, rows); err != nil {
			return err
		}
		l.Screens = append(l.Screens, printed.String())
	}
	return nil
}

// typist is an input port that gives its answers one by one.
type typist struct{ answers []string }

func (t *typist) ReadLine() (string, error) {
	if len(t.answers) == 0 {
		return "", io.EOF
	}
	answer := t.answers[0]
	t.answers = t.answers[1:]
	return answer, nil
}

func (l *Ladders) noTwoRungsTouch() error {
	hasTwo := false
	for _, shown := range l.Screens {
		drawing := strings.Join(LadderRows(shown), "\n")
		if strings.Contains(drawing, "-|-") {
			return fmt.Errorf("two rungs touch in this ladder:\n%s", drawing)
		}
		hasTwo = hasTwo || strings.Contains(drawing, "-|     |-")
	}
	if !hasTwo {
		return errors.New("no row has two rungs with one gap between them")
	}
	return nil
}

func (l *Ladders) everyGapVaries() error {
	for y, row := range LadderRows(l.Screens[0]) {
		for gap := range strings.Count(row, "|") - 1 {
			differs := func(shown string) bool { return HasRung(LadderRows(shown)[y], gap) != HasRung(row, gap) }
			if !slices.ContainsFunc(l.Screens, differs) {
				return fmt.Errorf("gap %d of row %d is the same in every ladder", gap+1, y+1)
			}
		}
	}
	return nil
}

// LadderRows finds the rows of a ladder on a screen. Each looks like "|-----|     |".
func LadderRows(shown string) (rows []string) {
	for line := range strings.Lines(shown) {
		if strings.Contains(line, "|") {
			rows = append(rows, strings.TrimSpace(line))
		}
	}
	return rows
}

// HasRung reports whether such a row has a rung in a gap, counted from 0.
func HasRung(row string, gap int) bool { return strings.Contains(strings.Split(row, "|")[gap+1], "-") }

// CheckLadderSize returns an error unless the screen has a ladder of that size.
func CheckLadderSize(shown string, poles, rows int) error {
	drawn := LadderRows(shown)
	if len(drawn) != rows {
		return fmt.Errorf("the number of rows should be %d, but is %d", rows, len(drawn))
	}
	for y, row := range drawn {
		if count := strings.Count(row, "|"); count != poles {
			return fmt.Errorf("the number of poles should be %d, but is %d in row %d", poles, count, y+1)
		}
	}
	return nil
}
