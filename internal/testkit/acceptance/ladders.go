package acceptance

import (
	"io"
	"slices"
	"strings"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/game/chance"
	"dari/internal/game/console"
	"dari/internal/text/phrase"
)

// Ladders has the steps that both ladder katas use to look at a ladder. Those about chance itself
// play the same game as the command does, many times, and judge only what it prints.
type Ladders struct {
	*Game
	Screens []string // all that each of those games printed

	kata    console.Game
	answers Answers
}

// Answers returns the answers that make a game build a ladder of some size, and then end.
type Answers func(poles, rows int) []string

// DefineLadderSteps adds those steps to a scenario.
func DefineLadderSteps(sc *godog.ScenarioContext, game *Game, kata console.Game, answers Answers) *Ladders {
	l := &Ladders{Game: game, kata: kata, answers: answers}
	sc.Step(`^the ladder has (\d+) poles and (\d+) rows?$`, l.theLadderHas)
	sc.Step(`^the game builds (\d+) ladders of (\d+) poles and (\d+) rows(?: without getting stuck)?$`, l.theGameBuilds)
	sc.Step(`^no two rungs touch, though some rows have two$`, l.noTwoRungsTouch)
	sc.Step(`^every gap of every row has a rung in some ladders, and none in others$`, l.everyGapVaries)
	return l
}

func (l *Ladders) theLadderHas(poles, rows int) { l.requireSize(l.Screen(), poles, rows) }

func (l *Ladders) requireSize(shown string, poles, rows int) {
	drawn := LadderRows(shown)
	height := len(drawn)
	require.Equal(l.T, rows, height, "the number of rows")
	for y, row := range drawn {
		require.Equal(l.T, poles, strings.Count(row, "|"), "the number of poles in row %d", y+1)
	}
}

func (l *Ladders) theGameBuilds(count, poles, rows int) {
	var printed strings.Builder
	printer := console.NewPrinter(&printed, io.Discard, phrase.Korean, l.kata.Wording)
	random := chance.New("scenario")
	answers := l.answers(poles, rows)
	for range count {
		printed.Reset()
		ports := console.Console{In: &typist{answers}, Out: printer}
		var ending error
		l.Do(func() { ending = l.kata.Play(ports, random) }) // Do fails the step if the game gets stuck
		require.NoError(l.T, ending, "the game should end after the answers %q", answers)
		require.NoError(l.T, printer.Flush())
		l.requireSize(printed.String(), poles, rows)
		l.Screens = append(l.Screens, printed.String())
	}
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

func (l *Ladders) noTwoRungsTouch() {
	hasTwo := false
	for _, shown := range l.Screens {
		for _, row := range LadderRows(shown) {
			require.NotContains(l.T, row, "-|-", "no two rungs should touch")
			hasTwo = hasTwo || strings.Contains(row, "-|     |-")
		}
	}
	require.True(l.T, hasTwo, "some row should have two rungs with one gap between them")
}

func (l *Ladders) everyGapVaries() {
	for y, row := range LadderRows(l.Screens[0]) {
		for gap := range strings.Count(row, "|") - 1 {
			differs := func(shown string) bool { return HasRung(LadderRows(shown)[y], gap) != HasRung(row, gap) }
			require.True(l.T, slices.ContainsFunc(l.Screens, differs), "gap %d of row %d should vary", gap+1, y+1)
		}
	}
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
