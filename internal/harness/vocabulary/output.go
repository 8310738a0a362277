package vocabulary

import (
	"strings"

	"dari/internal/harness/screen"
)

// Output is one screen: what a program has printed since the user last typed, and whether it has
// ended since.
type Output struct {
	Out, Err string
	Ended    bool
	Status   int
}

func (o Output) hasFailed() bool { return o.Ended && o.Status != 0 }

// Visible is the text that a user sees: both streams, each on lines of its own, without colour.
func (o Output) Visible() string {
	out, err := screen.Plain(o.Out), screen.Plain(o.Err)
	if out != "" && err != "" && !strings.HasSuffix(out, "\n") {
		out += "\n"
	}
	return out + err
}

// exact is standard output without colour, the spaces at the ends of lines, or the last line end.
func (o Output) exact() string { return strings.TrimSuffix(trimLineEnds(screen.Plain(o.Out)), "\n") }

func trimLineEnds(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\r")
	}
	return strings.Join(lines, "\n")
}

// wholeLines drops blank lines and the spaces at the ends of lines, and makes each run of spaces one.
func wholeLines(text string) (lines []string) {
	for line := range strings.SplitSeq(text, "\n") {
		words := strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == '\t' || r == '\r' })
		if len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return lines
}
