package screen

import (
	"regexp"
	"strconv"
	"strings"
)

// testify prints a column of labels beside its message, and paths of the machine that it ran on.
var (
	trace  = regexp.MustCompile(`(?m)^\t(?:Error Trace|Test): *\t.*\n?(?:\t +\t.*\n)*`)
	labels = regexp.MustCompile(`(?m)^\t(?:Error:|Messages:)? +\t`)
)

// WithoutTrace is a step's message without testify's labels and stack.
func WithoutTrace(message string) string {
	return strings.TrimSpace(labels.ReplaceAllString(trace.ReplaceAllString(message, ""), ""))
}

// Check is one assertion that failed.
type Check struct {
	Message string
	// Compared holds the two sides of an Equal or a Contains, and Rest is what else the message says.
	Compared *Mismatch
	Rest     string
	// IsContains says that Expected should have been a part of Actual, and IsText that both were strings.
	IsContains, IsText bool
}

const (
	quoted = `"(?:[^"\\]|\\.)*"`
	diff   = `(?:\n\nDiff:(?:\n[-+@ ].*)*)?`
)

var (
	// godog lists the failures of one step with bullets, and each of testify's begins with a line end.
	bullet       = regexp.MustCompile(`(?m)^(?:checks failed:\n)?\* ?$`)
	notEqual     = regexp.MustCompile(`(?m)^(?:Not equal: *\n)?expected: (.*)\nactual  : (.*)$` + diff)
	notContained = regexp.MustCompile(`(?m)^(\[\]string\{.*\}|` + quoted + `) does not contain (` + quoted + `)$`)
	listOfLines  = regexp.MustCompile(`^\[\]string\{(?:` + quoted + `(?:, )?)*\}$`)
	quotedLine   = regexp.MustCompile(quoted)
)

// ReadChecks reads a step's message, which may be testify's or any other.
func ReadChecks(message string) (checks []Check) {
	parts := []string{WithoutTrace(message)}
	if strings.Contains(message, "checks failed:\n* ") {
		parts = bullet.Split(parts[0], -1)
	}
	for _, part := range parts {
		if text := strings.TrimSpace(part); text != "" {
			checks = append(checks, readCheck(text))
		}
	}
	return checks
}

func readCheck(message string) Check {
	check := Check{Message: message}
	sides := notEqual.FindStringSubmatch(message)
	if found := notContained.FindStringSubmatch(message); sides == nil && found != nil {
		sides, check.IsContains = []string{found[0], found[2], found[1]}, true
	}
	if sides != nil {
		check.Compared = &Mismatch{Expected: unquote(sides[1]), Actual: unquote(sides[2])}
		check.IsText = check.Compared.Expected != sides[1] && check.Compared.Actual != sides[2]
		check.Rest = strings.TrimSpace(strings.Replace(message, sides[0], "", 1))
	}
	return check
}

func unquote(side string) string {
	if text, err := strconv.Unquote(side); err == nil {
		return text
	}
	return side
}

// AsLines turns a side that is a slice of strings, as Go prints it, back into the screen that it was cut from.
func (m *Mismatch) AsLines() *Mismatch {
	asLines := &Mismatch{Expected: linesOfSlice(m.Expected), Actual: linesOfSlice(m.Actual)}
	if asLines.Expected == asLines.Actual {
		return m
	}
	return asLines
}

func linesOfSlice(side string) string {
	if !listOfLines.MatchString(side) {
		return side
	}
	lines := quotedLine.FindAllString(side, -1)
	for i := range lines {
		lines[i] = unquote(lines[i])
	}
	return strings.Join(lines, "\n")
}
