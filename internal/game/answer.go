package game

import (
	"errors"
	"strings"

	"dari/internal/label"
)

// Why an answer is refused before any game rule sees it.
var (
	ErrNotANumber = errors.New("not a number")
	ErrNotAKey    = errors.New("not one of the keys")
	ErrSmallKey   = errors.New("the key in lower case")
	ErrHangulKey  = errors.New("the key in Korean mode")
)

// Past every limit of every game, and far from overflowing.
const hugeNumber = 100_000_000

// number reads digits, full-width ones too, and hands their value to a constructor.
func number[T any](construct func(int) (T, error)) func(string) (T, error) {
	return func(line string) (T, error) {
		value, err := parseNumber(line)
		if err != nil {
			var none T
			return none, err
		}
		return construct(value)
	}
}

func parseNumber(line string) (int, error) {
	digits, err := label.Clean(line)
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

// What the keys type on a Korean keyboard, without and with Shift.
var keysInKoreanMode = map[string]string{"ㅕ": "U", "ㅇ": "D", "ㄱ": "R", "ㄲ": "R", "ㅂ": "Q", "ㅃ": "Q"}

// key reads one of some capital letters, and tells a slip of the keyboard from a wrong key.
func key[T any](meanings map[string]T) func(string) (T, error) {
	has := func(key string) bool { _, found := meanings[key]; return found }
	return func(line string) (T, error) {
		typed, err := label.Clean(line)
		switch {
		case err != nil, has(typed):
		case has(strings.ToUpper(typed)):
			err = ErrSmallKey
		case has(keysInKoreanMode[typed]):
			err = ErrHangulKey
		default:
			err = ErrNotAKey
		}
		return meanings[typed], err
	}
}
