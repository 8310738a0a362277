package bridge

import (
	"errors"

	"dari/internal/console"
)

// The limits of a bridge's length, both included.
const (
	MinLength = 3
	MaxLength = 20
)

// ErrLength is for a length outside the limits.
var ErrLength = errors.New("bridge length out of range")

// Maker is the kata's BridgeMaker.
type Maker struct{ Random console.Random }

// Make builds a bridge with one draw per step.
func (m Maker) Make(length int) (Bridge, error) {
	if length < MinLength || length > MaxLength {
		return Bridge{}, ErrLength
	}
	var safe []Direction
	for range length {
		safe = append(safe, FindDirectionByDraw(m.Random.IntN(2)))
	}
	return Bridge{safe}, nil
}
