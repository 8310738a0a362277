package screen

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"dari/internal/text/phrase"
)

// Missing is a text or a line that should have been on a screen.
type Missing struct {
	Wanted  string `json:"wanted"`
	Nearest string `json:"nearest"` // the printed line that is most like it, or "" if none is like it
	// IsLenient says that spaces and separators were not compared.
	IsLenient bool `json:"-"`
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

// NotFound sets a text beside the line that is most like it, if that line has at least half of it.
func NotFound(wanted string, lines []string) *Missing {
	if at := Nearest(lines, wanted); at >= 0 {
		if distance, longer := distanceOf(lines[at], wanted); 2*(longer-distance) >= utf8.RuneCountInString(cut(wanted)) {
			return &Missing{Wanted: wanted, Nearest: lines[at]}
		}
	}
	return &Missing{Wanted: wanted}
}

// Note says how the two lines differ, if a reader could miss it. They are equal if the line was printed too early.
func (m *Missing) Note() phrase.Phrase {
	if m.Wanted == m.Nearest {
		return phrase.New("이 줄이 출력되기는 했지만 순서가 다릅니다.", "This line was printed, but out of order.")
	}
	if first := (&Mismatch{m.Wanted, m.Nearest}).FirstDifference(); first.IsHardToSee && !m.IsLenient {
		return first.Sentence
	}
	return phrase.Phrase{}
}

// In shows the two lines, and says what they are.
func (m *Missing) In(lang phrase.Lang) string {
	return strings.TrimSpace(lang.Say("출력해야 하는 내용(-)과 실제로 출력한 줄(+):\n%v\n%s",
		"What it should print (-), and the line that it did print (+):\n%v\n%s", m, m.Note()))
}

// Nearest returns the place of the first line that is most like the wanted one, or -1 if there are no lines.
func Nearest(lines []string, wanted string) int {
	const mostLines = 5000
	nearest, least := -1, math.Inf(1)
	for i, line := range lines[:min(len(lines), mostLines)] {
		distance, longer := distanceOf(line, wanted)
		if unlike := float64(distance) / float64(longer); unlike < least {
			nearest, least = i, unlike
		}
	}
	return nearest
}

func distanceOf(a, b string) (edits, longer int) {
	a, b = cut(a), cut(b)
	return levenshtein.ComputeDistance(a, b), max(utf8.RuneCountInString(a), utf8.RuneCountInString(b), 1)
}

// cut keeps the comparing of a flood of output quick.
func cut(line string) string { return line[:min(len(line), 400)] }
