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

// Key reads one of the given capital letters, and returns its meaning.
func Key[T any](meanings map[string]T) func(string) (T, error) {
	return func(line string) (T, error) {
		var none T
		typed, err := label.Clean(line)
		if err != nil {
			return none, err
		}
		if meaning, isKey := meanings[typed]; isKey {
			return meaning, nil
		}
		if _, isKey := meanings[strings.ToUpper(typed)]; isKey {
			return none, ErrSmallKey
		}
		if _, isKey := meanings[keysInKoreanMode[typed]]; isKey {
			return none, ErrHangulKey
		}
		return none, ErrNotAKey
	}
}
