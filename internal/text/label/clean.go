// Package label makes typed text safe to compare and to print, and measures it as a reader and a
// terminal do.
package label

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/unicode/rangetable"
)

// ErrEncoding is returned for bytes that are not UTF-8, and for a U+FFFD left by an earlier wrong decoding.
var ErrEncoding = errors.New("text is not UTF-8")

// ControlError is returned for a control character inside a text.
type ControlError struct{ Rune rune }

func (e *ControlError) Error() string { return fmt.Sprintf("control character %U", e.Rune) }

// Clean trims text, drops what is invisible in it and puts it in NFC, so that texts which look
// the same are the same. Tickets are made from its result, so it must never change: every table
// that it uses is that of Unicode 15.0, whatever the toolchain has.
func Clean(text string) (string, error) {
	text = strings.Trim(text, " ")
	if isPlain(text) {
		return text, nil
	}
	if !utf8.ValidString(text) {
		return "", ErrEncoding
	}
	// Dropping a character can expose another, so go on until nothing changes.
	for before := ""; text != before; {
		before, text = text, compose(strings.Trim(dropInvisible(text), whiteSpace))
	}
	return Normalize(text)
}

// Normalize only trims text and puts it in NFC. Like Clean, it refuses what cannot be printed.
func Normalize(text string) (string, error) {
	text = strings.Trim(text, whiteSpace)
	if strings.ContainsRune(text, utf8.RuneError) {
		return "", ErrEncoding
	}
	for _, r := range text {
		if isControl(r) {
			return "", &ControlError{r}
		}
	}
	return compose(text), nil
}

// compose applies NFC as Unicode 15.0 defines it. Later versions give the same result for the characters
// of that version, and every newer character is left unchanged.
func compose(text string) string {
	known, composed, from := rangetable.Assigned("15.0.0"), strings.Builder{}, 0
	for at, r := range text {
		if !isPlainRune(r) && !unicode.Is(known, r) {
			composed.WriteString(norm.NFC.String(text[from:at]) + string(r))
			from = at + utf8.RuneLen(r)
		}
	}
	return composed.String() + norm.NFC.String(text[from:])
}

// isPlain reports whether text is all printable ASCII and composed Hangul, which need no tables.
func isPlain(text string) bool {
	for _, r := range text {
		if !isPlainRune(r) {
			return false
		}
	}
	return true
}

func isPlainRune(r rune) bool { return r >= ' ' && r <= '~' || r >= '가' && r <= '힣' }

func isControl(r rune) bool { return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' }

const (
	// These are the zero-width spaces, the byte order mark, the soft hyphen and the Hangul fillers.
	padding = "\u200b\u2060\u180e\ufeff\u00ad\u115f\u1160\u3164\uffa0"
	joiners = "\u200c\u200d"
	keycap  = "\ufe0f\u20e3"

	bidiControls = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
	spaces       = " \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
	whiteSpace   = spaces + "\t\n\v\f\r\u0085\u2028\u2029"

	brailleBlank = '\u2800' // what people post as an empty line
)

func dropInvisible(text string) string {
	var kept strings.Builder
	last := ' '
	for at, r := range text {
		switch {
		case isPlainRune(r):
		case strings.ContainsRune(padding+bidiControls, r):
			continue
		case isModifier(r) && !takesModifiers(last) && !strings.HasPrefix(text[at:], keycap):
			continue
		case strings.ContainsRune(spaces, r) || r == brailleBlank:
			r = ' '
		}
		kept.WriteRune(r)
		last = r
	}
	return strings.TrimRight(kept.String(), joiners)
}

// Joiners, variation selectors and tags shape emoji and some scripts. Elsewhere they are just invisible.
func isModifier(r rune) bool {
	return strings.ContainsRune(joiners+"\u180b\u180c\u180d\u180f", r) || isWithin(r, selectorsAndTags)
}

func takesModifiers(r rune) bool { return r > unicode.MaxASCII && !isWithin(r, hangul) }

var (
	selectorsAndTags = [][2]rune{{0xfe00, 0xfe0f}, {0xe0020, 0xe007f}, {0xe0100, 0xe01ef}}
	hangul           = [][2]rune{
		{0x1100, 0x11ff}, {0x302e, 0x302f}, {0x3131, 0x318e}, {0x3200, 0x321e}, {0x3260, 0x327e},
		{0xa960, 0xa97c}, {0xac00, 0xd7a3}, {0xd7b0, 0xd7c6}, {0xd7cb, 0xd7fb}, {0xffa0, 0xffbe},
		{0xffc2, 0xffc7}, {0xffca, 0xffcf}, {0xffd2, 0xffd7}, {0xffda, 0xffdc},
	}
)

func isWithin(r rune, ranges [][2]rune) bool {
	return slices.ContainsFunc(ranges, func(ends [2]rune) bool { return r >= ends[0] && r <= ends[1] })
}
