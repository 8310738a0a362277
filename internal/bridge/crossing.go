package bridge

import "slices"

// Crossing is a player's progress on one bridge. Each method returns the next state, so a
// crossing that was shown never changes.
type Crossing struct {
	bridge   Bridge
	moves    []Move
	attempts int
}

// NewCrossing starts the first attempt.
func NewCrossing(bridge Bridge) Crossing { return Crossing{bridge: bridge, attempts: 1} }

// Step moves onto the next step. A player who has fallen or crossed stays put.
func (c Crossing) Step(onto Tile) Crossing {
	if !c.HasFallen() && !c.HasCrossed() {
		c.moves = append(slices.Clip(c.moves), c.bridge.try(len(c.moves), onto))
	}
	return c
}

// Retry starts another attempt on the same bridge.
func (c Crossing) Retry() Crossing { return Crossing{bridge: c.bridge, attempts: c.attempts + 1} }

// HasFallen reports whether the last tile gave way.
func (c Crossing) HasFallen() bool { return len(c.moves) > 0 && !c.moves[len(c.moves)-1].Held }

// HasCrossed reports whether the player stands on the far end.
func (c Crossing) HasCrossed() bool { return len(c.moves) == c.Length() && !c.HasFallen() }

// Moves are those of this attempt, from the left.
func (c Crossing) Moves() []Move { return slices.Clone(c.moves) }

// Attempts counts the first one too.
func (c Crossing) Attempts() int { return c.attempts }

// Length is the number of steps of the bridge.
func (c Crossing) Length() int { return len(c.bridge.safe) }
