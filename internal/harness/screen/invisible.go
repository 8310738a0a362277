package screen

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"dari/internal/text/phrase"
)

// Difference is the first character at which two screens differ.
type Difference struct {
	Line, Column int // from 1, in characters
	// IsHardToSee says that a reader may not notice it: for example, a kind of space or a look-alike letter.
	IsHardToSee bool
	// Sentence tells a reader the place, and spells out the character on each screen.
	Sentence phrase.Phrase
}

// FirstDifference returns the first character at which the two screens differ.
func (m *Mismatch) FirstDifference() Difference {
	same := 0
	for same < min(len(m.Expected), len(m.Actual)) && m.Expected[same] == m.Actual[same] {
		same++
	}
	for same > 0 && same < len(m.Expected) && !utf8.RuneStart(m.Expected[same]) {
		same--
	}
	before := m.Expected[:same]
	expected, actual := firstOf(m.Expected[same:]), firstOf(m.Actual[same:])
	expectedLine, _, _ := strings.Cut(m.Expected[same:], "\n")
	actualLine, _, _ := strings.Cut(m.Actual[same:], "\n")
	withoutSpaces := func(text string) string { return strings.ReplaceAll(text, " ", "") }
	line := strings.Count(before, "\n") + 1
	column := utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:]) + 1
	sentence := phrase.New(
		"%d번째 줄의 %d번째 글자가 다릅니다. 기대: %s, 실제: %s",
		"In line %d, character %d should be %s, but is %s.")
	return Difference{
		Line: line, Column: column,
		Sentence: sentence.With(line, column, Spell(expected), Spell(actual)),
		IsHardToSee: !isPlain(expected) || !isPlain(actual) ||
			expectedLine != actualLine && withoutSpaces(expectedLine) == withoutSpaces(actualLine),
	}
}

// The end of a screen is the end of its last line.
func firstOf(text string) rune {
	first, _ := utf8.DecodeRuneInString(text + "\n")
	return first
}

func isPlain(r rune) bool { return r == '\n' || ' ' <= r && r <= '~' || '가' <= r && r <= '힣' }

var names = map[rune]phrase.Phrase{
	' ':            phrase.New("공백", "space"),
	'\t':           phrase.New("탭", "tab"),
	'\r':           phrase.New("캐리지 리턴", "carriage return"),
	'\n':           phrase.New("줄 끝", "end of line"),
	'\x1b':         phrase.New("이스케이프", "escape"),
	'\u00a0':       phrase.New("줄 바꿈 없는 공백", "no-break space"),
	'\u200b':       phrase.New("폭 없는 공백", "zero-width space"),
	'\u3000':       phrase.New("전각 공백", "ideographic space"),
	'\u3164':       phrase.New("한글 채움 문자", "Hangul filler"),
	'\ufeff':       phrase.New("BOM", "byte order mark"),
	utf8.RuneError: phrase.New("UTF-8이 아님", "not UTF-8"),
}

// Spell spells out a character, such as "U+00A0 (no-break space)".
func Spell(r rune) phrase.Phrase {
	name, isNamed := names[r]
	switch {
	case isNamed:
	case '\u1100' <= r && r <= '\u11ff':
		name = phrase.New("자모가 분리된 한글, NFD", "decomposed Hangul, NFD")
	case unicode.IsPrint(r):
		name = phrase.New(string(r), string(r))
	default:
		return phrase.New("%U", "%U").With(r)
	}
	return phrase.New("%U (%s)", "%U (%s)").With(r, name)
}

// Show makes a line safe to print: invisible and control characters become Go escapes, and a
// space at the end becomes a dot. A long line is cut to the part around the column.
func Show(line string, column int) string {
	const most = 160
	trimmed := strings.TrimRight(line, " ")
	characters := []rune(trimmed + strings.Repeat("·", len(line)-len(trimmed)))
	from := max(0, min(column-most/2, len(characters)-most))
	to := min(len(characters), from+most)
	shown := Escape(string(characters[from:to]))
	if from > 0 {
		shown = "…" + shown
	}
	if to < len(characters) {
		shown += "…"
	}
	return shown
}

// Escape writes invisible and control characters as Go does.
func Escape(line string) string {
	quoted := strconv.Quote(line)
	return strings.NewReplacer(`\\`, `\`, `\"`, `"`).Replace(quoted[1 : len(quoted)-1])
}
