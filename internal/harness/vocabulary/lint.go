package vocabulary

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	messages "github.com/cucumber/messages/go/v34"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
)

// nobody is a program that does nothing. Steps are tried on it to find the mistakes in them.
type nobody struct{}

func (nobody) Start(Scene) error                        { return nil }
func (nobody) Type(string)                              {}
func (nobody) Receipt() []string                        { return nil }
func (nobody) EndInput()                                {}
func (nobody) Screen(func(Output) bool) (Output, error) { return Output{}, nil }

// Rehearse takes an example's steps without a program, to see what they set and what is wrong with them.
func Rehearse(c feature.Case) (scene Scene, mistakes feature.Mistakes) {
	report := func(place feature.Place, words phrase.Phrase) {
		mistakes = append(mistakes, feature.Mistake{Place: place, Words: words})
	}
	if _, err := Games(c); err != nil {
		report(c.Place, phrase.Of(err))
	}
	steps := &Steps{Program: nobody{}}
	for _, step := range c.Steps {
		if err, isMistake := errors.AsType[phrase.Error](steps.Perform(step)); isMistake {
			report(step.Place, explain(err, step.Text))
		}
	}
	// A scenario with no Then at all has been reported as that.
	mayBeThen := func(step *messages.PickleStep) bool {
		return step.Type == messages.PickleStepType_OUTCOME || step.Type == messages.PickleStepType_UNKNOWN
	}
	if len(mistakes) == 0 && !steps.expects && slices.ContainsFunc(c.Pickle.Steps, mayBeThen) {
		report(c.Steps[len(c.Steps)-1].Place, phrase.New(
			"이 시나리오는 아무것도 확인하지 않아 어떤 프로그램이든 통과합니다. '프로그램이 입력을 기다린다' 같은 스텝을 더하세요",
			"the scenario expects nothing, so any program would pass it; add a step such as 'it waits for input'"))
	}
	return steps.Scene, mistakes
}

var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`)

func explain(err phrase.Error, step string) phrase.Phrase {
	words := err.Phrase
	switch {
	case strings.Contains(step, "\n"):
		words = phrase.New(`셀의 \n 때문에 스텝에 줄바꿈이 들어갑니다. 글자 그대로 쓰려면 \\n으로 적고, 여러 줄은 """ 사이에 적으세요`,
			`\n in a cell puts a line break into the step; write \\n for a backslash and an n, or use a doc string`)
	case IsKnown(step):
	case IsKnown(strings.TrimRight(straightQuotes.Replace(step), ".")):
		words = phrase.New(`따옴표는 곧은 큰따옴표(")를 쓰고, 끝에 마침표를 찍지 마세요`,
			`write straight quotes ("), and no full stop at the end`)
	default:
		return phrase.New("%s: %s (가장 비슷한 스텝: %s)", "%s: %s (the nearest known step is: %s)").With(words, step, Nearest(step))
	}
	return phrase.New("%s: %s", "%s: %s").With(strings.ReplaceAll(step, "\n", `\n`), words)
}

// IsKnown reports whether the text matches a step, even if its values are wrong.
func IsKnown(text string) bool {
	return !errors.Is((&Steps{Program: nobody{}}).Perform(feature.Step{Text: text}), ErrUnknown)
}

// Lint finds the mistakes that keep features from being played in this vocabulary, whatever the program
// does. It reports a line once, though a line of a background or of an outline comes up in many examples.
func Lint(features []feature.Feature, hasOwnSteps func(feature.Case) bool) (mistakes feature.Mistakes) {
	for _, f := range features {
		mistakes = append(mistakes, f.StraySteps(IsKnown)...)
	}
	isReported := map[feature.Place]bool{}
	for _, c := range slices.DeleteFunc(feature.Cases(features), hasOwnSteps) {
		_, found := Rehearse(c)
		for _, mistake := range found {
			if !isReported[mistake.Place] {
				mistakes = append(mistakes, mistake)
			}
			isReported[mistake.Place] = true
		}
	}
	return mistakes
}

var gamesTag = regexp.MustCompile(`^@games-(\d+)$`)

// Games returns how often an example is played. The nearest tag such as @games-20 decides, which
// is the last in the list.
func Games(c feature.Case) (games int, err error) {
	const most = 1000
	games = 1
	for _, tag := range c.Tags() {
		if found := gamesTag.FindStringSubmatch(tag); found != nil {
			games, _ = strconv.Atoi(found[1]) // too large a number becomes the largest
			if games < 1 || games > most {
				return 0, phrase.Errorf("%s: 시나리오는 1번에서 %d번까지 실행할 수 있습니다",
					"%s: a scenario can be played from 1 to %d times", tag, most)
			}
		}
	}
	return games, nil
}
