package acceptance

import (
	"context"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/cucumber/godog"
	"go.uber.org/mock/gomock"

	"dari/internal/console"
	"dari/internal/console/mock"
	"dari/internal/transcript"
)

// Game is one scenario's game, played once through mocked ports. It pauses before each read, so
// that a step can say what the player answers and then resume it.
type Game struct {
	Mocks *gomock.Controller
	Input *mock.MockInput
	// Prompt is the expectation of the question that the game is paused at.
	Prompt *gomock.Call

	output         *mock.MockOutput
	wording        console.Wording
	printer        *console.Printer
	stdout, stderr strings.Builder
	transcript     transcript.Transcript

	next     func() (struct{}, bool)
	stop     func()
	isAsking bool
	ending   error
}

// NewGame makes the mocks, and has them checked when the scenario is over.
func NewGame(sc *godog.ScenarioContext) *Game {
	report := &reporter{}
	g := &Game{Mocks: gomock.NewController(report), stop: func() {}}
	g.Input, g.output = mock.NewMockInput(g.Mocks), mock.NewMockOutput(g.Mocks)

	sc.Before(func(ctx context.Context, _ *godog.Scenario) (context.Context, error) {
		report.step = godog.T(ctx)
		return ctx, nil
	})
	sc.After(func(ctx context.Context, _ *godog.Scenario, failure error) (context.Context, error) {
		report.step = nil
		g.stop()
		if failure == nil {
			g.Mocks.Finish()
		}
		ctx, err := Attach(ctx, g.transcript)
		return ctx, errors.Join(report.afterwards, err)
	})
	return g
}

// Start runs a dialogue up to its first question.
func (g *Game) Start(wording console.Wording, dialogue func(console.Console) error) {
	g.wording, g.printer = wording, console.NewPrinter(&g.stdout, &g.stderr, console.Korean, wording)
	g.output.EXPECT().Show(gomock.Cond(g.isWordedNews)).AnyTimes().Do(g.printer.Show)
	g.next, g.stop = iter.Pull(func(pause func(struct{}) bool) {
		g.ending = dialogue(console.Console{In: pausingInput{g, pause}, Out: g.output})
	})
	g.run()
}

// Resume lets the game read the answer that the step has just put on the input port.
func (g *Game) Resume() {
	if !g.isAsking {
		g.Mocks.Finish() // nothing will read it, so gomock fails the step with the missing call
	}
	g.run()
}

// run goes on to the next read, which needs exactly one prompt before it, or to the end.
func (g *Game) run() {
	g.stdout.Reset()
	g.Prompt = g.output.EXPECT().Show(gomock.AssignableToTypeOf(console.Prompt{})).Do(g.printer.Show)
	if _, g.isAsking = g.next(); !g.isAsking {
		g.Prompt.MinTimes(0)
	}
	_ = g.printer.Flush() // a strings.Builder takes everything
	g.transcript.Add(transcript.Stdout, g.stdout.String())
}

// isWordedNews matches any message but a prompt, and a refusal only if the game has words for it.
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

type pausingInput struct {
	game  *Game
	pause func(struct{}) bool
}

func (in pausingInput) ReadLine() (string, error) {
	if !in.pause(struct{}{}) {
		return "", io.EOF // the scenario is over
	}
	line, err := in.game.Input.ReadLine()
	in.game.transcript.Add(transcript.Typed, line)
	return line, err
}

// Screen is what was printed since the last answer, above the prompt, without blank lines around it.
func (g *Game) Screen() string {
	return strings.Trim(strings.TrimSuffix(g.stdout.String(), g.Question()+"\n"), "\n")
}

// Question is the prompt that the game waits at, or nothing if it is over.
func (g *Game) Question() string {
	if !g.isAsking {
		return ""
	}
	printed := strings.TrimSuffix(g.stdout.String(), "\n")
	return printed[strings.LastIndex(printed, "\n")+1:]
}

// HasEnded reports whether the dialogue has returned, and without an error.
func (g *Game) HasEnded() bool { return !g.isAsking && g.ending == nil }

// Notices is all that went to standard error.
func (g *Game) Notices() string { return g.stderr.String() }
