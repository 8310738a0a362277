// Package laddertest lets a test draw the ladder that it means, and script chance with it.
package laddertest

import (
	"strings"

	"dari/internal/game/ladder"
)

// Empty returns a ladder without rungs. It panics if the size is not valid.
func Empty(poles, rows int) ladder.Ladder {
	var creator ladder.LadderCreator
	return ladder.New(must(creator.ValidatePoles(poles)), must(creator.ValidateHeight(rows)))
}

func must(number ladder.ValidNumber, err error) ladder.ValidNumber {
	if err != nil {
		panic(err)
	}
	return number
}

// Drawn returns the ladder whose rows look like "|-----|     |".
func Drawn(rows ...string) ladder.Ladder {
	drawn := Empty(strings.Count(rows[0], "|"), len(rows))
	for y, row := range rows {
		for gap, between := range strings.Split(row, "|")[1:] {
			if strings.Contains(between, "-") {
				drawn.Row(y).Join(gap)
			}
		}
	}
	return drawn
}

// Draw is the reverse of Drawn, with the rows on lines of their own.
func Draw(l ladder.Ladder) string {
	rows := make([]string, l.Height())
	for y := range rows {
		rows[y] = "|"
		for gap := range l.Poles() - 1 {
			if l.Row(y).HasRung(gap) {
				rows[y] += "-----|"
			} else {
				rows[y] += "     |"
			}
		}
	}
	return strings.Join(rows, "\n")
}

// Copying is what a mocked RungLayer does: it lays the rungs of a drawn ladder.
func Copying(drawn ladder.Ladder) func(in ladder.Ladder) {
	return func(in ladder.Ladder) {
		for y := range drawn.Height() {
			copy(in.Row(y), drawn.Row(y))
		}
	}
}
