// Package acceptance is what dari's own step files add to package player: the mocked ports of its
// games, and the steps that the katas share. Only tests import it.
package acceptance

import (
	"strings"

	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"dari/internal/game/console"
	"dari/internal/game/console/mock"
	"dari/internal/harness/player"
	"dari/internal/text/phrase"
)

// Game is one scenario's game on the mocks of dari's ports. The output mock hands each message to
// the real printer, so that a step can compare the real screen.
type Game struct {
	*player.Game

	input   *mock.MockInput
	output  *mock.MockOutput
	prompt  *gomock.Call // the expectation of the question that the game is paused at
	wording console.Wording
	printer *console.Printer
	before  string
}

// NewGame makes the mocks.
func NewGame(game *player.Game) *Game {
	ForbidMisprints(game)
	return &Game{Game: game, input: mock.NewMockInput(game.Mocks), output: mock.NewMockOutput(game.Mocks)}
}

// ForbidMisprints fails a scenario on the marks that fmt leaves where a wording and its values do not fit.
func ForbidMisprints(game *player.Game) {
	game.T.Cleanup(func() {
		for _, entry := range game.Transcript {
			require.NotRegexp(game.T, `%![a-zA-Z]?\(`, entry.Text, "a wording does not fit its values")
		}
	})
}

// Start runs a dialogue up to its first question.
func (g *Game) Start(wording console.Wording, dialogue func(console.Console) error) {
	g.wording, g.printer = wording, console.NewPrinter(g.Stdout(), g.Stderr(), phrase.Korean, wording)
	g.output.EXPECT().Show(gomock.Cond(g.isWordedNews)).AnyTimes().Do(g.print)
	g.withOnePrompt(func() {
		g.Game.Start(func() error { return dialogue(console.Console{In: g.Pausing(g.input), Out: g.output}) })
	})
}

// Answer expects one read, after the prompt, and lets the game run up to its next question.
func (g *Game) Answer(line string) {
	g.before = g.Screen()
	g.input.EXPECT().ReadLine().After(g.prompt).Return(line, nil)
	g.withOnePrompt(g.Resume)
}

// withOnePrompt expects exactly one prompt before the next read, and none if the game ends instead.
func (g *Game) withOnePrompt(run func()) {
	g.prompt = g.output.EXPECT().Show(gomock.AssignableToTypeOf(console.Prompt{})).Do(g.print)
	run()
	if !g.IsAsking() {
		g.prompt.MinTimes(0)
	}
}

func (g *Game) print(message console.Message) {
	g.printer.Show(message)
	_ = g.printer.Flush() // writing to the player never fails
}

// isWordedNews matches any message but a prompt. It matches a refusal only if the game has a wording for it.
func (g *Game) isWordedNews(message console.Message) bool {
	switch m := message.(type) {
	case console.Prompt:
		return false
	case console.Refusal:
		_, isKnown := g.wording.Explain(m.Cause)
		return isKnown
	}
	return true
}

// Screen is what was printed since the last answer, above the prompt, without blank lines around it.
func (g *Game) Screen() string {
	printed, _ := g.Printed()
	return strings.Trim(strings.TrimSuffix(printed, g.Question()+"\n"), "\n")
}

// ScreenBefore is the screen to which the last answer was given.
func (g *Game) ScreenBefore() string { return g.before }

// Question is the prompt that the game waits at, or nothing if it is over.
func (g *Game) Question() string {
	if !g.IsAsking() {
		return ""
	}
	printed, _ := g.Printed()
	printed = strings.TrimSuffix(printed, "\n")
	return printed[strings.LastIndex(printed, "\n")+1:]
}
