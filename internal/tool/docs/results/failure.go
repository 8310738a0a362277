package results

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"dari/internal/harness/screen"
)

// testify prints a column of labels beside its message, and paths of the machine that it ran on.
var (
	trace  = regexp.MustCompile(`(?m)^\t(?:Error Trace|Test): *\t.*\n?(?:\t +\t.*\n)*`)
	labels = regexp.MustCompile(`(?m)^\t(?:Error:|Messages:)? +\t`)
)

func withoutTrace(message string) string {
	return strings.TrimSpace(labels.ReplaceAllString(trace.ReplaceAllString(message, ""), ""))
}

const quoted = `"(?:[^"\\]|\\.)*"`

// What testify says when Equal fails, and when Contains fails on a text or on its lines.
var (
	notEqual     = regexp.MustCompile(`(?m)^(?:Not equal: *\n)?expected: (.*)\nactual  : (.*)$(?:\n\nDiff:(?:\n[-+@ ].*)*)?`)
	notContained = regexp.MustCompile(`(?m)^(\[\]string\{.*\}|` + quoted + `) does not contain (` + quoted + `)$`)
	listOfLines  = regexp.MustCompile(`^\[\]string\{(?:` + quoted + `(?:, )?)*\}$`)
	quotedLine   = regexp.MustCompile(quoted)
)

func findMismatch(message string) *screen.Mismatch {
	if sides := notEqual.FindStringSubmatch(message); sides != nil {
		return &screen.Mismatch{Expected: unquote(sides[1]), Actual: unquote(sides[2])}
	}
	return nil
}

func unquote(side string) string {
	if text, err := strconv.Unquote(side); err == nil {
		return text
	}
	return side
}

// Explain returns the two screens that a failure compares, if it does, and what else its message says.
func (f *Failure) Explain() (screens *screen.Mismatch, rest string) {
	screens, rest = cmp.Or(f.Mismatch, findMismatch(f.Message)), f.Message
	if sides := notContained.FindStringSubmatch(rest); screens == nil && sides != nil {
		screens = &screen.Mismatch{Expected: unquote(sides[2]), Actual: unquote(sides[1])}
		rest = strings.Replace(rest, sides[0], "The actual text does not contain the expected text.", 1)
	}
	if screens == nil || screens.Expected == screens.Actual {
		return nil, f.Message
	}
	rest = notEqual.ReplaceAllString(strings.Replace(rest, screens.Error(), "", 1), "")
	if asLines := (screen.Mismatch{Expected: linesOf(screens.Expected), Actual: linesOf(screens.Actual)}); asLines.Expected != asLines.Actual {
		screens = &asLines
	}
	return screens, strings.TrimSpace(rest)
}

// linesOf turns a slice of strings, as Go prints it, back into the screen that it was cut from.
func linesOf(side string) string {
	if !listOfLines.MatchString(side) {
		return side
	}
	lines := quotedLine.FindAllString(side, -1)
	for i := range lines {
		lines[i] = unquote(lines[i])
	}
	return strings.Join(lines, "\n")
}
