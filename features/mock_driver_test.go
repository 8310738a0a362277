package features_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.uber.org/mock/gomock"

	"dari/internal/chance"
	"dari/internal/checker/driver"
	"dari/internal/cli"
	"dari/internal/game"
	"dari/internal/port"
	"dari/internal/port/mock"
	"dari/internal/terminal"
	"dari/internal/view"
)

// mockDriver plays the real dialogues and their real wording through mocked ports.
type mockDriver struct{}

func (mockDriver) Start(_ context.Context, launch driver.Launch) (driver.Session, error) {
	at := slices.IndexFunc(cli.Games, func(g cli.Game) bool { return g.Name == launch.Game })
	if at < 0 {
		return nil, fmt.Errorf("dari has no game %q", launch.Game)
	}
	session := &mockSession{game: cli.Games[at], launch: launch}
	if launch.Steps {
		session.game.Wording = *session.game.Steps
	}
	return session, nil
}

// mockSession holds a conversation with mocks, which want their whole script up front: after each
// answer it plays the game again, from the same seed, with all the answers so far.
type mockSession struct {
	game       cli.Game
	launch     driver.Launch
	typed      string
	inputEnded bool
	shown      driver.Screen // by the previous play
	controller *gomock.Controller
}

// errNotTypedYet stops the dialogue at the question that the scenario has reached.
var errNotTypedYet = errors.New("the player has not typed the next answer yet")

func (s *mockSession) Send(text string) { s.typed += text }
func (s *mockSession) EndInput()        { s.inputEnded = true }

func (s *mockSession) Await(func(driver.Screen) driver.Readiness) (screen driver.Screen, err error) {
	defer recoverUnexpectedCall(&err)
	var stdout, stderr strings.Builder
	printer := view.NewPrinter(&stdout, &stderr, view.Korean, s.game.Wording)
	s.controller = gomock.NewController(reporter{})

	ending := game.Console{In: s.input(), Out: s.output(printer), Random: s.random()}.Play(s.game.Dialogue)

	err = printer.Flush()
	screen = driver.Screen{Out: stdout.String()[len(s.shown.Out):], Err: stderr.String()[len(s.shown.Err):]}
	s.shown = driver.Screen{Out: stdout.String(), Err: stderr.String()}
	if screen.Ended = !errors.Is(ending, errNotTypedYet); screen.Ended && ending != nil {
		screen.Status = 1
	}
	return screen, err
}

// input expects one read for each line typed, and allows one more.
func (s *mockSession) input() port.Input {
	lines := terminal.NewLines(strings.NewReader(s.typed), func() error { return nil })
	var answers []string
	line, end := lines.ReadLine()
	for ; end == nil; line, end = lines.ReadLine() {
		answers = append(answers, line)
	}
	if errors.Is(end, io.EOF) && !s.inputEnded {
		end = errNotTypedYet
	}

	input := mock.NewMockInput(s.controller)
	input.EXPECT().ReadLine().MinTimes(len(answers)).MaxTimes(len(answers) + 1).DoAndReturn(func() (string, error) {
		if len(answers) == 0 {
			return "", end
		}
		answer := answers[0]
		answers = answers[1:]
		return answer, nil
	})
	return input
}

func (s *mockSession) output(printer *view.Printer) port.Output {
	output := mock.NewMockOutput(s.controller)
	output.EXPECT().Show(gomock.Any()).MinTimes(1).Do(func(message port.Message) {
		if message != port.Message(port.Abort{Cause: errNotTypedYet}) {
			printer.Show(message)
		}
	})
	return output
}

// random expects exactly the scripted coin tosses if there are any, and follows the seed if not.
func (s *mockSession) random() port.Random {
	random := mock.NewMockRandom(s.controller)
	if s.launch.Draws == nil {
		random.EXPECT().IntN(gomock.Any()).AnyTimes().DoAndReturn(chance.New(s.launch.Seed).IntN)
	}
	for _, draw := range s.launch.Draws {
		random.EXPECT().IntN(2).Return(draw)
	}
	return random
}

// Close is where a missing call fails the scenario: godog gives gomock no Cleanup to hook into.
func (s *mockSession) Close() error {
	if s.controller != nil && !s.controller.Satisfied() {
		return errors.New("unmet mock expectation: the game left an answer unread or a random draw unused")
	}
	return nil
}

// reporter turns gomock's complaint into the error of the step that caused it.
type reporter struct{}

type unexpectedCall struct{ error }

func (reporter) Errorf(format string, args ...any) {
	panic(unexpectedCall{fmt.Errorf(format, args...)})
}
func (r reporter) Fatalf(format string, args ...any) { r.Errorf(format, args...) }

func recoverUnexpectedCall(err *error) {
	switch cause := recover().(type) {
	case nil:
	case unexpectedCall:
		*err = cause
	default:
		panic(cause)
	}
}
