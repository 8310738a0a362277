package console

import (
	"errors"
	"strings"

	"dari/internal/label"
)

// Why an answer is not the key that was asked for.
var (
	ErrNotAKey   = errors.New("not one of the keys")
	ErrSmallKey  = errors.New("the key in lower case")
	ErrHangulKey = errors.New("the key in Korean mode")
)

// Number reads a number and hands it to a constructor.
func Number[T any](construct func(int) (T, error)) func(string) (T, error) {
	return func(line string) (T, error) {
		value, err := label.ParseNumber(line)
		if err != nil {
			var none T
			return none, err
		}
		return construct(value)
	}
}

// What the keys type on a Korean keyboard, without and with Shift.
var keysInKoreanMode = map[string]string{"ㅕ": "U", "ㅇ": "D", "ㄱ": "R", "ㄲ": "R", "ㅂ": "Q", "ㅃ": "Q"}

// Key reads one of some capital letters, and tells a slip of the keyboard from a wrong key.
func Key[T any](meanings map[string]T) func(string) (T, error) {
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
