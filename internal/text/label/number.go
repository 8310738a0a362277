package label

import (
	"errors"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// ErrNotANumber is returned for anything but digits with an optional minus sign, such as a decimal or an empty text.
var ErrNotANumber = errors.New("not a number")

// ParseNumber reads a whole number, which may be in full-width digits and may have any number of them.
func ParseNumber(line string) (int, error) {
	text, err := Clean(line)
	if err != nil {
		return 0, err
	}
	text = width.Narrow.String(text)
	if digits := strings.TrimPrefix(text, "-"); digits == "" || strings.Trim(digits, "0123456789") != "" {
		return 0, ErrNotANumber
	}
	value, _ := strconv.Atoi(text) // a number too large for an int becomes the largest int, which is past every limit
	return value, nil
}
