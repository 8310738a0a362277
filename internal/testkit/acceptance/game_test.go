package acceptance_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/game/console"
	"dari/internal/harness/player"
	"dari/internal/testkit/acceptance"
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
func play(dialogue func(console.Console) error) (failure string) {
	defer func() {
		if cause, hasPanicked := recover().(string); hasPanicked {
			failure = cause
		}
	}()
	game := acceptance.NewGame(player.NewGame())
	game.Start(wording, dialogue)
	game.Answer("ann")
	if err := acceptance.FindMisprint(game.Transcript); err != nil {
		return err.Error()
	}
	return ""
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
	assert.Empty(t, play(ask))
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
		"a wording does not fit its values: %!(EXTRA":                 then(greeting{}),
	} {
		assert.Contains(t, play(dialogue), want)
	}
}
