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
	outcomes []Outcome
	told     map[string]bool
}

// NewBoard sends a lineup down a ladder with a pole for each player.
func NewBoard(lineup Lineup, down ladder.Ladder) Board {
	board := Board{told: map[string]bool{}}
	for start, arrival := range ladder.NewRunner(down).RunAll() {
		board.outcomes = append(board.outcomes, Outcome{ladder.Position(start), lineup.names[start], lineup.results[arrival]})
	}
	return board
}

// Tell returns the outcome of one player. The name must already have been cleaned.
func (b Board) Tell(name string) (Outcome, error) {
	at := slices.IndexFunc(b.outcomes, func(outcome Outcome) bool { return outcome.Name == name })
	if at < 0 {
		return Outcome{}, &LabelError{name, ErrUnknown}
	}
	b.told[name] = true
	return b.outcomes[at], nil
}

// TellAll returns every outcome, in the order of the names.
func (b Board) TellAll() []Outcome {
	for _, outcome := range b.outcomes {
		b.told[outcome.Name] = true
	}
	return slices.Clone(b.outcomes)
}

// HasToldAny reports whether anybody knows their result.
func (b Board) HasToldAny() bool { return len(b.told) > 0 }

// HasToldAll reports whether everybody knows their result.
func (b Board) HasToldAll() bool { return len(b.told) == len(b.outcomes) }
