package label

import "errors"

// ErrNotANumber is for anything but digits: a sign, a point or nothing at all.
var ErrNotANumber = errors.New("not a number")

// Past every limit in dari, and far from overflowing.
const hugeNumber = 100_000_000

// ParseNumber reads digits, full-width ones too. However many there are, they make a number.
func ParseNumber(line string) (int, error) {
	digits, err := Clean(line)
	if err != nil {
		return 0, err
	}
	if digits == "" {
		return 0, ErrNotANumber
	}
	value := 0
	for _, digit := range digits {
		if digit >= '０' {
			digit += '0' - '０'
		}
		if digit < '0' || digit > '9' {
			return 0, ErrNotANumber
		}
		value = min(value*10+int(digit-'0'), hugeNumber)
	}
	return value, nil
}
