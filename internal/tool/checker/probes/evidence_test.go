package probes_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/text/phrase"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/probes/ladder"
	"dari/internal/tool/checker/reading"
	"dari/internal/tool/transcript"
)

func evidence(t *testing.T, game, id string, switches ...string) *check.Evidence {
	c := sampleCheck(game, switches...)
	c.Only = []string{id}
	found := verdictOn(run(t, c), id).Evidence
	require.NotNil(t, found, "%s is not broken", id)
	return found
}

func rows(text string) int {
	return len(slices.DeleteFunc(reading.Lines(text), func(line string) bool { return !ladder.IsLadderRow(line) }))
}

func TestAProgramThatCannotBeReadIsToldWhyAfterOneStart(t *testing.T) {
	for fault, cause := range map[string]string{
		"CP949": "not UTF-8", "ASCII": "not UTF-8", "only stderr": "standard error", "loops at 다리의": "an endless loop",
		"ends at 다리의": "ended with status 0",
	} {
		c := sampleCheck("bridge", fault)
		assert.Contains(t, verdictOn(run(t, c), "B-01").Actual, cause)
		assert.Equal(t, 1, starts(c))
	}
}

func TestActualKeepsTheBlankLineThatBrokeTheRule(t *testing.T) {
	assert.Equal(t, "[ERROR] 안 됩니다.\n\n최대 사다리 높이는 몇 개인가요?", evidence(t, "ladder", "C-01", "blank line at 최대").Actual)
}

func TestALadderIsShownWholeAndOnce(t *testing.T) {
	for _, c := range []struct {
		game, id, fault string
		rows            int
	}{
		{"ladder", "L-14", "ignores the last row", 10},
		{"ladder", "L-12", "one row for all", 10},
		{"ladder", "L-09", "spare results", 5},
		{"numbered", "N-06", "touching rungs", 30},
	} {
		for _, habit := range []string{"", "loose spacing"} {
			found := evidence(t, c.game, c.id, c.fault, habit)
			assert.Equal(t, c.rows, rows(found.Console), found.Console)
			assert.InDelta(t, c.rows, rows(check.Report{}.Explain(found)), 1, "one row may be quoted")
		}
	}
}

func TestTheCheckerStopsTypingAfterAnUnexpectedRefusal(t *testing.T) {
	found := evidence(t, "ladder", "L-04", "no spaces")
	assert.Equal(t, 1, strings.Count(found.Console, "\n> "), found.Console)
	assert.Equal(t, "the answer to be accepted, and then: 실행 결과를 입력하세요.", found.Expected)
}

func TestLineEndsAreBlamedOnlyWhenTheyAreTheCause(t *testing.T) {
	found := evidence(t, "ladder", "C-03", "keeps CR")
	assert.Equal(t, "Answers with CRLF line ends", found.Scenario)
	assert.Contains(t, found.Console, "(each answer ends in CRLF)")
	amongOthers := evidence(t, "ladder", "C-03", "keeps CR", "max-height=9", "one player", "long names")
	assert.Equal(t, found.Scenario, amongOthers.Scenario)
	for _, fault := range []string{"no lookup", "goes on after all", "height before results", "no symbols in results"} {
		assert.NotContains(t, evidence(t, "ladder", "C-03", fault).Scenario, "CRLF", fault)
	}
}

func TestAFailureIsToldInKorean(t *testing.T) {
	c := sampleCheck("bridge", "no X")
	c.Lang, c.Next = phrase.Korean, true
	text := run(t, c).NextText()
	assert.True(t, strings.HasPrefix(text, "B-05  밟은 칸이"), text)
	assert.Contains(t, text, "줄 끝에 X 표시")
	assert.NotRegexp(t, `[a-z]{2}`, text)
}

func TestTheLinesLeftOutAreCountedInTheReadersLanguage(t *testing.T) {
	assert.Equal(t, "a\n(3 lines left out)\ne", transcript.Abridge("a\nb\nc\nd\ne\n", 1, 1, phrase.English))
	assert.Equal(t, "a\n(3줄 생략)\ne", transcript.Abridge("a\nb\nc\nd\ne\n", 1, 1, phrase.Korean))
}

func TestAHintIsTheCaseThatFailed(t *testing.T) {
	c := sampleCheck("ladder", "max-players=99")
	c.Only = []string{"L-05"}
	assert.Equal(t, "When there are 100 names\nThen the game draws the ladder", verdictOn(run(t, c), "L-05").Hint)
	c.Lang = phrase.Korean
	assert.Equal(t, "만약 이름을 100개 입력한다\n그러면 사다리를 그린다", verdictOn(run(t, c), "L-05").Hint)
}

func TestAProgramThatWaitsWithoutAKnownPromptIsToldThePrompts(t *testing.T) {
	assert.Equal(t, "one of these questions\n  참여자 수를 입력해주세요.\n  사다리 높이를 입력해주세요.\n  몇 번째 사다리를 탈지 입력해주세요.",
		evidence(t, "numbered", "N-01", "hangs at 참여자").Expected)
}

func TestACrashInPlaceOfARefusalIsToldWhyItIsNone(t *testing.T) {
	assert.Equal(t, []string{"The program crashed by accident, which is no refusal. Check the answer before you use it, and show a message or throw an exception of your own."},
		evidence(t, "numbered", "N-01", "stumbles over one player").Notes)
	assert.Empty(t, evidence(t, "numbered", "N-01", "one player").Notes)
}
