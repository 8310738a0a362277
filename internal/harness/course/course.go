// Package course plays the steps of kata check --features in process, through mocked ports. So the
// same feature files run under go test, and judge a built program from outside.
package course

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/cucumber/godog"

	"dari/internal/harness/player"
	"dari/internal/harness/screen"
	"dari/internal/harness/scripted"
	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
)

// Run plays every rule and reports the next thing to do, or every failing rule if ALL_RULES is set.
func Run(t *testing.T, steps func(*godog.ScenarioContext, *player.Game)) {
	oneAtATime := os.Getenv("ALL_RULES") == ""
	player.Suite{Steps: steps, OneAtATime: oneAtATime, Lint: lint, FirstSteps: firstSteps}.Run(t)
}

func firstSteps(language string) string {
	return phrase.LangOf(language).Say(`      # 난수가 필요하면 맨 앞에: 먼저 난수가 4, 3 순서로 나온다
      만약 사용자가 "입력"을 입력한다
      그러면 "출력"이 나온다`, `      # If the rule needs random numbers, begin with: Given chance draws 4, 3
      When the user types "an answer"
      Then it shows "some text"`)
}

// Steps is the state of one scenario.
type Steps struct {
	// Play runs the game on its mocked ports.
	Play func() error
	// ExpectAnswer puts a line on the mocked input port.
	ExpectAnswer func(line string)

	game       *player.Game
	scenario   *godog.Scenario
	step       *godog.Step
	script     vocabulary.Scenario
	performed  int // how many of its written steps
	taken      []vocabulary.Step
	random     *rand.Rand
	chance     *scripted.Chance
	hasStarted bool
	status     int

	hasClock, hasFiles, hasShuffler bool
}

var anyStep = func() *regexp.Regexp {
	var patterns []string
	for _, definition := range vocabulary.Definitions {
		patterns = append(patterns, definition.English.Pattern.String(), definition.Korean.Pattern.String())
	}
	return regexp.MustCompile(strings.Join(patterns, "|"))
}()

// Define adds the vocabulary's steps to a scenario. Random numbers that the scenario does not
// script come from a fixed seed.
func Define(sc *godog.ScenarioContext, game *player.Game) *Steps {
	s := &Steps{game: game, random: rand.New(rand.NewPCG(1, 2))}
	sc.Before(func(ctx context.Context, scenario *godog.Scenario) (context.Context, error) {
		s.scenario = scenario
		return ctx, nil
	})
	sc.StepContext().Before(func(ctx context.Context, step *godog.Step) (context.Context, error) {
		s.step = step
		return ctx, nil
	})
	sc.Step(anyStep, s.perform)
	sc.After(func(ctx context.Context, _ *godog.Scenario, _ error) (context.Context, error) {
		game.Abandon() // kata check stops the program here too
		return ctx, nil
	})
	return s
}

func (s *Steps) perform() error {
	actions, err := s.script.Next(vocabulary.AsWritten(s.step.Text, s.step.Argument))
	if err != nil {
		return s.failure(phrase.Of(err))
	}
	s.performed++
	s.taken = append(s.taken, actions...)
	if err := s.takeAll(actions); err != nil || s.performed < len(s.scenario.Steps) {
		return err
	}
	games, err := vocabulary.Games(s.scenario)
	for game := 2; game <= games; game++ {
		s.hasStarted, s.game.Transcript = false, nil
		if err := s.takeAll(s.taken); err != nil {
			return fmt.Errorf("%s: %w", s.game.Lang.Say("%[2]d판 가운데 %[1]d번째 판", "in game %d of %d", game, games), err)
		}
	}
	return err
}

func (s *Steps) takeAll(steps []vocabulary.Step) error {
	for _, step := range steps {
		if err := s.take(step); err != nil {
			return err
		}
	}
	return nil
}

func (s *Steps) take(step vocabulary.Step) error {
	if step.Kind == vocabulary.Starts || !s.hasStarted {
		s.start()
	}
	if err := s.missingPort(); err != nil {
		return err
	}
	if step.IsOptional && !s.game.IsAsking() {
		return s.judge(step)
	}
	if step.Kind == vocabulary.Types || step.Kind == vocabulary.EndsInput {
		if err := s.judge(vocabulary.Step{Kind: vocabulary.Waits}); err != nil {
			return err
		}
	}
	switch step.Kind {
	case vocabulary.Types:
		s.ExpectAnswer(step.Text)
		s.game.Resume()
	case vocabulary.EndsInput:
		s.game.EndInput()
	default:
	}
	return s.judge(step)
}

func (s *Steps) output() vocabulary.Output {
	out, err := s.game.Printed()
	return vocabulary.Output{Out: out, Err: err, Ended: !s.game.IsAsking(), Status: s.status}
}

// start ends a game as main.go does: an error or a panic is status 1, with its text on standard error.
func (s *Steps) start() {
	end := func(status int, text string) {
		s.status = status
		fmt.Fprintln(s.game.Stderr(), text)
	}
	s.hasStarted, s.status = true, 0
	variables := s.script.Scene.Variables()
	s.chance = scripted.New(func(name string) (string, bool) { return variables[name], variables[name] != "" })
	s.chance.Random = s.random
	s.chance.Halt = func(line string) {
		end(scripted.HaltStatus, line)
		runtime.Goexit() // which the game cannot recover from
	}
	s.game.Start(func() error {
		defer func() {
			if cause := recover(); cause != nil {
				remark := s.game.Lang.Say("게임에서 panic이 일어남%s", "the game panicked%s", player.Place())
				s.game.Transcript.Add(screen.Remark, remark)
				end(1, fmt.Sprint(cause))
			}
		}()
		if err := s.Play(); err != nil {
			end(1, err.Error())
		}
		return nil
	})
}
