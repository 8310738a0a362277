package label

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Length counts what a reader sees as characters: a family emoji is one.
func Length(text string) int {
	if isPlain(text) {
		return utf8.RuneCountInString(text)
	}
	return uniseg.GraphemeClusterCount(text)
}

// Width counts terminal cells, the same in every locale.
func Width(text string) int {
	if isPlain(text) {
		// A syllable is three bytes, one rune and two cells.
		return (len(text) + utf8.RuneCountInString(text)) / 2
	}
	return uniseg.StringWidth(text)
}

// Shorten cuts text to at most width cells, the last two of which are then "..". ansi.Truncate counts
// cells differently from Width, in Devanagari for example, and would leave a column ragged.
func Shorten(text string, width int) string {
	const more = ".."
	fitting, used := 0, 0
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		used += characters.Width()
		if used > width {
			return text[:fitting] + more
		}
		if used <= width-len(more) {
			_, fitting = characters.Positions()
		}
	}
	return text
}

// Printable replaces whatever a terminal might interpret, or could not show, with a Go escape such as \x1b.
func Printable(text string) string {
	var shown strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		piece := text[:size]
		if r == utf8.RuneError || isControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			piece = strings.Trim(strconv.QuoteToASCII(piece), `"`)
		}
		shown.WriteString(piece)
		text = text[size:]
	}
	return shown.String()
}

// PrintableLines is like Printable, but keeps line ends and turns tabs into spaces. It drops the last line end.
func PrintableLines(text string) string {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	for i, line := range lines {
		lines[i] = Printable(strings.ReplaceAll(line, "\t", "    "))
	}
	return strings.Join(lines, "\n")
}
