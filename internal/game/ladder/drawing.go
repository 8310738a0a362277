package ladder

import (
	"bytes"
	"slices"
	"strings"

	"dari/internal/text/label"
)

// Drawing lays a ladder out as text. Every column is as wide as the widest label, and has its pole
// at the right edge. Rows are ASCII, so each byte takes one terminal cell.
type Drawing struct {
	Ladder       *Ladder
	Above, Below []string
	Column       int // the width of a column, and of a rung

	rung, space string // what fills a gap, followed by the pole to its right
}

const narrowestColumn = 5

// NewDrawing lays out a ladder with a label above and below each pole.
func NewDrawing(drawn *Ladder, above, below []string) Drawing {
	column := narrowestColumn
	for _, text := range slices.Concat(above, below) {
		column = max(column, label.Width(text))
	}
	return Drawing{Ladder: drawn, Above: above, Below: below}.WithColumn(column)
}

// WithColumn lays the ladder out in columns of another width. The caller fits the labels to them.
func (d Drawing) WithColumn(column int) Drawing {
	d.Column = column
	d.rung = strings.Repeat("-", column) + "|"
	d.space = strings.Repeat(" ", column) + "|"
	return d
}

// Bare draws a row that has no rungs.
func (d Drawing) Bare() []byte { return d.draw(nil, &Row{make([]Direction, d.Ladder.Poles())}) }

// Width counts the cells of a row.
func (d Drawing) Width() int { return d.Ladder.Poles()*(d.Column+1) - 1 }

// Cell returns the index, within a row, of the cell that holds a pole.
func (d Drawing) Cell(pole Position) int { return int(pole)*(d.Column+1) + d.Column - 1 }

// Row draws row y, reusing the memory of the buffer.
func (d Drawing) Row(buffer []byte, y int) []byte { return d.draw(buffer, d.Ladder.Row(y)) }

func (d Drawing) draw(buffer []byte, row *Row) []byte {
	buffer = append(buffer[:0], d.space[1:]...) // the margin and the first pole
	for gap := range row.Gaps() {
		if row.HasRung(gap) {
			buffer = append(buffer, d.rung...)
		} else {
			buffer = append(buffer, d.space...)
		}
	}
	return buffer
}

// Draw passes the drawing to take line by line, so that a large one is never in memory all at once.
func (d Drawing) Draw(take func(line []byte)) {
	d.DrawMarked(take, func(row []byte, _ int) []byte { return row })
}

// DrawMarked is like Draw, but lets mark change each row first.
func (d Drawing) DrawMarked(take func(line []byte), mark func(row []byte, y int) []byte) {
	take(d.labelLine(d.Above))
	var row []byte
	for y := range d.Ladder.Height() {
		row = d.Row(row, y)
		take(mark(row, y))
	}
	take(d.labelLine(d.Below))
}

func (d Drawing) labelLine(labels []string) []byte {
	var line []byte
	for _, text := range labels {
		padding := strings.Repeat(" ", d.Column-label.Width(text))
		line = append(line, padding+text+" "...)
	}
	return bytes.TrimRight(line, " ")
}
