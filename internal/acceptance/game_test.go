package acceptance_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/assert"

	"dari/internal/acceptance"
	"dari/internal/console"
)

var wording = console.Wording{
	Questions: map[console.Question]console.Asking{"name": {Prompt: console.NewPhrase("이름은?", "Name?")}},
	Explain:   console.ExplainAnswer,
	Show:      func(p *console.Printer, _ console.Message) { p.Say(console.NewPhrase("안녕", "Hello").With("ann")) },
}

type greeting struct{}

func (greeting) IsMessage() {}

// play runs one scenario that answers a dialogue once, and then another that always passes.
func play(dialogue func(console.Console) error) (report string) {
	var out strings.Builder
	godog.TestSuite{
		Options: &godog.Options{Format: "progress", Output: &out, NoColors: true, Strict: true, FeatureContents: []godog.Feature{{
			Name: "a.feature", Contents: []byte("Feature: F\nScenario: One\nWhen the player answers\nScenario: Two\nThen all is well"),
		}}},
		ScenarioInitializer: func(sc *godog.ScenarioContext) {
			game := acceptance.NewGame(sc)
			sc.Step(`^all is well$`, func() {})
			sc.Step(`^the player answers$`, func() {
				game.Start(wording, dialogue)
				game.Input.EXPECT().ReadLine().After(game.Prompt).Return("ann", nil)
				game.Resume()
			})
		},
	}.Run()
	return out.String()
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
	assert.Contains(t, play(ask), "2 scenarios (2 passed)")
}

func TestABreachOfTheProtocolFailsItsScenarioAndNoOther(t *testing.T) {
	then := func(message console.Message) func(console.Console) error {
		return func(c console.Console) error { defer c.Out.Show(message); return ask(c) }
	}
	for want, dialogue := range map[string]func(console.Console) error{
		"doesn't have a prerequisite call satisfied":    read,
		"missing call(s) to *mock.MockInput.ReadLine()": func(console.Console) error { return nil },
		"has already been called the max number of times": func(c console.Console) error {
			c.Out.Show(console.Prompt{Question: "name"})
			return ask(c)
		},
		"Unexpected call to *mock.MockOutput.Show([{name no words}])": then(console.Refusal{Question: "name", Cause: errors.New("no words")}),
		"a wording does not fit its values: %!(EXTRA":                 then(greeting{}),
		"out of order": func(console.Console) error { panic("out of order") },
	} {
		report := play(dialogue)
		assert.Contains(t, report, want)
		assert.Contains(t, report, "a.feature:3")
		assert.Contains(t, report, "2 scenarios (1 passed, 1 failed)")
	}
}
