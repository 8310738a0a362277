package steps

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/harness/feature"
	"dari/internal/tool/checker/probes"
)

func TestEveryProbesStepHasOneDefinitionAndEveryDefinitionIsUsed(t *testing.T) {
	defined, used := map[string]bool{}, map[string]bool{}
	for _, kata := range Katas() {
		limits, err := probes.NewLimits(kata.Name)
		require.NoError(t, err)
		rules, err := probes.OfKata(kata.Name, limits, features.Files)
		require.NoError(t, err)
		stage := Stage{Game: kata}
		known := stage.newConversation(t.Context()).bindings
		for _, rule := range rules {
			for _, scenario := range rule.Scenarios {
				for _, step := range scenario.Steps {
					_, err := known.bind(step)
					require.NoError(t, err)
				}
			}
		}

		matched := map[feature.Step]string{}
		for _, d := range known {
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
