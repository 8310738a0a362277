// Package label makes typed text safe to compare and to print, and measures it as a reader and a
// terminal do.
package label

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// ErrEncoding is for bytes that are not UTF-8, and for the U+FFFD that an earlier misreading left.
var ErrEncoding = errors.New("text is not UTF-8")

// ControlError is for a control character inside a text.
type ControlError struct{ Rune rune }

func (e *ControlError) Error() string { return fmt.Sprintf("control character %U", e.Rune) }

// Clean trims text, drops what is invisible in it and puts it in NFC, so that texts which look
// the same are the same. Tickets are made from its result: it must never change.
func Clean(text string) (string, error) {
	if text = TrimASCII(text); isPlain(text) {
		return text, nil
	}
	if !utf8.ValidString(text) {
		return "", ErrEncoding
	}
	// Dropping a character can expose another, so go on until nothing changes.
	for before := ""; text != before; {
		before, text = text, norm.NFC.String(strings.TrimSpace(dropInvisible(text)))
	}
	return Normalize(text)
}

// Normalize only trims text and puts it in NFC. Like Clean, it refuses what cannot be printed.
func Normalize(text string) (string, error) {
	text = strings.TrimSpace(text)
	if strings.ContainsRune(text, utf8.RuneError) {
		return "", ErrEncoding
	}
	for _, r := range text {
		if isControl(r) {
			return "", &ControlError{r}
		}
	}
	return norm.NFC.String(text), nil
}

// TrimASCII trims the spaces, tabs and line ends that surround nearly every line. strings.TrimSpace
// decodes Hangul to see that it is no space, which is slow over a million names.
func TrimASCII(text string) string { return strings.Trim(text, " \t\r\n") }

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
	// Zero-width spaces, the byte order mark, the soft hyphen and the Hangul fillers.
	padding = "\u200b\u2060\u180e\ufeff\u00ad\u115f\u1160\u3164\uffa0"
	joiners = "\u200c\u200d"
	keycap  = "\ufe0f\u20e3"

	brailleBlank = '\u2800' // what people post as an empty line
)

func dropInvisible(text string) string {
	var kept strings.Builder
	last := ' '
	for at, r := range text {
		switch {
		case isPlainRune(r):
		case strings.ContainsRune(padding, r) || unicode.Is(unicode.Bidi_Control, r):
			continue
		case isModifier(r) && !takesModifiers(last) && !strings.HasPrefix(text[at:], keycap):
			continue
		case unicode.Is(unicode.Zs, r) || r == brailleBlank:
			r = ' '
		}
		kept.WriteRune(r)
		last = r
	}
	return strings.TrimRight(kept.String(), joiners)
}

// Joiners, variation selectors and tags shape emoji and some scripts. Elsewhere they only hide.
func isModifier(r rune) bool {
	return strings.ContainsRune(joiners, r) || unicode.Is(unicode.Variation_Selector, r) || r >= 0xe0020 && r <= 0xe007f
}

func takesModifiers(r rune) bool { return r > unicode.MaxASCII && !unicode.Is(unicode.Hangul, r) }
