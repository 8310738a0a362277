package steps

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/checker/probes"
)

func TestEveryProbesStepHasOneDefinitionAndEveryDefinitionIsUsed(t *testing.T) {
	defined, used := map[string]bool{}, map[string]bool{}
	for _, kata := range Katas() {
		limits, err := probes.NewLimits(kata.Name)
		require.NoError(t, err)
		rules, err := probes.OfKata(kata.Name, limits, features.Files)
		require.NoError(t, err)
		stage := Stage{Game: kata}
		require.NoError(t, stage.Understands(rules))

		matched := map[probes.Step]string{}
		for _, d := range stage.newConversation(t.Context()).vocabulary {
			pattern := d.pattern.String()
			defined[pattern] = true
			for _, rule := range rules {
				for _, scenario := range rule.Scenarios {
					for _, step := range scenario.Steps {
						if d.pattern.MatchString(step.Text) {
							assert.Contains(t, []string{"", pattern}, matched[step], "%s is ambiguous", step.Place)
							matched[step], used[pattern] = pattern, true
						}
					}
				}
			}
		}
	}
	assert.Equal(t, slices.Sorted(maps.Keys(defined)), slices.Sorted(maps.Keys(used)))
}

func FuzzACoursesStepIsUnderstoodOrItsMistakeIsPlaced(f *testing.F) {
	for _, text := range []string{`it shows text matching "^Sum: \d+$"`, `it ends with status 3`, `the user types "1,2"`, `it shows exactly:`} {
		f.Add(text)
	}
	known := Stage{Game: Course("course")}.newConversation(f.Context()).vocabulary
	f.Fuzz(func(t *testing.T, text string) {
		if call, err := known.bind(probes.Step{Text: text, Place: "a.feature:7"}); call == nil {
			require.ErrorContains(t, err, "a.feature:7: ")
		}
	})
}
