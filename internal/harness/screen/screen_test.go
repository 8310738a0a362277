package screen_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"dari/internal/harness/screen"
	"dari/internal/testkit"
	"dari/internal/text/phrase"
)

func TestTheSameScreensDoNotDiffer(t *testing.T) {
	assert.NoError(t, screen.Compare("a\nb", "a\nb"))
}

func TestAMismatchMarksTheLinesThatDiffer(t *testing.T) {
	err := screen.Compare("1\n2\n3\n4\n성공\n횟수: 3\n", "1\n2\n3\n4\n성공\n횟수: 5")

	assert.EqualError(t, err, `The screen differs (- expected, + actual):
  (2 more lines)
  3
  4
  성공
- 횟수: 3
- (a blank line)
+ 횟수: 5`)
}

func TestADoubledPartIsMarkedAfterTheFirst(t *testing.T) {
	err := screen.Compare("map\nend\nmap\ncount", "map\nend\nmap\ncount\nend\nmap\ncount")

	assert.ErrorContains(t, err, "  count\n+ end\n+ map\n+ count")
}

func TestADifferenceThatIsHardToSeeIsSpelledOut(t *testing.T) {
	for actual, want := range map[string]string{
		"x\n하 :\u00a0a": "+ 하 :\\u00a0a\n" +
			"In line 2, character 4 should be U+0020 (space), but is U+00A0 (no-break space).",
		"x\n하 :\ta": "+ 하 :\\ta\n" +
			"In line 2, character 4 should be U+0020 (space), but is U+0009 (tab).",
		"x\n하 : a  ": "+ 하 : a··\n" +
			"In line 2, character 6 should be U+000A (end of line), but is U+0020 (space).",
		"x\n하 ： a":              "should be U+003A (:), but is U+FF1A (：).",
		"x\n\u1112\u1161 : a":   "should be U+D558 (하), but is U+1112 (decomposed Hangul, NFD).",
		"x\n\x1b[1m하 : a\x1b[m": `+ \x1b[1m하 : a\x1b[m`,
	} {
		assert.ErrorContains(t, screen.Compare("x\n하 : a", actual), want)
	}
}

func TestALongLineIsShownWhereItDiffers(t *testing.T) {
	long := strings.Repeat("-", 1000)

	err := screen.Compare(long+"A"+long, long+"B"+long)

	assert.Regexp(t, `\n- …-{79}A-{80}…\n\+ …-{79}B-{80}…$`, err.Error())
}

func TestAnyMismatchHoldsBothScreensAndIsShownBriefly(t *testing.T) {
	lines := rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b", "c", "d ", "\x1b"}), 0, 80)
	testkit.Check(t, func(t *rapid.T) {
		expected, actual := lines.Draw(t, "expected"), lines.Draw(t, "actual")
		mismatch := screen.Mismatch{Expected: strings.Join(expected, "\n"), Actual: strings.Join(actual, "\n")}
		without := func(mark screen.Mark) string {
			var texts []string
			for _, line := range mismatch.Lines() {
				if line.Mark != mark {
					texts = append(texts, line.Text)
				}
			}
			return strings.Join(texts, "\n")
		}
		assert.Equal(t, strings.Join(expected, "\n"), without(screen.OnlyActual))
		assert.Equal(t, strings.Join(actual, "\n"), without(screen.OnlyExpected))
		assert.Less(t, strings.Count(mismatch.Error(), "\n"), 17)
		assert.NotContains(t, mismatch.Error(), "\x1b")
	})
}

func TestAMismatchCanBeToldInKorean(t *testing.T) {
	mismatch := screen.Mismatch{Expected: "1\n2\n3\n4\na b\n", Actual: "1\n2\n3\n4\na\tb"}

	assert.Equal(t, `화면이 다릅니다 (- 기대, + 실제):
  (1줄 생략)
  2
  3
  4
- a b
- (빈 줄)
+ a\tb
5번째 줄의 2번째 글자가 다릅니다. 기대: U+0020 (공백), 실제: U+0009 (탭)`, mismatch.In(phrase.Korean))
}
