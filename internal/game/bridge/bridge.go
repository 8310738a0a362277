// Package bridge is the whole bridge crossing kata: its objects, its dialogue and its wording.
package bridge

// Bridge holds the safe direction of every round. A caller can try a direction, but cannot read them.
type Bridge struct{ safe []Direction }

// Try returns the result of stepping in a direction. Rounds are counted from 0.
func (b Bridge) Try(round int, direction Direction) MoveResult {
	if b.safe[round] == direction {
		return Success
	}
	return Fail
}

// IsLastRound reports whether a round is the last step of the bridge.
func (b Bridge) IsLastRound(round int) bool { return round == b.Length()-1 }

// Length counts the steps.
func (b Bridge) Length() int { return len(b.safe) }
