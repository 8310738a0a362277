package acceptance_test

import (
	"context"
	"errors"
	"testing"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/assert"

	"dari/internal/game/console"
	"dari/internal/harness/player"
	"dari/internal/testkit/acceptance"
	"dari/internal/testkit/katatest"
	"dari/internal/text/phrase"
)

var wording = console.Wording{
	Questions: map[console.Question]console.Asking{"name": {Prompt: phrase.New("이름은?", "Name?")}},
	Explain:   console.ExplainAnswer,
	Show:      func(p *console.Printer, _ console.Message) { p.Say(phrase.New("안녕", "Hello").With("ann")) },
}

type greeting struct{}

func (greeting) IsMessage() {}

// play answers a dialogue once, and returns what failed the step.
func play(t *testing.T, dialogue func(console.Console) error) (failure string) {
	t.Chdir(katatest.Folder(t, map[string]string{"features/a.feature": "Feature: F\nScenario: S\nThen it plays"}) + "/features")
	options := player.Options(t)
	options.TestingT = nil // the failure is wanted
	godog.TestSuite{Options: options, ScenarioInitializer: func(sc *godog.ScenarioContext) {
		game := acceptance.NewGame(player.NewGame(sc))
		sc.Step(`^it plays$`, func() {
			game.Start(wording, dialogue)
			game.Answer("ann")
		})
		sc.After(func(ctx context.Context, _ *godog.Scenario, err error) (context.Context, error) {
			if err != nil {
				failure = err.Error()
			}
			return ctx, nil
		})
	}}.Run()
	return failure
}

func ask(c console.Console) error {
	c.Out.Show(console.Prompt{Question: "name"})
	return read(c)
}

func read(c console.Console) error {
	_, err := c.In.ReadLine()
	return err
}

func TestADialogueThatKeepsTheProtocolPasses(t *testing.T) {
	assert.Empty(t, play(t, ask))
}

func TestABreachOfTheProtocolFailsTheStep(t *testing.T) {
	then := func(message console.Message) func(console.Console) error {
		return func(c console.Console) error { defer c.Out.Show(message); return ask(c) }
	}
	unworded := console.Refusal{Question: "name", Cause: errors.New("no words")}
	for want, dialogue := range map[string]func(console.Console) error{
		"doesn't have a prerequisite call satisfied": read,
		"has already been called the max number of times": func(c console.Console) error {
			c.Out.Show(console.Prompt{Question: "name"})
			return ask(c)
		},
		"Unexpected call to *mock.MockOutput.Show([{name no words}])": then(unworded),
		"a wording does not fit its values":                           then(greeting{}),
	} {
		assert.Contains(t, play(t, dialogue), want)
	}
}
