// Package reading reads a console as a player would: which question is being asked, and what
// a screen says. It ignores blank lines, spacing, colour and any wording that no rule specifies.
package reading

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"dari/internal/harness/screen"
	"dari/internal/harness/vocabulary"
)

// Lines returns the lines that show anything, without escape codes or trailing space.
func Lines(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		line = strings.TrimRightFunc(screen.Plain(line), unicode.IsSpace)
		if line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// Words splits a line at everything but letters and digits.
func Words(line string) []string { return strings.FieldsFunc(line, isBetweenWords) }

func isBetweenWords(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// squeeze keeps only letters and digits, so that spacing and punctuation do not matter.
func squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= '가' && r <= '힣': // most of a screen, and slow to look up
			return r
		case isBetweenWords(r):
			return -1
		}
		return unicode.ToLower(r)
	}, text)
}

// After returns the lines below the first one that contains the phrase, whatever its spacing, or
// all of them if none does.
func After(text, phrase string) (below []string, found bool) {
	lines, wanted := Lines(text), squeeze(phrase)
	at := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(squeeze(line), wanted) })
	return lines[at+1:], at >= 0
}

// UnderHeading returns the lines below one that says the heading and nothing else.
func UnderHeading(text, heading string) (below []string, found bool) {
	lines, wanted := Lines(text), squeeze(heading)
	at := slices.IndexFunc(lines, func(line string) bool { return squeeze(line) == wanted })
	return lines[at+1:], at >= 0
}

// Says reports whether some line contains the phrase, whatever its spacing.
func Says(text, phrase string) bool {
	_, found := After(text, phrase)
	return found
}

// NumberAfter finds the number that follows a caption, as in "total: 2".
func NumberAfter(text, caption string) (digits string, found bool) {
	spaced := strings.Join(strings.Split(squeeze(caption), ""), `\s*`)
	match := regexp.MustCompile(spaced + `[\s:]*(-?\d+)`).FindStringSubmatch(strings.Join(Lines(text), "\n"))
	if match == nil {
		return "", false
	}
	return match[1], true
}

// A runtime may put the exception's type before the message.
var errorMessage = regexp.MustCompile(`^\s*(?:[ -~]*:\s*)?\[ERROR\]`)

// ErrorMessage finds a message that starts with [ERROR].
func ErrorMessage(text string) (message string, found bool) {
	for _, line := range Lines(text) {
		if errorMessage.MatchString(line) {
			return line, true
		}
	}
	return "", false
}

// Complains reports whether the text has an error in any of the usual styles.
func Complains(text string) bool {
	return vocabulary.Output{Out: text}.Complains()
}

var (
	hangul = regexp.MustCompile(`\p{Hangul}`)
	// This matches what is left of Hangul in ASCII, or when its UTF-8 is read as Latin-1.
	lostHangul = regexp.MustCompile(`\?\? \?|\?{3}|[ê-í][^\x00-\x7f]{2}`)
)

// HasHangul reports whether the text contains Hangul.
func HasHangul(text string) bool { return hangul.MatchString(text) }

// IsGarbled reports whether the text looks like Korean in an encoding other than UTF-8. One
// broken character is not enough, since the rest of it may be on its way.
func IsGarbled(text string) bool {
	text = text[:min(len(text), tailBytes)]
	return strings.Count(string([]rune(text)), "\uFFFD") > 3 || !HasHangul(text) && lostHangul.MatchString(text)
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
