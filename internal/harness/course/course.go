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
	"slices"
	"strings"
	"testing"

	"github.com/cucumber/godog"

	"dari/internal/harness/feature"
	"dari/internal/harness/player"
	"dari/internal/harness/screen"
	"dari/internal/harness/scripted"
	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
)

// Run plays every rule and reports the next thing to do, or every failing rule if ALL_RULES is set.
func Run(t *testing.T, steps func(*godog.ScenarioContext, *player.Game)) {
	player.Suite{Steps: steps, OneAtATime: os.Getenv("ALL_RULES") == "", Lint: lint, FirstSteps: firstSteps}.Run(t)
}

func lint(features []feature.Feature) feature.Mistakes {
	mistakes := vocabulary.Lint(features)
	for i, mistake := range mistakes {
		if strings.HasPrefix(mistake.Words.En, "unknown step") {
			mistakes[i].Words.En += "\n  'kata steps' lists them all. A scenario with a step of your own needs the tag " + feature.Domain + "."
			mistakes[i].Words.Ko += "\n  전체 목록은 'kata steps --lang ko'로 봅니다. 직접 만든 스텝을 쓰는 시나리오에는 " + feature.Domain + " 태그를 붙이세요."
			break
		}
	}
	return append(mistakes, findUnrepeatable(features)...)
}

// godog runs a step once, so only a scenario in the vocabulary's steps can be played again.
func findUnrepeatable(features []feature.Feature) (mistakes feature.Mistakes) {
	isOwn := func(step feature.Step) bool { return !vocabulary.IsKnown(step.Text) }
	for _, rule := range feature.Rules(features) {
		for _, c := range rule.Cases() {
			if games, _ := vocabulary.Games(c.Pickle); games > 1 && c.HasTag(feature.Domain) && slices.ContainsFunc(c.Steps, isOwn) {
				mistakes = append(mistakes, feature.Mistake{
					Place: c.Place,
					Words: phrase.New("직접 만든 스텝은 @games-%d 태그로 반복할 수 없습니다. 이 시나리오에는 @games-1 태그를 붙이세요",
						"@games-%d cannot repeat a step of your own; tag this scenario @games-1").With(games),
				})
			}
		}
	}
	return mistakes
}

func firstSteps(language string) string {
	if language == "ko" {
		return `      # 난수가 필요하면 맨 앞에: 먼저 난수가 4, 3 순서로 나온다
      만약 사용자가 "입력"을 입력한다
      그러면 "출력"이 나온다`
	}
	return `      # If the rule needs random numbers, begin with: Given chance draws 4, 3
      When the user types "an answer"
      Then it shows "some text"`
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
	taken      []vocabulary.Step
	random     *rand.Rand
	chance     *scripted.Chance
	hasStarted bool
	status     int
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

// Draw is what the mock of the chance port does.
func (s *Steps) Draw(low, high int) int { return s.chance.Between(low, high) }

func (s *Steps) perform() error {
	step, err := s.script.Next(vocabulary.AsWritten(s.step.Text, s.step.Argument))
	if err != nil {
		return err
	}
	s.taken = append(s.taken, step)
	if err := s.take(step); err != nil || len(s.taken) < len(s.scenario.Steps) {
		return err
	}
	games, err := vocabulary.Games(s.scenario)
	for game := 2; game <= games; game++ {
		s.hasStarted, s.game.Transcript = false, nil
		for _, step := range s.taken {
			if err := s.take(step); err != nil {
				return fmt.Errorf("in game %d of %d: %w", game, games, err)
			}
		}
	}
	return err
}

func (s *Steps) take(step vocabulary.Step) error {
	if step.Kind == vocabulary.Draws {
		return nil
	}
	if step.Kind == vocabulary.Starts || !s.hasStarted {
		s.start()
	}
	if step.Kind == vocabulary.Types || step.Kind == vocabulary.EndsInput {
		if err := judge(vocabulary.Step{Kind: vocabulary.Waits}, s.output()); err != nil {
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
	return judge(step, s.output())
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
	s.chance = &scripted.Chance{Script: s.script.Draws, Random: s.random, Halt: func(line string) {
		end(scripted.HaltStatus, line)
		runtime.Goexit() // which the game cannot recover from
	}}
	s.game.Start(func() error {
		defer func() {
			if cause := recover(); cause != nil {
				s.game.Transcript.Add(screen.Remark, "the game panicked"+player.Place())
				end(1, fmt.Sprint(cause))
			}
		}()
		if err := s.Play(); err != nil {
			end(1, err.Error())
		}
		return nil
	})
}
