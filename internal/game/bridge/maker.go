package bridge

import (
	"errors"

	"dari/internal/game/console"
)

// The limits of a bridge's length are inclusive.
const (
	MinLength = 3
	MaxLength = 20
)

// ErrLength is returned for a length outside the limits.
var ErrLength = errors.New("bridge length out of range")

// Maker is the kata's BridgeMaker.
type Maker struct{ Random console.Random }

// Make builds a bridge, drawing one random number per step.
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
