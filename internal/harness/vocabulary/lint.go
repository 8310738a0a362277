package vocabulary

import (
	"regexp"
	"slices"
	"strconv"

	messages "github.com/cucumber/messages/go/v34"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
)

// Lint finds the mistakes that keep features from being played in this vocabulary, whatever the
// program does. It skips the scenarios that have steps of their own.
func Lint(features []feature.Feature) (mistakes feature.Mistakes) {
	for _, f := range features {
		mistakes = append(mistakes, f.StraySteps(IsKnown)...)
	}
	return append(mistakes, inEachCase(features, lintCase)...)
}

func lintCase(c feature.Case) (mistakes feature.Mistakes) {
	if _, err := Games(c.Pickle); err != nil {
		mistakes = append(mistakes, feature.Mistake{Place: c.Place, Words: phrase.Of(err)})
	}
	var scenario Scenario
	for _, step := range c.Steps {
		if _, err := scenario.Next(AsWritten(step.Text, step.Argument)); err != nil {
			mistakes = append(mistakes, feature.Mistake{Place: step.Place, Words: phrase.Of(err)})
		}
	}
	// A scenario with no Then at all has been reported as that.
	mayBeThen := func(step *messages.PickleStep) bool {
		return step.Type == messages.PickleStepType_OUTCOME || step.Type == messages.PickleStepType_UNKNOWN
	}
	if len(mistakes) == 0 && !scenario.expects && slices.ContainsFunc(c.Pickle.Steps, mayBeThen) {
		mistakes = append(mistakes, feature.Mistake{Place: c.Steps[len(c.Steps)-1].Place, Words: phrase.New(
			"이 시나리오는 아무것도 확인하지 않아 어떤 프로그램이든 통과합니다. '프로그램이 입력을 기다린다' 같은 스텝을 더하세요",
			"the scenario expects nothing, so any program would pass it; add a step such as 'it waits for input'")})
	}
	return mistakes
}

// This is what lies between two texts in a step such as: it shows "a", "b".
var betweenTexts = regexp.MustCompile(`" ?(?:,|,? (?:and|or|nor)|와|과|이?나|이?랑|또는|그리고) ?"`)

// Doubts finds the steps that can be played, but that probably do not mean what their author thinks.
func Doubts(features []feature.Feature) feature.Mistakes {
	return inEachCase(features, func(c feature.Case) (doubts feature.Mistakes) {
		for _, written := range c.Steps {
			step, _ := Parse(AsWritten(written.Text, written.Argument)) // Lint reports a mistake
			if (step.Kind == Shows || step.Kind == DoesNotShow || step.Kind == ShowsLine) &&
				betweenTexts.MatchString(step.Text) {
				doubts = append(doubts, feature.Mistake{Place: written.Place, Words: phrase.New(
					"경고: 첫 따옴표부터 마지막 따옴표까지를 문자열 하나(%s)로 읽습니다. 여러 개라면 스텝을 하나씩 쓰세요",
					"warning: all between the first and the last quote is one text (%s); write a step for each",
				).With(step.Text)})
			}
		}
		return doubts
	})
}

// inEachCase reports a line once, though a line of a background or of an outline comes up in many cases.
func inEachCase(features []feature.Feature, find func(feature.Case) feature.Mistakes) (all feature.Mistakes) {
	isReported := map[feature.Place]bool{}
	for _, rule := range feature.Rules(features) {
		for _, c := range rule.Cases() {
			if c.HasTag(feature.Domain) {
				continue
			}
			for _, mistake := range find(c) {
				if !isReported[mistake.Place] {
					all = append(all, mistake)
				}
				isReported[mistake.Place] = true
			}
		}
	}
	return all
}

// AsWritten converts a step from the form in which Gherkin gives it.
func AsWritten(text string, argument *messages.PickleStepArgument) Written {
	written := Written{Text: text, HasTable: argument != nil && argument.DataTable != nil}
	if argument != nil && argument.DocString != nil {
		written.DocString = &argument.DocString.Content
	}
	return written
}

var gamesTag = regexp.MustCompile(`^@games-(\d+)$`)

// Games returns how often a scenario is played. The nearest tag such as @games-20 decides, which
// is the last in the list.
func Games(scenario *messages.Pickle) (games int, err error) {
	const most = 1000
	games = 1
	for _, tag := range scenario.Tags {
		if found := gamesTag.FindStringSubmatch(tag.Name); found != nil {
			games, _ = strconv.Atoi(found[1]) // too large a number becomes the largest
			if games < 1 || games > most {
				return 0, phrase.Errorf("%s: 시나리오는 1번에서 %d번까지 실행할 수 있습니다",
					"%s: a scenario can be played from 1 to %d times", tag.Name, most)
			}
		}
	}
	return games, nil
}
