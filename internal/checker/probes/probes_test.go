package probes

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"dari/features"
	"dari/internal/livingdoc/spec"
)

func usual(t testing.TB, kata string) Limits {
	limits, err := NewLimits(kata)
	require.NoError(t, err)
	return limits
}

func TestEveryKataRuleThatAConsoleCanShowHasAProbe(t *testing.T) {
	aboutTheModel := []string{"N-03", "N-08"}
	book, err := spec.Load(features.Files)
	require.NoError(t, err)
	for kata, prefix := range map[string]string{"bridge": "B-", "numbered": "N-", "ladder": "L-"} {
		probed, err := OfKata(kata, usual(t, kata), features.Files)
		require.NoError(t, err)
		for rule := range book.Rules() {
			if rule.Kind == spec.Kata && strings.HasPrefix(rule.ID, prefix) {
				at := slices.IndexFunc(probed, func(r Rule) bool { return r.ID == rule.ID })
				require.NotEqual(t, -1, at, "%s has no probe", rule.ID)
				assert.Equal(t, slices.Contains(aboutTheModel, rule.ID), len(probed[at].Scenarios) == 0, rule.ID)
			}
		}
	}
}

func TestAProbeWithoutARuleIsAnError(t *testing.T) {
	_, err := OfKata("bridge", usual(t, "bridge"), fstest.MapFS{})
	assert.ErrorContains(t, err, "the probes of B-01 have no rule")
}

func TestAHintIsTheRulesFirstExampleWithItsBackground(t *testing.T) {
	book, err := spec.Load(fstest.MapFS{"a/a.feature": {Data: []byte(`Feature: F
Background:
  Given a bridge
Rule: R
  Scenario Outline: S
    When the player moves <move>
    Then the map is:
      """
      [ O ]
      [   ]
      """
    Examples:
      | move |
      | U    |
      | D    |`)}})
	require.NoError(t, err)
	assert.Equal(t, "Given a bridge\nWhen the player moves U\nThen the map is:\n  [ O ]\n  [   ]", example(book[0].Features[0].Rules[0], "bridge"))
}

func TestLimitsAreFilledIn(t *testing.T) {
	limits, err := NewLimits("ladder", "name-length=3", "max-height=30")
	require.NoError(t, err)
	assert.Equal(t, "31 100 가나다 jo abab", limits.fillIn("{max-height+1} {max-players} {name-length:가나다라마} {name-length-1:joe} {name-length+1:ab}"))
}

const korean = "# language: ko\n기능: 덧셈\n@A-01\n규칙: 더한다\n시나리오: 하나\n그러면 it shows exactly:\n\"\"\"\n합: 1\n\"\"\"\n"

func TestAFeatureReadsTheSameHoweverItWasSaved(t *testing.T) {
	dir := t.TempDir()
	load := func(text string) []Rule {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "a.feature"), []byte(text), 0o666))
		rules, err := OfCourse(dir)
		require.NoError(t, err)
		return rules
	}
	clean := load(korean)
	assert.Equal(t, "합: 1", clean[0].Scenarios[0].Steps[0].Argument.DocString.Content)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(korean)
	require.NoError(t, err)
	for _, saved := range []string{"\ufeff" + korean, strings.ReplaceAll(korean, "\n", "\r\n"), wide, strings.TrimSpace(korean)} {
		assert.Equal(t, clean, load(saved))
	}
}

func FuzzAFeatureIsReadOrItsMistakeIsPlaced(f *testing.F) {
	f.Add(korean)
	f.Add("Feature: F\nBackground:\nGiven a\n@games-2\nScenario Outline: <n>\nThen b <n>\nExamples:\n| n |\n| 1 |")
	f.Fuzz(func(t *testing.T, text string) {
		rules, err := parse("a.feature", text)
		if err != nil {
			assert.True(t, strings.HasPrefix(err.Error(), "a.feature:"), err)
			return
		}
		for _, rule := range rules {
			for _, scenario := range rule.Scenarios {
				assert.NotEmpty(t, scenario.Steps)
			}
		}
	})
}
