package spec_test

import (
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/livingdoc/spec"
)

const sample = `Feature: Tea
  Prose is welcome here.

  @A-01 @kata
  Rule: Tea is hot
    차는 뜨겁다.

    Scenario: A cup
      Given a cup
      Then it steams

  @A-02 @house
  Rule: Tea cools
    차는 식는다.

    Background:
      Given a pot

    Scenario Outline: Later
      Then it is <warmth>

      Examples:
        | warmth |
        | warm   |
`

func load(t *testing.T, feature string) spec.Book {
	book, err := spec.Load(fstest.MapFS{
		"1-tea/README.md": {Data: []byte("# Tea time\n\nAll about\ntea.\n")},
		"1-tea/a.feature": {Data: []byte(feature)},
	})
	require.NoError(t, err)
	return book
}

func TestABookIsGamesFeaturesRulesAndCases(t *testing.T) {
	book := load(t, sample)
	assert.Empty(t, book.Lint())
	assert.Equal(t, "Tea time", book[0].Title)
	assert.Equal(t, "All about tea.", book[0].Introduction)
	rule := book[0].Features[0].Rules[1]
	assert.Equal(t, []string{"A-02", "house", "Tea cools", "차는 식는다."}, []string{rule.ID, string(rule.Kind), rule.Title, rule.Korean})
	assert.Equal(t, "it is warm", rule.Cases()[0].Pickle.Steps[1].Text)
}

func TestLintFindsEachKindOfRot(t *testing.T) {
	for _, rot := range []struct{ from, to, problem string }{
		{"@A-01 ", "", "5: the rule has no id, such as @B-09"},
		{" @kata", "", "5: the rule is neither @kata nor @house"},
		{"차는 뜨겁다.", "It is hot.", "5: the rule has no Korean sentence"},
		{"Scenario: A cup\n      Given a cup\n      Then it steams", "", "5: the rule has no scenario"},
		{"@A-02", "@A-01", "13: A-01 is already the id of 1-tea/a.feature:5"},
		{"Then it steams", "When it steams", "8: the scenario has no Then"},
		{"| warm   |", "", "22: the Examples table is empty"},
		{"Examples:\n        | warmth |\n        | warm   |", "", "19: the outline has no Examples"},
		{"Given a cup", "Gvien a cup", "8: a mistyped keyword turned this into description: Gvien a cup"},
		{"Given a pot", "given a pot", "16: a mistyped keyword turned this into description: given a pot"},
		{"Background:", "Backgrownd:", "13: a mistyped keyword turned this into description: Backgrownd:"},
		{"Prose is welcome here.", "Backgrownd:\n Given a tray", "1: a mistyped keyword turned this into description: Backgrownd:"},
		{"Prose is welcome here.", "Scenario: Stray\n Then it steams", "2: the scenario belongs to no rule"},
		{sample, "Feature: Nothing", "1: the feature has no rule"},
	} {
		t.Run(rot.problem, func(t *testing.T) {
			assert.Equal(t, []string{"1-tea/a.feature:" + rot.problem}, load(t, strings.Replace(sample, rot.from, rot.to, 1)).Lint())
		})
	}
}

func TestAStepDefinitionThatNothingUsesIsFound(t *testing.T) {
	patterns := []*regexp.Regexp{regexp.MustCompile(`^a pot$`), regexp.MustCompile(`^it is warm$`), regexp.MustCompile(`^it is cold$`)}
	assert.Equal(t, []string{`^it is cold$`}, load(t, sample).FindUnused(patterns))
}

func TestAnEditedScenarioGetsAnotherKey(t *testing.T) {
	key := func(feature string) string { return load(t, feature)[0].Features[0].Rules[0].Cases()[0].Key }
	assert.Equal(t, key(sample), key("\n"+sample))
	assert.NotEqual(t, key(sample), key(strings.Replace(sample, "it steams", "it boils", 1)))
}

func TestAFileThatDoesNotParseIsNamed(t *testing.T) {
	_, err := spec.Load(fstest.MapFS{"1-tea/a.feature": {Data: []byte(strings.Replace(sample, "Then it steams", "Tehn it steams", 1))}})
	assert.ErrorContains(t, err, "1-tea/a.feature")
}

func FuzzLoadAndLint(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, feature string) {
		book, err := spec.Load(fstest.MapFS{"1-tea/a.feature": {Data: []byte(feature)}})
		if err != nil {
			assert.ErrorContains(t, err, "1-tea/a.feature")
		}
		for _, problem := range book.Lint() {
			assert.True(t, strings.HasPrefix(problem, "1-tea/a.feature:"), problem)
		}
	})
}
