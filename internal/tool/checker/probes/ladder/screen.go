package ladder

import (
	"regexp"
	"slices"
	"strings"

	"dari/internal/tool/checker/reading"
)

const (
	plainPoles = "|│┃"
	riderMarks = "*@#+●"
	rungParts  = "-─━="
	anyPole    = `[` + plainPoles + riderMarks + `]`
	looseRung  = `[` + rungParts + `]*` // one that sticks out of the ladder is a fault, but still in a row
	nextPole   = `[` + rungParts + ` ]+` + anyPole
)

var ladderRow = regexp.MustCompile(`^[ \t]*` + looseRung + anyPole + `(?:` + nextPole + `)+` + looseRung + `$`)

// ShowsLadder reports whether the text has a row of a ladder.
func ShowsLadder(text string) bool { return slices.ContainsFunc(reading.Lines(text), IsLadderRow) }

// ShowsDrawing is like ShowsLadder, but also accepts a ladder without rows or with only one pole.
func ShowsDrawing(text string) bool {
	isRowOrPole := func(line string) bool { return IsLadderRow(line) || strings.TrimSpace(line) == "|" }
	if slices.ContainsFunc(reading.Lines(text), isRowOrPole) {
		return true
	}
	below, hasHeading := reading.UnderHeading(text, "사다리 결과")
	return hasHeading && len(below) > 0 && !reading.Complains(below[0])
}

// IsLadderRow reports whether a line is a row. A line of decoration such as "*-----*" has no pole.
func IsLadderRow(line string) bool {
	return strings.ContainsAny(line, plainPoles) && ladderRow.MatchString(line)
}

// Ladder is a printed ladder.
type Ladder struct {
	Above, Below string // the lines of labels
	Rows         []Row
}

// Row is one printed row.
type Row struct {
	Text    string
	Columns []int  // the column of each pole
	Rungs   []bool // for each gap
	Marked  []int  // the poles that show the rider
}

// FindLadder returns the first ladder in the text.
func FindLadder(text string) (Ladder, bool) {
	var ladder Ladder
	known := map[string]Row{} // a high ladder has few different rows
	lines := reading.Lines(text)
	for at, line := range lines {
		switch row, isKnown := known[line]; {
		case isKnown:
			ladder.Rows = append(ladder.Rows, row)
		case IsLadderRow(line):
			known[line] = readRow(line)
			ladder.Rows = append(slices.Grow(ladder.Rows, len(lines)-at), known[line])
		case len(ladder.Rows) == 0:
			ladder.Above = line
		default:
			ladder.Below = line
			return ladder, true
		}
	}
	return ladder, len(ladder.Rows) > 0
}

func readRow(line string) Row {
	row := Row{Text: line}
	joined := false
	for column, cell := range []rune(line) {
		if !strings.ContainsRune(plainPoles+riderMarks, cell) {
			joined = joined || strings.ContainsRune(rungParts, cell)
			continue
		}
		if len(row.Columns) > 0 {
			row.Rungs = append(row.Rungs, joined)
		}
		if strings.ContainsRune(riderMarks, cell) {
			row.Marked = append(row.Marked, len(row.Columns))
		}
		row.Columns, joined = append(row.Columns, column), false
	}
	return row
}

// Trace follows a path down the ladder, and returns the pole on which it leaves each row.
func (l Ladder) Trace(pole int) []int {
	path := make([]int, len(l.Rows))
	for i, row := range l.Rows {
		if pole < len(row.Rungs) && row.Rungs[pole] {
			pole++
		} else if pole > 0 && pole <= len(row.Rungs) && row.Rungs[pole-1] {
			pole--
		}
		path[i] = pole
	}
	return path
}

// Arrival returns the pole at which a path ends.
func (l Ladder) Arrival(start int) int { return l.Trace(start)[len(l.Rows)-1] }

// FindAmbiguousRow finds a row with two rungs side by side, or with one that leads off the ladder.
func (l Ladder) FindAmbiguousRow() (Row, bool) {
	for _, row := range l.Rows {
		if drawn := strings.TrimSpace(row.Text); drawn != strings.Trim(drawn, rungParts) {
			return row, true
		}
		for gap := 1; gap < len(row.Rungs); gap++ {
			if row.Rungs[gap-1] && row.Rungs[gap] {
				return row, true
			}
		}
	}
	return Row{}, false
}

// RungsByGap counts the rungs between each pair of neighbouring poles.
func (l Ladder) RungsByGap() []int {
	var counts []int
	for _, row := range l.Rows {
		for gap, joined := range row.Rungs {
			if gap == len(counts) {
				counts = append(counts, 0)
			}
			if joined {
				counts[gap]++
			}
		}
	}
	return counts
}

// RungCount counts all rungs.
func (l Ladder) RungCount() int {
	total := 0
	for _, count := range l.RungsByGap() {
		total += count
	}
	return total
}

func (l Ladder) String() string {
	var rows []string
	for _, row := range l.Rows {
		rows = append(rows, row.Text)
	}
	return strings.Join(rows, "\n")
}
