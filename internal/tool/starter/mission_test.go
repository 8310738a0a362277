package starter_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/text/phrase"
	"dari/internal/tool/starter"
)

func TestAModuleSpeaksItsLanguageAndBearsItsTitle(t *testing.T) {
	korean, err := starter.Mission{Title: "로또 {{kata}}", Lang: phrase.Korean}.Files()
	require.NoError(t, err)
	assert.Equal(t, "# 로또 {{kata}}\n", korean["features/README.md"])
	assert.Regexp(t, `^# 로또 \{\{kata\}\}\n\n규칙은 .*\[English\]\(README.en.md\)`, korean["README.md"])
	assert.Contains(t, korean["README.en.md"], "[한국어](README.md)")
	assert.Contains(t, korean["Makefile"], "kata check --features features --lang ko $(FLAGS)")

	english, err := starter.Blank(phrase.English)
	require.NoError(t, err)
	assert.Contains(t, english["README.md"], "[한국어](README.ko.md)")
	assert.Contains(t, english["Makefile"], "kata check --features features $(FLAGS)")
}

func TestAMissionsReadmeShowsItsOwnGameStepsAndFirstRule(t *testing.T) {
	files, err := starter.Mission{Title: "Tea", FirstTest: "assert.True(t, IsHot(90))", Features: map[string]string{
		"0.feature": `Feature: Tea
  It brews tea.

  @T-09 @sample
  Rule: A whole game
    Scenario: Green tea
      Given the file "data/teas.csv" holds:
        """
        green,80
        """
      Then the game goes like this:
        """
        Which tea?
        > green
        """`,
		"1.feature": "Feature: Heat\n@T-01\nRule: R\nScenario: S\nWhen the user types \"green\"\nThen it says \"80\"",
	}}.Files()

	require.NoError(t, err)
	readme := files["README.md"]
	assert.Contains(t, readme, "\nIt brews tea.\n\n```text\nWhich tea?\n> green\n```\n")
	assert.Contains(t, readme, "```gherkin\nWhen the user types \"green\"\nThen it says \"80\"\n```")
	assert.Contains(t, readme, "-godog.tags=@T-01")
	assert.Contains(t, readme, "\tassert.True(t, IsHot(90))\n")
	assert.Equal(t, "green,80\n", files["data/teas.csv"], "so that go run . has something to read")
}
