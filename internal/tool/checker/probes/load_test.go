package probes_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/probes"
)

func TestANewKataRuleNeedsNoProbeToBeInTheReport(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, features.Files))
	const added = "@bridge\nFeature: F\n@B-99 @kata\nRule: New\n새 규칙\nScenario: S\nThen it works"
	require.NoError(t, os.WriteFile(filepath.Join(dir, "new.feature"), []byte(added), 0o666))

	kata, err := probed["bridge"].Load(os.DirFS(dir))

	require.NoError(t, err)
	want := check.Rule{ID: "B-99", Title: "New", Korean: "새 규칙", Kind: check.Required, LacksExample: true}
	assert.Equal(t, want, kata.Rules[len(kata.Rules)-1])
}

func TestAProbeWithoutARuleIsAnError(t *testing.T) {
	_, err := probed["bridge"].Load(fstest.MapFS{})
	assert.ErrorContains(t, err, "the probes of B-01 have no rule")
}

func TestLimitsAreFilledIn(t *testing.T) {
	blanks := probed["ladder"]
	blanks.Probes = "Feature: F\n@L-01\nRule: R\nScenario: S\n" +
		"Then {max-height+1} {max-players} {name-length:가나다라마} {name-length-1:joe} {name-length+1:ab}"
	kata, err := blanks.Load(features.Files, "name-length=3", "max-height=30")
	require.NoError(t, err)
	assert.Equal(t, "31 100 가나다 jo abab", kata.Rules[0].Scenarios[0].Steps[0].Text)
}

func TestEveryStepHasOneDefinitionAndItsKoreanAndEveryDefinitionIsUsed(t *testing.T) {
	isUsed := map[string]bool{}
	for name, kata := range probed {
		definitions, inKorean := kata.Inspect()
		for _, rule := range katas()[name].Rules {
			for _, scenario := range rule.Scenarios {
				for _, step := range scenario.Steps {
					matches := 0
					for _, d := range definitions {
						isMatch := d.Pattern.MatchString(step.Text)
						if isUsed[d.Pattern.String()] = isUsed[d.Pattern.String()] || isMatch; isMatch {
							matches++
						}
					}
					assert.Equal(t, 1, matches, step.Text)
					assert.NotContains(t, probes.Texts(strings.ReplaceAll(step.Text, `""`, "")), "", step.Text)
					own := regexp.MustCompile(`".*"|all`).ReplaceAllString(inKorean(step), "")
					assert.NotRegexp(t, `[a-z]{2}|\$`, own, step.Text)
				}
			}
		}
	}
	for pattern, isUsed := range isUsed {
		assert.True(t, isUsed, pattern)
	}
}

func TestOnlyAKatasOwnPackageKnowsIt(t *testing.T) {
	ruleID := regexp.MustCompile(`\b[A-Z]{1,2}-\d\d\b`)
	kataPackage := regexp.MustCompile(`"dari/(examples|features|internal/game|internal/tool/checker/probes/)`)
	general, err := filepath.Glob("../*/*.go")
	require.NoError(t, err)
	top, err := filepath.Glob("../*.go")
	require.NoError(t, err)
	require.Contains(t, general, filepath.FromSlash("../check/blame.go"))
	for _, path := range append(general, top...) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		source, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Empty(t, ruleID.FindAllString(string(source), -1), path)
		assert.Empty(t, kataPackage.FindAllString(string(source), -1), path)
		assert.NotContains(t, string(source), `"dari/internal/tool/checker/probes"`, path)
	}
}
