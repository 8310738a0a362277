// Package bridge is the bridge crossing kata, whole: its objects, its dialogue and its wording.
package bridge

// Bridge knows the safe direction of every round, and tells nobody.
type Bridge struct{ safe []Direction }

// Try tells what happens to a player who steps in a direction. Rounds count from 0.
func (b Bridge) Try(round int, direction Direction) MoveResult {
	if b.safe[round] == direction {
		return Success
	}
	return Fail
}

// IsLastRound reports whether the far end lies beyond this round.
func (b Bridge) IsLastRound(round int) bool { return round == len(b.safe)-1 }
