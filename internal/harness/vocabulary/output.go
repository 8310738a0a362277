package vocabulary

import (
	"strings"

	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
)

// Output is one screen: what a program has printed since the user last typed, and whether it has
// ended since.
type Output struct {
	Out, Err string
	Ended    bool
	Status   int
}

// IsMetBy reports whether the output is what the step expects. Call it once the program waits for
// input or has ended. A step that expects nothing is always met.
func (s Step) IsMetBy(output Output) bool {
	switch s.Kind {
	case Shows:
		return strings.Contains(output.Visible(), s.Text)
	case DoesNotShow:
		return !strings.Contains(output.Visible(), s.Text)
	case ShowsMatch:
		// Nobody sees the spaces at the end of a line, so a pattern may have them or leave them out.
		visible := output.Visible()
		return s.Pattern.MatchString(visible) || s.Pattern.MatchString(trimLineEnds(visible))
	case ShowsLines:
		missing, _ := s.findLines(output)
		return missing == ""
	case ShowsExactly:
		return output.Exact() == s.Text
	case Waits:
		return !output.Ended
	case Ends:
		return output.Ended
	case EndsWithStatus:
		return output.Ended && output.Status == s.Status
	case EndsInFailure:
		return output.Ended && output.Status != 0
	}
	return true
}

// findLines returns the first of the step's lines that is not on the screen, and the printed lines
// that the earlier ones have not matched.
func (s Step) findLines(output Output) (missing string, others []string) {
	wanted := s.Lines
	for _, line := range wholeLines(screen.Plain(output.Out)) {
		if line != wanted[0] {
			others = append(others, line)
			continue
		}
		wanted = wanted[1:]
		if len(wanted) == 0 {
			return "", others
		}
	}
	return wanted[0], others
}

// Missing sets what an unmet Shows or ShowsLines step wants beside the nearest line that was printed.
// The two are equal if the line was printed too early.
func (s Step) Missing(output Output) *screen.Missing {
	wanted, printed := s.Text, strings.FieldsFunc(output.Visible(), func(r rune) bool { return r == '\n' })
	if s.Kind == ShowsLines {
		wanted, printed = s.findLines(output)
	}
	missing := &screen.Missing{Wanted: wanted}
	if at := screen.Nearest(printed, wanted); at >= 0 {
		missing.Nearest = printed[at]
	}
	return missing
}

// Introduce says what the two marked lines of a Missing are.
func Introduce(missing *screen.Missing) phrase.Phrase {
	if missing.Wanted == missing.Nearest {
		return phrase.New("이 줄(-)이 출력되기는 했지만(+) 순서가 다릅니다:", "This line (-) was printed (+), but out of order:")
	}
	return phrase.New("출력에서 찾지 못한 내용(-)과 가장 비슷한 줄(+):",
		"What was not found (-), and the nearest line that was printed (+):")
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

// Visible is the text that a user sees: both streams, each on lines of its own, without colour.
func (o Output) Visible() string {
	out, err := screen.Plain(o.Out), screen.Plain(o.Err)
	if out != "" && err != "" && !strings.HasSuffix(out, "\n") {
		out += "\n"
	}
	return out + err
}

// Exact is what ShowsExactly compares with its Text: standard output without colour, the spaces at
// the ends of lines, or the last line end.
func (o Output) Exact() string { return strings.TrimSuffix(trimLineEnds(screen.Plain(o.Out)), "\n") }

func trimLineEnds(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\r")
	}
	return strings.Join(lines, "\n")
}
