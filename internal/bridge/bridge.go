// Package bridge is the bridge crossing game: tiles, a crossing and its attempts.
package bridge

import "errors"

// The limits of a bridge's length, both included.
const (
	MinLength = 3
	MaxLength = 20
)

// ErrLength is for a length outside the limits.
var ErrLength = errors.New("bridge length out of range")

// Tile is one of the two at each step.
type Tile int

// A tile's value is the random draw that makes it the safe one.
const (
	Lower Tile = 0
	Upper Tile = 1
)

// Random draws a number from 0 to n-1.
type Random interface{ IntN(n int) int }

// Bridge knows the safe tile of every step, and tells nobody.
type Bridge struct{ safe []Tile }

// New builds a bridge with one draw per step.
func New(length int, random Random) (Bridge, error) {
	if length < MinLength || length > MaxLength {
		return Bridge{}, ErrLength
	}
	safe := make([]Tile, length)
	for step := range safe {
		safe[step] = Tile(random.IntN(2))
	}
	return Bridge{safe}, nil
}

// Move is a tile that was stepped on, and whether it held.
type Move struct {
	Tile Tile
	Held bool
}

func (b Bridge) try(step int, tile Tile) Move { return Move{tile, b.safe[step] == tile} }
