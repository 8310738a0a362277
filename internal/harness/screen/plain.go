package screen

import (
	"regexp"
	"strings"
)

// The escape sequences of ECMA-48: control sequences, control strings and the short ones.
var escapes = regexp.MustCompile(`\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\a\x1b]*(?:\a|\x1b\\)|[ -/]*[0-~])`)

// Plain drops colour and the other escape codes, and ends lines with LF alone.
func Plain(text string) string {
	if strings.Contains(text, "\x1b") {
		text = escapes.ReplaceAllString(text, "")
	}
	return strings.ReplaceAll(text, "\r\n", "\n")
}
