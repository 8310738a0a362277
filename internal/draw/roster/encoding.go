package roster

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// Encodings are those that a user can name. x/text's EUC-KR is the whole of CP949.
var Encodings = map[string]encoding.Encoding{
	"utf-8":    encoding.Nop,
	"cp949":    korean.EUCKR,
	"euc-kr":   korean.EUCKR,
	"utf-16":   unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"utf-16le": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"utf-16be": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

const utf8Mark = "\xef\xbb\xbf"

// These are the first bytes of PDF, RTF, and web pages saved as .xls.
var documentStarts = []string{"%PDF-", `{\rtf`, "<?xml", "<html", "<!doctype", "<table", "<meta"}

// decode returns the text even if some of it is broken.
func (l *List) decode(raw, name string) (string, error) {
	switch {
	case strings.HasPrefix(raw, utf8Mark):
		name = "utf-8"
	case strings.HasPrefix(raw, "\xff\xfe"), strings.HasPrefix(raw, "\xfe\xff"):
		name = "utf-16"
	}
	raw = strings.TrimPrefix(raw, utf8Mark)
	for _, start := range documentStarts {
		if strings.EqualFold(raw[:min(len(raw), len(start))], start) {
			return "", ErrDocument
		}
	}
	if name == "" && strings.Contains(raw, "\x00") {
		return "", ErrNotText
	}
	if name == "" && looksLikeCP949(raw) {
		name, l.isGuessedCP949 = "cp949", true
	}

	text := raw
	if name != "" && name != "utf-8" {
		text, _ = Encodings[name].NewDecoder().String(raw) // what does not decode becomes U+FFFD
	}
	if !utf8.ValidString(text) || strings.Contains(text, "\ufffd") {
		return text, &LineError{1 + strings.Count(text[:strings.IndexRune(text, utf8.RuneError)], "\n"), ErrEncoding}
	}
	return text, nil
}

func looksLikeCP949(raw string) bool {
	if utf8.ValidString(raw) {
		return isCP949ByChance(raw)
	}
	// One line of Hangul in UTF-8 shows a UTF-8 file with damage elsewhere.
	for line := range strings.Lines(raw) {
		if utf8.ValidString(line) && strings.ContainsFunc(line, isSyllable) {
			return false
		}
	}
	// Everyday Korean has both bytes high. An accent in Latin-1 is one high byte before a letter.
	everyday, other := 0, 0
	for at := 0; at < len(raw)-1; at++ {
		if raw[at] >= utf8.RuneSelf {
			at++
			if raw[at] >= 0xa1 {
				everyday++
			} else {
				other++
			}
		}
	}
	return everyday > other
}

// isCP949ByChance distinguishes 치킨 in CP949, which is also the UTF-8 for ġŲ, from José:
// real accents appear among letters.
func isCP949ByChance(text string) bool {
	hasLetter := false
	for at, r := range text {
		if r < utf8.RuneSelf {
			continue
		}
		isInHangul := text[at] <= 0xc8 && text[at+1] >= 0xa1
		if !isInHangul || at > 0 && isASCIILetter(text[at-1]) || at+2 < len(text) && isASCIILetter(text[at+2]) {
			return false
		}
		hasLetter = hasLetter || r >= 'À'
	}
	return hasLetter
}

func isASCIILetter(b byte) bool { return b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z' }
