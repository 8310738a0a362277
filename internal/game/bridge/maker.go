package bridge

import (
	"errors"

	"dari/internal/game/chance"
)

// The limits of a bridge's length are inclusive.
const (
	MinLength = 3
	MaxLength = 20
)

// ErrLength is returned for a length outside the limits.
var ErrLength = errors.New("bridge length out of range")

// Maker is the kata's BridgeMaker.
type Maker struct{ Random chance.Random }

// Make builds a bridge, drawing one random number per step.
func (m Maker) Make(length int) (Bridge, error) {
	if length < MinLength || length > MaxLength {
		return Bridge{}, ErrLength
	}
	var safe []Direction
	for range length {
		draw := m.Random.IntN(2)
		safe = append(safe, FindDirectionByDraw(draw))
	}
	return Bridge{safe}, nil
}
