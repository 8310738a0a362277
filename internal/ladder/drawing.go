package ladder

import (
	"bytes"
	"slices"
	"strings"

	"dari/internal/label"
)

// Drawing is the one way a ladder is laid out in text: columns as wide as the widest label, each
// with its pole at the right edge. Rows are ASCII, so a byte is a cell.
type Drawing struct {
	Ladder       Ladder
	Above, Below []string
	Column       int // the width of a column, and of a rung

	gaps [3]string // each with the pole to its right, by the direction of the pole to its left
	// threeGaps is every three of those, joined: appending is most of the time that a large ladder takes.
	threeGaps *[3][3][3]string
}

const narrowestColumn = 5

// NewDrawing lays out a ladder with a label above and below each pole.
func NewDrawing(drawn Ladder, above, below []string) Drawing {
	column := narrowestColumn
	for _, text := range slices.Concat(above, below) {
		column = max(column, label.Width(text))
	}
	return Drawing{Ladder: drawn, Above: above, Below: below}.WithColumn(column)
}

// WithColumn lays the ladder out in columns of another width. The caller fits the labels to them.
func (d Drawing) WithColumn(column int) Drawing {
	open, joined := strings.Repeat(" ", column)+"|", strings.Repeat("-", column)+"|"
	d.Column, d.gaps = column, [3]string{Left + 1: open, None + 1: open, Right + 1: joined}
	d.threeGaps = new([3][3][3]string)
	for a := range 3 {
		for b := range 3 {
			for c := range 3 {
				d.threeGaps[a][b][c] = d.gaps[a] + d.gaps[b] + d.gaps[c]
			}
		}
	}
	return d
}

// Bare draws poles without rungs.
func (d Drawing) Bare() []byte { return d.draw(nil, make(Row, d.Ladder.Poles())) }

// Width counts the cells of a row.
func (d Drawing) Width() int { return d.Ladder.Poles()*(d.Column+1) - 1 }

// Cell is the cell of a row in which a pole stands.
func (d Drawing) Cell(pole Position) int { return int(pole)*(d.Column+1) + d.Column - 1 }

// Row draws row y over the buffer, and returns it.
func (d Drawing) Row(buffer []byte, y int) []byte { return d.draw(buffer, d.Ladder.Row(y)) }

func (d Drawing) draw(buffer []byte, row Row) []byte {
	buffer = append(buffer[:0], d.gaps[None+1][1:]...) // the margin and the first pole
	for ; len(row) > 3; row = row[3:] {
		buffer = append(buffer, d.threeGaps[row[0]+1][row[1]+1][row[2]+1]...)
	}
	for _, direction := range row[:len(row)-1] {
		buffer = append(buffer, d.gaps[direction+1]...)
	}
	return buffer
}

// Draw hands over the drawing line by line, so that a ladder of megabytes is never held whole.
func (d Drawing) Draw(take func(line []byte)) {
	d.DrawMarked(take, func(row []byte, _ int) []byte { return row })
}

// DrawMarked lets mark change each row first.
func (d Drawing) DrawMarked(take func(line []byte), mark func(row []byte, y int) []byte) {
	take(d.labelLine(d.Above))
	var row []byte
	for y := range d.Ladder.Height() {
		row = mark(d.Row(row, y), y)
		take(row)
	}
	take(d.labelLine(d.Below))
}

func (d Drawing) labelLine(labels []string) []byte {
	var line []byte
	for _, text := range labels {
		line = append(line, strings.Repeat(" ", d.Column-label.Width(text))+text+" "...)
	}
	return bytes.TrimRight(line, " ")
}
