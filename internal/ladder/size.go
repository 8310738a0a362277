// Package ladder is the one ladder model: rows of rungs between poles, the ways to lay them, and
// where a rider comes out.
package ladder

import "fmt"

// The limits of a ladder, all included.
const (
	MinPoles  = 2
	MaxPoles  = 1_000
	MinHeight = 1
	MaxHeight = 10_000
)

// NumberError is for a number that is not valid where it was given.
type NumberError struct{ Value, Min, Max int }

func (e *NumberError) Error() string {
	return fmt.Sprintf("%d is not from %d to %d", e.Value, e.Min, e.Max)
}

func validate(value, least, most int) error {
	if value < least || value > most {
		return &NumberError{value, least, most}
	}
	return nil
}

// Poles is a valid number of poles, one per player. No ladder is made from a bare int.
type Poles struct{ count int }

// NewPoles validates a number of players.
func NewPoles(count int) (Poles, error) {
	if err := validate(count, MinPoles, MaxPoles); err != nil {
		return Poles{}, err
	}
	return Poles{count}, nil
}

// Height is a valid number of rows.
type Height struct{ rows int }

// NewHeight validates a number of rows.
func NewHeight(rows int) (Height, error) {
	if err := validate(rows, MinHeight, MaxHeight); err != nil {
		return Height{}, err
	}
	return Height{rows}, nil
}
