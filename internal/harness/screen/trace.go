package screen

import (
	"regexp"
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
