package bridge

import "slices"

// GameStatus is a player's progress on one bridge. Move and Retry return the next status, so a
// status never changes after it has been shown.
type GameStatus struct {
	bridge   Bridge
	moves    []Move
	attempts int
}

// NewGameStatus starts the first attempt.
func NewGameStatus(bridge Bridge) GameStatus { return GameStatus{bridge: bridge, attempts: 1} }

// Move takes the next step. A player who has fallen or crossed does not move.
func (s GameStatus) Move(direction Direction) GameStatus {
	if s.HasFallen() || s.HasCrossed() {
		return s
	}
	round := len(s.moves)
	move := Move{Direction: direction, Result: s.bridge.Try(round, direction)}
	return GameStatus{bridge: s.bridge, moves: append(s.Moves(), move), attempts: s.attempts}
}

// Retry starts another attempt on the same bridge.
func (s GameStatus) Retry() GameStatus {
	return GameStatus{bridge: s.bridge, attempts: s.attempts + 1}
}

// HasFallen reports whether a tile gave way in this attempt.
func (s GameStatus) HasFallen() bool {
	return slices.ContainsFunc(s.moves, func(move Move) bool { return move.Result.IsFail() })
}

// HasCrossed reports whether the player stands on the far end.
func (s GameStatus) HasCrossed() bool {
	latestRound := len(s.moves) - 1
	return s.bridge.IsLastRound(latestRound) && !s.HasFallen()
}

// Moves returns the moves of this attempt, from left to right.
func (s GameStatus) Moves() []Move { return slices.Clone(s.moves) }

// Attempts returns the number of attempts, including the first.
func (s GameStatus) Attempts() int { return s.attempts }

// StepsLeft counts the steps that this attempt has not reached.
func (s GameStatus) StepsLeft() int { return s.bridge.Length() - len(s.moves) }
