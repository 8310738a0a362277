package console

import (
	"errors"
	"strings"

	"dari/internal/text/label"
)

// These are the reasons for refusing an answer that should have been a key.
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

// This is what the keys type on a keyboard in Korean mode, with and without Shift.
var keysInKoreanMode = map[string]string{"ㅕ": "U", "ㅇ": "D", "ㄱ": "R", "ㄲ": "R", "ㅂ": "Q", "ㅃ": "Q"}

// Key reads one of the given capital letters. The right key in lower case or in Korean mode gets its own error.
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
