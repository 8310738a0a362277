package screen

import (
	"math"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Missing is a text or a line that should have been on a screen.
type Missing struct {
	Wanted  string `json:"wanted"`
	Nearest string `json:"nearest"` // the printed line that is most like it, or "" if nothing was printed
}

// Error marks the two lines as a diff would.
func (m *Missing) Error() string {
	column := (&Mismatch{m.Wanted, m.Nearest}).FirstDifference().Column
	marked := string(OnlyExpected) + " " + Show(m.Wanted, column)
	if m.Nearest != "" {
		marked += "\n" + string(OnlyActual) + " " + Show(m.Nearest, column)
	}
	return marked
}

// Nearest returns the place of the first line that is most like the wanted one, or -1 if there are no lines.
func Nearest(lines []string, wanted string) int {
	const mostLines, mostBytes = 5000, 400 // so that a flood of output is compared quickly
	cut := func(text string) string { return text[:min(len(text), mostBytes)] }
	nearest, least := -1, math.Inf(1)
	for i, line := range lines[:min(len(lines), mostLines)] {
		longer := max(utf8.RuneCountInString(cut(line)), utf8.RuneCountInString(cut(wanted)), 1)
		unlike := float64(levenshtein.ComputeDistance(cut(line), cut(wanted))) / float64(longer)
		if unlike < least {
			nearest, least = i, unlike
		}
	}
	return nearest
}
