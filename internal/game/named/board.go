package named

import (
	"slices"

	"dari/internal/game/ladder"
)

// Outcome is what one player got.
type Outcome struct {
	Start        ladder.Position
	Name, Result string
}

// Board holds every player's outcome, and remembers which of them have been shown.
type Board struct {
	outcomes []Outcome // by start
	told     map[ladder.Position]bool
}

// NewBoard sends a lineup down a ladder with a pole for each player.
func NewBoard(lineup Lineup, down *ladder.Ladder) *Board {
	var outcomes []Outcome
	for start, arrival := range ladder.NewRunner(down).RunAll() {
		outcomes = append(outcomes, Outcome{
			Start:  ladder.Position(start),
			Name:   lineup.players.names[start],
			Result: lineup.results[arrival],
		})
	}
	return &Board{outcomes: outcomes, told: map[ladder.Position]bool{}}
}

// Tell returns the outcome of the player at a start, and remembers that it was told.
func (b *Board) Tell(start ladder.Position) Outcome {
	b.told[start] = true
	return b.outcomes[start]
}

// TellAll does so for every player, in the order of the names.
func (b *Board) TellAll() []Outcome {
	for _, outcome := range b.outcomes {
		b.told[outcome.Start] = true
	}
	return slices.Clone(b.outcomes)
}

// HasToldAny reports whether anybody knows their result.
func (b *Board) HasToldAny() bool { return len(b.told) > 0 }

// HasToldAll reports whether everybody knows their result.
func (b *Board) HasToldAll() bool { return len(b.told) == len(b.outcomes) }
