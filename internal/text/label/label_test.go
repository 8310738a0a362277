package label_test

import (
	"math"
	"testing"

	"github.com/rivo/uniseg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"dari/internal/testkit"
	"dari/internal/text/label"
)

const (
	family   = "👨\u200d👩\u200d👧"
	scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
)

func TestTextsThatLookAlikeCleanToOne(t *testing.T) {
	for _, typed := range []string{
		"김 철수", " 김 철수\t\r\n", "\u3000김 철수\u00a0", "김\u00a0철수", "김\u3000철수", norm.NFD.String("김 철수"),
		"\ufeff김 철수", "김 철\u200b수", "김 철수\u3164", "\u200b 김 철수", "\u202e김 철수\u200e", "김 철\u200d수",
		"\u200c김 철수\ufe0f", "김 철\u00ad수\u2060", "김 철수\U000e0020\U000e007f", "\u200b\t김 철수",
	} {
		cleaned, err := label.Clean(typed)
		require.NoError(t, err)
		assert.Equal(t, "김 철수", cleaned, "%+q", typed)
	}
}

func TestCleaningKeepsWhatShows(t *testing.T) {
	for _, text := range []string{
		"", "a  b", "~", "가힣", "ㅕ", "３", "é", family, scotland, "❤\ufe0f", "1\ufe0f\u20e3", "می\u200cرود",
	} {
		cleaned, err := label.Clean(text)
		require.NoError(t, err)
		assert.Equal(t, text, cleaned)
	}
}

func TestAJoinerThatJoinsNothingIsDropped(t *testing.T) {
	cleaned, err := label.Clean("é\u200d")
	require.NoError(t, err)
	assert.Equal(t, "é", cleaned)
}

func TestBrokenBytesAreRefused(t *testing.T) {
	for _, text := range []string{"\xff", "a\xc3", "철\ufffd"} {
		_, err := label.Clean(text)
		assert.ErrorIs(t, err, label.ErrEncoding, "%+q", text)
	}
}

func TestControlCharactersAreRefusedByName(t *testing.T) {
	for _, control := range "\x00\t\x1b\x1f\x7f\u009b\u2028\u2029" {
		_, err := label.Clean("a" + string(control) + "b")
		assert.Equal(t, &label.ControlError{Rune: control}, err)
	}
	assert.EqualError(t, &label.ControlError{Rune: 0x1b}, "control character U+001B")
}

func TestLengthAndWidth(t *testing.T) {
	for text, want := range map[string][2]int{
		"": {0, 0}, "pobi": {4, 4}, "꽝 a": {3, 4}, family: {1, 2}, "🇰🇷é": {2, 3}, "ㅋ①": {2, 3},
	} {
		assert.Equal(t, want, [2]int{label.Length(text), label.Width(text)}, text)
	}
}

func TestShortenKeepsCharactersWhole(t *testing.T) {
	assert.Equal(t, "가나다", label.Shorten("가나다", 6))
	assert.Equal(t, "가..", label.Shorten("가나다", 5))
	assert.Equal(t, "abc..", label.Shorten("abcdef", 5))
	assert.Equal(t, family+"..", label.Shorten(family+family+family, 4))
}

func TestPrintableSpellsOutWhatATerminalWouldObey(t *testing.T) {
	assert.Equal(t, `철"수\x1b[2J\xff\n\u202e`, label.Printable("철\"수\x1b[2J\xff\n\u202e"))
	assert.Equal(t, "a\\r\n\n    b", label.PrintableLines("a\r\n\n\tb\n"))
}

func TestCleaningTwiceChangesNothing(t *testing.T) {
	tricky := rapid.RuneFrom([]rune("a1 가\u1100\u1161\u11a8\u0301\u212a\u200b\u200d\ufe0f\u20e3\u3164\u00a0👩"))
	testkit.Check(t, func(t *rapid.T) {
		once, err := label.Clean(rapid.StringOf(tricky).Draw(t, "text"))
		require.NoError(t, err)
		twice, err := label.Clean(once)
		require.NoError(t, err)
		assert.Equal(t, once, twice)
		assert.True(t, norm.NFC.IsNormalString(once))
	})
}

func TestTheShortcutForPlainTextAgreesWithUnicode(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[ -~가-힣]*`).Draw(t, "text")
		assert.Equal(t, uniseg.StringWidth(text), label.Width(text))
		assert.Equal(t, uniseg.GraphemeClusterCount(text), label.Length(text))
	})
}

func TestPlainTextIsCleanedWithoutACopy(t *testing.T) {
	assert.Zero(t, testing.AllocsPerRun(1, func() { _, _ = label.Clean("가 ~힣") }))
}

func TestANumberIsDigits(t *testing.T) {
	for text, want := range map[string]int{
		"0": 0, "09": 9, "１０９": 109, "-1": -1, "－５": -5, "18446744073709551619": math.MaxInt,
	} {
		number, err := label.ParseNumber(" " + text + " ")
		require.NoError(t, err)
		assert.Equal(t, want, number)
	}
	for _, text := range []string{
		"", "-", "--1", "1-", "99999999999999999999x", "+3", "3.0", "1안녕2", "/", ":", "／", "：", "٣",
	} {
		_, err := label.ParseNumber(text)
		assert.ErrorIs(t, err, label.ErrNotANumber, text)
	}
}
