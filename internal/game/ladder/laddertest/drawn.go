// Package laddertest lets a test draw the ladder that it means, and script chance with it.
package laddertest

import (
	"errors"
	"strings"

	"dari/internal/game/ladder"
)

// Empty returns a ladder without rungs. It panics if the size is not valid.
func Empty(poles, rows int) *ladder.Ladder {
	var creator ladder.LadderCreator
	validPoles, polesErr := creator.ValidatePoles(poles)
	height, heightErr := creator.ValidateHeight(rows)
	if err := errors.Join(polesErr, heightErr); err != nil {
		panic(err)
	}
	return ladder.New(validPoles, height)
}

// Drawn returns the ladder whose rows look like "|-----|     |". It panics if two rungs touch.
func Drawn(rows ...string) *ladder.Ladder {
	drawn := Empty(strings.Count(rows[0], "|"), len(rows))
	for y, row := range rows {
		for gap, between := range strings.Split(row, "|")[1:] {
			if !strings.Contains(between, "-") {
				continue
			}
			if err := drawn.Row(y).Join(gap); err != nil {
				panic(err)
			}
		}
	}
	return drawn
}

// Draw is the reverse of Drawn, with the rows on lines of their own.
func Draw(l *ladder.Ladder) string {
	drawing := ladder.NewDrawing(l, nil, nil)
	rows := make([]string, l.Height())
	for y := range rows {
		rows[y] = strings.TrimSpace(string(drawing.Row(nil, y)))
	}
	return strings.Join(rows, "\n")
}

// Copying is what a mocked RungLayer does: it lays the rungs of a drawn ladder.
func Copying(drawn *ladder.Ladder) func(in *ladder.Ladder) error {
	return func(in *ladder.Ladder) error {
		*in = *drawn
		return nil
	}
}
