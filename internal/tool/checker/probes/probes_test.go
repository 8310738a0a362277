package probes

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"dari/features"
	"dari/internal/harness/feature"
)

func usual(t testing.TB, kata string) Limits {
	limits, err := NewLimits(kata)
	require.NoError(t, err)
	return limits
}

func TestANewKataRuleNeedsNoProbeToBeInTheReport(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, features.Files))
	const added = "@bridge\nFeature: F\n@B-99 @kata\nRule: New\n새 규칙\nScenario: S\nThen it works"
	require.NoError(t, os.WriteFile(filepath.Join(dir, "new.feature"), []byte(added), 0o666))

	rules, err := OfKata("bridge", usual(t, "bridge"), os.DirFS(dir))

	require.NoError(t, err)
	assert.Equal(t, Rule{ID: "B-99", Title: "New", Korean: "새 규칙", Kind: Kata, LacksExample: true}, rules[len(rules)-1])
}

func TestAProbeWithoutARuleIsAnError(t *testing.T) {
	_, err := OfKata("bridge", usual(t, "bridge"), fstest.MapFS{})
	assert.ErrorContains(t, err, "the probes of B-01 have no rule")
}

func TestAHintIsTheRulesFirstExampleWithItsBackground(t *testing.T) {
	written, mistakes := feature.Parse("a.feature", []byte(`Feature: F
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
      | D    |`))
	require.Empty(t, mistakes)
	const want = "Given a bridge\nWhen the player moves U\nThen the map is:\n  [ O ]\n  [   ]"
	assert.Equal(t, want, example(written.Rules[0], "bridge"))
}

func TestLimitsAreFilledIn(t *testing.T) {
	limits, err := NewLimits("ladder", "name-length=3", "max-height=30")
	require.NoError(t, err)
	const blanks = "{max-height+1} {max-players} {name-length:가나다라마} {name-length-1:joe} {name-length+1:ab}"
	assert.Equal(t, "31 100 가나다 jo abab", limits.fillIn(blanks))
}

const korean = "# language: ko\n기능: 덧셈\n@A-01\n규칙: 더한다\n시나리오: 하나\n그러면 it shows exactly:\n\"\"\"\n합: 1\n\"\"\"\n"

func TestAFeatureReadsTheSameHoweverItWasSaved(t *testing.T) {
	dir := t.TempDir()
	load := func(text string) []Rule {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "a.feature"), []byte(text), 0o666))
		rules, mistakes, _ := OfCourse(os.DirFS(dir), dir, false)
		require.Empty(t, mistakes)
		return rules
	}
	clean := load(korean)
	assert.Equal(t, "합: 1", clean[0].Scenarios[0].Steps[0].Argument.DocString.Content)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(korean)
	require.NoError(t, err)
	withCRLF := strings.ReplaceAll(korean, "\n", "\r\n")
	for _, saved := range []string{"\ufeff" + korean, withCRLF, wide, strings.TrimSpace(korean)} {
		assert.Equal(t, clean, load(saved))
	}
}

func BenchmarkReadingACourse(b *testing.B) {
	for _, scenarios := range []int{5000, 50_000} {
		b.Run(strconv.Itoa(scenarios), func(b *testing.B) {
			dir := b.TempDir()
			text := "Feature: F\n" + strings.Repeat("Scenario: S\nWhen the user types \"1\"\nThen it ends\n", scenarios)
			require.NoError(b, os.WriteFile(filepath.Join(dir, "a.feature"), []byte(text), 0o666))
			for b.Loop() {
				_, mistakes, _ := OfCourse(os.DirFS(dir), dir, false)
				require.Empty(b, mistakes)
			}
		})
	}
}
