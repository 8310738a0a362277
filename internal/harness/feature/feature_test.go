package feature_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
)

const tea = `Feature: Tea
  Prose is welcome here.

  Background:
    Given a pot

  @A-01 @kata
  Rule: Tea is hot
    차는 뜨겁다.

    Scenario: A cup
      Given a cup
      Then it shows:
        """
        steam
          rises
        """

  Rule: Tea cools

    Scenario Outline: Later
      Then it is <warmth>

      Examples:
        | warmth |
        | warm   |
        | cold   |

    Scenario: In the fridge
`

const korean = `# language: ko
기능: 차
  규칙: 차는 뜨겁다
    시나리오: 한 잔
      먼저 잔이 있다
      그러면 김이 난다
    시나리오: 두 잔
`

func parse(t *testing.T, text string) feature.Feature {
	parsed, mistakes := feature.Parse("a.feature", []byte(text))
	require.Empty(t, mistakes)
	return parsed
}

func TestAFileIsRulesScenariosAndCases(t *testing.T) {
	rules := parse(t, tea).Rules

	assert.Equal(t, "A-01", rules[0].ID)
	assert.Equal(t, "Tea is hot", rules[0].Title)
	assert.Equal(t, "차는 뜨겁다.", rules[0].Description)
	assert.True(t, rules[0].HasTag("@kata"))
	cold := rules[1].Cases()[1]
	assert.Equal(t, "a.feature:27", cold.Place.String())
	assert.Equal(t, []feature.Step{
		{Keyword: "Given ", Text: "a pot", Place: feature.Place{File: "a.feature", Line: 5}, Kind: "Context"},
		{Keyword: "Then ", Text: "it is cold", Place: feature.Place{File: "a.feature", Line: 22}, Kind: "Outcome"},
	}, cold.Steps)
	assert.False(t, cold.HasNoExample())
	assert.True(t, rules[1].Cases()[2].HasNoExample())
}

func TestAFileAsPeopleSaveItIsReadLikeACleanOne(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(tea)
	require.NoError(t, err)
	fromNotepad := "\ufeff" + strings.ReplaceAll(tea, "\n", "\r\n")
	withTabs := strings.ReplaceAll(tea, "\n        ", "\n\t\t")
	for _, saved := range []string{fromNotepad, utf16, withTabs} {
		assert.Equal(t, "steam\n  rises", parse(t, saved).Rules[0].Cases()[0].Steps[2].Argument.DocString.Content)
	}
}

func TestARuleTakesItsIdFromATagInCapitalsOrElseTheLast(t *testing.T) {
	for tags, id := range map[string]string{
		"@K-07 @week-1": "K-07", "@k-07 @week-1": "WEEK-1", "@K-1 @K-2": "K-2", "@games-100": "R-01",
	} {
		assert.Equal(t, id, parse(t, strings.Replace(tea, "@A-01", tags, 1)).Rules[0].ID, tags)
	}
	assert.Equal(t, "R-02", parse(t, tea).Rules[1].ID)
	assert.Equal(t, "R-03", parse(t, strings.Replace(tea, "@A-01", "@R-02", 1)).Rules[1].ID)
}

func TestScenariosOutsideAnyRuleMakeTheFeatureARule(t *testing.T) {
	rules := parse(t, "@T-1\nFeature: Tea\nScenario: A cup\nThen it steams").Rules

	require.Len(t, rules, 1)
	assert.Equal(t, []string{"T-1", "Tea"}, []string{rules[0].ID, rules[0].Title})
}

func TestEachMistakeIsReportedWithItsLine(t *testing.T) {
	for _, slip := range []struct {
		text, from, to, want string
		isStyle              bool
	}{
		{tea, "Scenario: A cup", "Senario: A cup", "11: a mistyped keyword", false},
		{tea, "Scenario: A cup", "Test: A cup", "11: a mistyped keyword", false},
		{tea, "Scenario: A cup", "Scenario A cup", "11: a mistyped keyword", false},
		{tea, "Background:", "Backgrownd:", "4: a mistyped keyword", false},
		{tea, "Background:", "Background", "4: a mistyped keyword", false},
		{tea, "Scenario: A cup\n      Given a cup", "Scenario A cup", "11: a mistyped keyword", false},
		{tea, "Given a cup", "Give it a minute.", "12: this line is not a step", true},
		{tea, "Given a cup", "Gvien a cup", "12: this line is not a step", false},
		{tea, "Given a pot", "given a pot", "5: this line is not a step", false},
		{tea, "Given a cup", "The cup is china.", "12: this line is not a step", true},
		{tea, "Then it shows:", "Tehn it shows:", "13: broken Gherkin: this line has a mistyped keyword", false},
		{tea, "Then it shows:", "When it shows:", "11: the scenario has no Then", true},
		{tea, "        steam", "\tsteam", "15: this line is indented with tabs", true},
		{tea, "<warmth>", "<warmht>", "22: <warmht> is not a column of the Examples, and no step uses <warmth>", false},
		{tea, "Later\n      Then it is <warmth>", "<warmth>\n      Then it is <warmht>",
			"22: <warmht> is not a column", false},
		{tea, "| warm   |\n        | cold   |", "", "24: the Examples table is empty", false},
		{tea, "Examples:\n        | warmth |\n        | warm   |\n        | cold   |", "",
			"21: the outline has no Examples", false},
		{tea, "Rule: Tea cools", "@A-01\nRule: Tea cools", "20: A-01 is already the id of a.feature:8", true},
		{tea, "Rule: Tea cools", "Rule: Empty\nRule: Tea cools", `19: "Empty" has no scenario`, true},
		{tea, "Prose", strings.Repeat("long", 20_000), "2: the line is longer", false},
		{tea, tea, "", "1: the file has no Feature", true},
		{tea, "Tea", "\xc2\xf7", " the file is not UTF-8", false},
		{korean, "시나리오: 한", "시나리요: 한", "4: a mistyped keyword", false},
		{korean, "시나리오: 한", "Scenario: 한", "4: a mistyped keyword", false},
		{korean, "먼저 잔", "먼져 잔", "5: this line is not a step", false},
		{korean, "두 잔\n", "두 잔\n시나리요: 세 잔", "8: this line is not a step", false},
		{korean, "시나리오: 한", "시나리오 개요: 한", "4: the outline has no Examples", false},
		{korean, "# language: ko", "", `2: broken Gherkin: a file with Korean keywords needs "# language: ko"`, false},
	} {
		_, mistakes := feature.Parse("a.feature", []byte(strings.Replace(slip.text, slip.from, slip.to, 1)))
		require.NotEmpty(t, mistakes, slip.want)
		assert.Contains(t, mistakes[0].String(), "a.feature:"+slip.want)
		assert.Equal(t, slip.isStyle, mistakes[0].IsStyle, slip.want)
		assert.Regexp(t, `\p{Hangul}`, mistakes[0].Words.Ko)
	}
}

