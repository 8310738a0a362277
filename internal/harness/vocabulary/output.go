package vocabulary

import (
	"regexp"
	"strings"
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

// Visible is the text that a user sees: both streams, each on lines of its own, without colour.
func (o Output) Visible() string {
	out, err := plain(o.Out), plain(o.Err)
	if out != "" && err != "" && !strings.HasSuffix(out, "\n") {
		out += "\n"
	}
	return out + err
}

// Exact is what ShowsExactly compares with its Text: standard output without colour, the spaces at
// the ends of lines, or the last line end.
func (o Output) Exact() string { return strings.TrimSuffix(trimLineEnds(plain(o.Out)), "\n") }

// DrawsVariable is the environment variable that holds the scripted draws, with commas between them.
const DrawsVariable = "KATA_DRAWS"

// DrawFault finds the line with which a program halts when it cannot be given a scripted draw. That
// line fails a scenario, whatever its steps say.
func (o Output) DrawFault() (line string, found bool) {
	const prefix = DrawsVariable + ":"
	_, rest, found := strings.Cut("\n"+o.Err, "\n"+prefix)
	if !found && o.Status != 0 {
		// The program may have left a line of its own unfinished.
		_, rest, found = strings.Cut(o.Err, prefix)
	}
	if !found {
		return "", false
	}
	rest, _, _ = strings.Cut(rest, "\n")
	return prefix + strings.TrimRight(rest, "\r"), true
}

// The escape sequences of ECMA-48: control sequences, control strings and the short ones.
var escapes = regexp.MustCompile(`\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\a\x1b]*(?:\a|\x1b\\)|[ -/]*[0-~])`)

func plain(text string) string {
	return strings.ReplaceAll(escapes.ReplaceAllString(text, ""), "\r\n", "\n")
}

func trimLineEnds(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\r")
	}
	return strings.Join(lines, "\n")
}
