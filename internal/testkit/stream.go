package testkit

import (
	"io"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
)

// Endless returns a reader that repeats a text for ever.
func Endless(text string) io.Reader { return &endless{text: strings.Repeat(text, 1+4096/len(text))} }

type endless struct {
	text string
	at   int
}

func (e *endless) Read(into []byte) (int, error) {
	size := copy(into, e.text[e.at:])
	e.at = (e.at + size) % len(e.text)
	return size, nil
}

// AssertPrintable fails if a text has a broken byte, or any control character but the newline.
func AssertPrintable(t *testing.T, text string) {
	t.Helper()
	isRaw := func(r rune) bool { return r == utf8.RuneError || r != '\n' && unicode.IsControl(r) }
	assert.False(t, strings.ContainsFunc(text, isRaw), "%q", text)
}

// HangulNames returns the given number of lines, each a different name of three syllables.
func HangulNames(count int) string {
	const choices, stride = 101, 109
	var list strings.Builder
	for i := range rune(count) {
		for _, choice := range [...]rune{i % choices, i / choices % choices, i / choices / choices} {
			list.WriteRune('가' + choice*stride)
		}
		list.WriteByte('\n')
	}
	return list.String()
}