func TestValidGherkinIsNoMistake(t *testing.T) {
	for _, prose := range []string{
		"When the user gives up, the game ends.\nThen nothing is shown.",
		"Scenario 1: a guest comes\nScenario 2: nobody does",
		"Rules:\n* one\n* two\nExamples:\n* three",
		"In order to rest\nAs a guest\nI want tea\nAnd a chair",
	} {
		parse(t, strings.Replace(tea, "Prose is welcome here.", prose, 1))
	}
	parse(t, strings.Replace(korean, "뜨겁다", "뜨겁다\n만약 식으면 버린다\n예: 녹차\n변경: 없음", 1))
	parse(t, strings.NewReplacer("Given", "*", "Then", "*").Replace(tea))
	parse(t, strings.Replace(tea, "it is <warmth>", "it is <b><warmth></b>", 1))
	parse(t, strings.Replace(tea, "Later\n      Then it is <warmth>", "<warmth>\n      Then it is <b>tea</b>", 1))
}

func TestACallerThatKnowsItsStepsFindsALoneOneInProse(t *testing.T) {
	parsed := parse(t, strings.Replace(tea, "Prose is welcome here.", "Given a tray\nGiven time, tea cools", 1))

	stray := parsed.StraySteps(func(text string) bool { return text == "a tray" })

	require.Len(t, stray, 1)
	assert.Equal(t, 2, stray[0].Place.Line)
}

func TestLoadReadsAFolderInOrderAndGoesOnAfterABrokenFile(t *testing.T) {
	features, mistakes := feature.Load(fstest.MapFS{
		"b/c.feature": {Data: []byte(korean)}, "a.feature": {Data: []byte(tea)},
		"b.feature": {Data: []byte("nonsense")}, ".hidden.feature": {}, "notes.txt": {},
	}, "features")

	assert.ErrorContains(t, mistakes.Err(phrase.Korean), "features/b.feature:1: Gherkin 문법에 맞지 않습니다")
	require.Len(t, features, 2)
	assert.Equal(t, "b/c.feature", features[1].Path)
	assert.Equal(t, "R-03", features[1].Rules[0].ID)
	assert.Equal(t, "features/b/c.feature:3", features[1].Rules[0].Place.String())
}

func TestAFeatureFileWithItsEndingInCapitalsIsNotPassedOver(t *testing.T) {
	_, mistakes := feature.Load(fstest.MapFS{"a.feature": {Data: []byte(tea)}, "b.FEATURE": {}}, "features")
	assert.ErrorContains(t, mistakes.Err(phrase.English), "features/b.FEATURE: write the name's ending as .feature")
}

func TestAFolderWithNoFeatureFileIsAMistake(t *testing.T) {
	_, mistakes := feature.Load(fstest.MapFS{}, "features")
	assert.EqualError(t, mistakes.Err(phrase.English), "features: there is no .feature file in this folder")

	_, mistakes = feature.Load(os.DirFS("nowhere"), "nowhere")
	assert.ErrorContains(t, mistakes.Err(phrase.English), "nowhere: ")
}

func FuzzParse(f *testing.F) {
	f.Add(tea)
	f.Add(korean)
	f.Fuzz(func(t *testing.T, text string) {
		_, mistakes := feature.Parse("a.feature", []byte(text))
		for _, mistake := range mistakes {
			assert.True(t, strings.HasPrefix(mistake.String(), "a.feature:"), mistake)
		}
	})
}

func BenchmarkParse(b *testing.B) {
	for _, scenarios := range []int{5_000, 50_000} {
		text := []byte("Feature: F\nRule: R\n" + strings.Repeat("Scenario: S\nWhen it runs\nThen it ends\n", scenarios))
		b.Run(fmt.Sprint(scenarios), func(b *testing.B) {
			for b.Loop() {
				feature.Parse("a.feature", text)
			}
		})
	}
}
