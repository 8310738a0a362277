package roster

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"dari/internal/text/label"
	"dari/internal/text/phrase"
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
	if name == "" && utf8.ValidString(raw) {
		if err := checkOnlyUTF8(raw); err != nil {
			return "", err
		}
	} else if name == "" && looksLikeCP949(raw) {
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

var (
	// An accent belongs to a word, stands between two, or is a particle beside one, as in Tom ó Briain.
	hasAccent = isLike(`[A-Za-z][^[:ascii:]]|[^[:ascii:]][A-Za-z]|[a-z] \pL [A-Za-z]|` +
		`[A-Za-z] [áéíóúè]([[:ascii:]]|$)|(^|[[:ascii:]])[áéíóúè] [A-Za-z]`)
	// No word has an accented capital after a small letter.
	isMiscased = isLike(`\p{Ll}[^\P{Lu}A-Z]`)
)

// checkOnlyUTF8 refuses valid UTF-8 that is as likely to be Korean: 치킨 in CP949 is ġŲ in UTF-8.
func checkOnlyUTF8(text string) error {
	for at, r := range text {
		if r >= utf8.RuneSelf && (text[at] > 0xc8 || text[at+1] < 0xa1) {
			return nil // these bytes are no everyday Hangul
		}
	}
	at := strings.IndexFunc(text, func(r rune) bool { return r >= 'À' })
	if at < 0 || hasAccent(text) && !isMiscased(text) {
		return nil
	}
	line, _, _ := strings.Cut(text[strings.LastIndex(text[:at], "\n")+1:], "\n")
	line = strings.TrimSpace(line)
	inCP949, _ := korean.EUCKR.NewDecoder().String(line)
	return &LineError{1 + strings.Count(text[:at], "\n"), phrase.Errorf(
		"UTF-8로는 %s, CP949로는 %s입니다. --encoding utf-8 또는 --encoding cp949로 골라주세요.",
		"It is %s in UTF-8, and %s in CP949. Choose with --encoding utf-8 or --encoding cp949.",
		label.Quote(line), label.Quote(inCP949))}
}
