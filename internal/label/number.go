package label

import (
	"errors"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// ErrNotANumber is for anything but digits after at most a minus sign: a point, or nothing at all.
var ErrNotANumber = errors.New("not a number")

// ParseNumber reads a whole number, in full-width digits too. However many there are, they make a number.
func ParseNumber(line string) (int, error) {
	text, err := Clean(line)
	if err != nil {
		return 0, err
	}
	text = width.Narrow.String(text)
	if digits := strings.TrimPrefix(text, "-"); digits == "" || strings.Trim(digits, "0123456789") != "" {
		return 0, ErrNotANumber
	}
	value, _ := strconv.Atoi(text) // one too large for an int comes back as the largest, which is past every limit
	return value, nil
}
