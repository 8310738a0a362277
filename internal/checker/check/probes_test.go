package check_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/livingdoc/spec"
)

// Run fails on a probe without a rule.
func TestEveryKataRuleThatAConsoleCanShowHasAProbe(t *testing.T) {
	book, err := spec.Load(features.Files)
	require.NoError(t, err)
	for game, prefix := range map[string]string{"bridge": "B-", "numbered": "N-", "ladder": "L-"} {
		report := run(t, sampleCheck(game))
		probed := append(kataRules(report, "pass"), "N-03", "N-08") // these two are about the model
		for rule := range book.Rules() {
			if rule.Kind == spec.Kata && strings.HasPrefix(rule.ID, prefix) {
				assert.True(t, slices.Contains(probed, rule.ID), "%s has no probe", rule.ID)
			}
		}
	}
}
