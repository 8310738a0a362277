package roster

import (
	"cmp"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the largest file that is read, and the most that a workbook may unpack to.
const MaxBytes = 128 << 20

func readAll(in io.Reader) (string, error) {
	const smallBytes = 16 << 20
	var all strings.Builder
	size, err := io.Copy(&all, io.LimitReader(in, smallBytes))
	if size == smallBytes && err == nil {
		all.Grow(MaxBytes + 1 - smallBytes) // at once, since a buffer that grows holds the file twice
		_, err = io.Copy(&all, io.LimitReader(in, MaxBytes+1-smallBytes))
	}
	if all.Len() > MaxBytes {
		return "", ErrTooLarge
	}
	return all.String(), err
}

// isDocument recognises PDF, RTF, and web pages saved as .xls.
var isDocument = isLike(`^(?i:%PDF-|\{\\rtf|<(\?xml|html|!doctype|table|meta))`)

// decode reads what a byte order mark says, or else the given encoding, or else UTF-8.
func decode(raw string, given encoding.Encoding) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(cmp.Or(given, encoding.Nop).NewDecoder()), raw)
	cause := ErrNotUTF8
	switch isUTF8 := utf8.ValidString(text); {
	case isDocument(text):
		return "", ErrDocument
	case strings.Contains(text, "\x00"):
		cause = ErrNotText
	case isUTF8 && !strings.Contains(text, "\ufffd"): // what a decoder puts for bytes that it cannot read
		return text, err
	case isUTF8:
		cause = ErrGarbled
	}
	return "", lineError(1+strings.Count(text[:strings.IndexAny(text, "\x00\ufffd")], "\n"), cause)
}
