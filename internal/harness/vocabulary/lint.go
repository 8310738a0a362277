package vocabulary

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"

	messages "github.com/cucumber/messages/go/v34"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
)

// Lint finds the mistakes that keep features from being played in this vocabulary, whatever the
// program does. It skips the scenarios that have steps of their own.
func Lint(features []feature.Feature) (mistakes feature.Mistakes) {
	isReported := map[feature.Place]bool{} // a line of a background or of an outline comes up many times
	report := func(place feature.Place, err error) {
		if mistake, isOne := errors.AsType[*Mistake](err); isOne && !isReported[place] {
			mistakes = append(mistakes, feature.Mistake{Place: place, Words: phrase.New(mistake.Korean, mistake.English)})
			isReported[place] = true
		}
	}
	for _, f := range features {
		mistakes = append(mistakes, f.StraySteps(IsKnown)...)
	}
	for _, rule := range feature.Rules(features) {
		for _, c := range rule.Cases() {
			if c.HasTag(feature.Domain) {
				continue
			}
			_, err := Games(c.Pickle)
			report(c.Place, err)
			var scenario Scenario
			for _, step := range c.Steps {
				_, err := scenario.Next(AsWritten(step.Text, step.Argument))
				report(step.Place, err)
			}
		}
	}
	return mistakes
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
				return 0, mistakeIn(Written{Text: tag.Name},
					fmt.Sprintf("a scenario can be played from 1 to %d times", most), fmt.Sprintf("시나리오는 1번에서 %d번까지 실행할 수 있습니다", most))
			}
		}
	}
	return games, nil
}
