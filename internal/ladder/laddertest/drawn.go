// Package laddertest lets a test draw the ladder that it means, and script chance with it.
package laddertest

import (
	"strings"

	"go.uber.org/mock/gomock"

	"dari/internal/ladder"
)

// Empty returns a ladder without rungs, and panics at a size that none can have.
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

// Draw is the reverse of Drawn.
func Draw(l ladder.Ladder) (rows []string) {
	for y := range l.Height() {
		row := "|"
		for gap := range l.Poles() - 1 {
			row += map[bool]string{true: "-----|", false: "     |"}[l.Row(y).HasRung(gap)]
		}
		rows = append(rows, row)
	}
	return rows
}

// ExpectToLay expects to be handed an empty ladder of the drawn one's size, and lays its rungs.
func (m *MockRungLayer) ExpectToLay(drawn ladder.Ladder) *gomock.Call {
	return m.EXPECT().LayRungs(Empty(drawn.Poles(), drawn.Height())).Do(func(in ladder.Ladder) {
		for y := range drawn.Height() {
			copy(in.Row(y), drawn.Row(y))
		}
	})
}
