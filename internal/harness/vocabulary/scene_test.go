package vocabulary_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
	"dari/internal/harness/vocabulary"
)

func actions(t *testing.T, text, docString string) []vocabulary.Step {
	steps, err := new(vocabulary.Scenario).Next(vocabulary.Written{Text: text, DocString: &docString})
	require.NoError(t, err)
	return steps
}

func TestTheSceneIsSetInAnyOrderAndTheLastDateOrFileCounts(t *testing.T) {
	var scenario vocabulary.Scenario
	for _, written := range []vocabulary.Written{
		{Text: "today is 2020-01-01"}, {Text: "a shuffle puts a, b first"}, {Text: "later draws are random"},
		{Text: `the file "./data/a.csv" holds:`, DocString: new("old")}, {Text: "chance draws 4"},
		{Text: `파일 "data/a.csv"의 내용은 다음과 같다:`, DocString: new("new")},
		{Text: "a shuffle puts c first"}, {Text: "today is 2024-12-13 08:05"},
	} {
		toDo, err := scenario.Next(written)
		require.NoError(t, err)
		assert.Empty(t, toDo)
	}

	assert.Equal(t, map[string]string{"data/a.csv": "new\n"}, scenario.Scene.Files)
	assert.Equal(t, map[string]string{
		"KATA_DRAWS": "4", "KATA_SHUFFLES": "a,b;c", "KATA_SEED": "20241213", "KATA_NOW": "2024-12-13T08:05:00",
	}, scenario.Scene.Variables())
}

func TestLinesAreFoundWholeAndInOrderWhateverTheirSpacing(t *testing.T) {
	step := actions(t, "it shows these lines:", "콜라  3\n\n  Total: 4")[0]
	for out, isMet := range map[string]bool{
		"콜라 3\nTotal: 4\n":                  true,
		"콜라\t\t3 \r\nother\r\n Total:  4":   true,
		"\x1b[1m콜라 3\x1b[m\n\n\nTotal: 4\n": true,
		"콜라 3\nTotal: 40\n":                 false,
		"콜라3\nTotal: 4\n":                   false,
		"Total: 4\n콜라 3\n":                  false,
	} {
		assert.Equal(t, isMet, step.IsMetBy(vocabulary.Output{Out: out}), "%q", out)
	}
	assert.False(t, step.IsMetBy(vocabulary.Output{Err: "콜라 3\nTotal: 4\n"}), "standard error does not count")
}

func TestTheFirstMissingLineIsSetBesideTheNearest(t *testing.T) {
	step := actions(t, "it shows these lines:", "Items\nTotal: 4\nBye")[0]

	missing := step.Missing(vocabulary.Output{Out: "Items\ncola\nTotal: 40\nBye\n"})

	assert.Equal(t, &screen.Missing{Wanted: "Total: 4", Nearest: "Total: 40"}, missing)
	assert.EqualError(t, missing, "- Total: 4\n+ Total: 40")
}

func TestADialogueIsItsAnswersAndTheScreensBetweenThem(t *testing.T) {
	assert.Equal(t, []vocabulary.Step{
		{Kind: vocabulary.ShowsLines, Lines: []string{"Hello", "Name?"}},
		{Kind: vocabulary.Types, Text: " a,  b"},
		{Kind: vocabulary.Types, Text: ""},
		{Kind: vocabulary.ShowsLines, Lines: []string{">>> done"}},
	}, actions(t, "다음과 같이 진행된다:", "Hello\n\nName?\n>  a,  b\n\n>\n>>> done"))
}

func TestAnAnswerThatIsTypedOnlyIfAskedIsOptional(t *testing.T) {
	steps, err := new(vocabulary.Scenario).Next(vocabulary.Written{Text: `if asked, the user types "3"`})

	require.NoError(t, err)
	assert.Equal(t, []vocabulary.Step{{Kind: vocabulary.Types, Text: "3", IsOptional: true}}, steps)
}

func TestAStepThatLooksLikeAListOfTextsGetsAWarning(t *testing.T) {
	for step, doubts := range map[string]int{
		`"[ERROR]", "Exception"이 나오지 않는다`: 1, `it shows "a" and "b"`: 1, `"a"와 "b"가 나온다`: 1,
		`it shows "say "hi" now"`: 0, `it shows "a, b"`: 0,
	} {
		written, mistakes := feature.Parse("a.feature", []byte("Feature: F\nScenario: S\nThen "+step))
		require.Empty(t, mistakes)
		assert.Len(t, vocabulary.Doubts([]feature.Feature{written}), doubts, step)
	}
}
