package screen

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Difference is the first character at which two screens differ.
type Difference struct {
	Line, Column int // from 1, in characters
	// Expected and Actual name the character on each screen, such as "U+00A0 (no-break space)".
	Expected, Actual string
	// IsHardToSee says that a reader may not notice it: for example, a kind of space or a look-alike letter.
	IsHardToSee bool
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
	return Difference{
		Line:     strings.Count(before, "\n") + 1,
		Column:   utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:]) + 1,
		Expected: Name(expected), Actual: Name(actual),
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

var names = map[rune]string{
	' ': "space", '\t': "tab", '\r': "carriage return", '\n': "end of line", '\x1b': "escape",
	'\u00a0': "no-break space", '\u200b': "zero-width space", '\u3000': "ideographic space",
	'\u3164': "Hangul filler", '\ufeff': "byte order mark", utf8.RuneError: "not UTF-8",
}

// Name spells out a character, such as "U+00A0 (no-break space)".
func Name(r rune) string {
	switch {
	case names[r] != "":
		return fmt.Sprintf("%U (%s)", r, names[r])
	case '\u1100' <= r && r <= '\u11ff':
		return fmt.Sprintf("%U (decomposed Hangul, NFD)", r)
	case unicode.IsPrint(r):
		return fmt.Sprintf("%U (%c)", r, r)
	}
	return fmt.Sprintf("%U", r)
}

// Show makes a line safe to print: invisible and control characters become Go escapes, and a
// space at the end becomes a dot. A long line is cut to the part around the column.
func Show(line string, column int) string {
	const most = 160
	trimmed := strings.TrimRight(line, " ")
	characters := []rune(trimmed + strings.Repeat("·", len(line)-len(trimmed)))
	from := max(0, min(column-most/2, len(characters)-most))
	to := min(len(characters), from+most)
	var shown strings.Builder
	if from > 0 {
		shown.WriteString("…")
	}
	for _, r := range characters[from:to] {
		if unicode.IsPrint(r) {
			shown.WriteRune(r)
		} else {
			shown.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	if to < len(characters) {
		shown.WriteString("…")
	}
	return shown.String()
}
