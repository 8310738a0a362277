package view

import (
	"bufio"
	"bytes"
	"slices"
	"strings"

	"dari/internal/label"
	"dari/internal/ladder"
)

// Drawing is the one way a ladder is laid out in text: columns as wide as the widest label, each
// with its pole at the right edge. Rows are ASCII, so a byte is a cell.
type Drawing struct {
	Ladder       ladder.Ladder
	Above, Below []string
	Column       int // the width of a column, and of a rung

	bare, rung []byte
}

const narrowestColumn = 5

// NewDrawing lays out a ladder with a label above and below each pole.
func NewDrawing(drawn ladder.Ladder, above, below []string) Drawing {
	column := narrowestColumn
	for _, text := range slices.Concat(above, below) {
		column = max(column, label.Width(text))
	}
	return Drawing{Ladder: drawn, Above: above, Below: below}.WithColumn(column)
}

// WithColumn lays the ladder out in columns of another width. The caller fits the labels to them.
func (d Drawing) WithColumn(column int) Drawing {
	d.Column = column
	d.bare = bytes.Repeat([]byte(strings.Repeat(" ", column)+"|"), d.Ladder.Poles())[1:]
	d.rung = bytes.Repeat([]byte("-"), column)
	return d
}

// Bare draws poles without rungs over the buffer, and returns it.
func (d Drawing) Bare(buffer []byte) []byte { return append(buffer[:0], d.bare...) }

// Width counts the cells of a row.
func (d Drawing) Width() int { return len(d.bare) }

// Cell is the cell of a row in which a pole stands.
func (d Drawing) Cell(pole ladder.Position) int { return (int(pole)+1)*(d.Column+1) - 2 }

// Row draws row y over the buffer, and returns it.
func (d Drawing) Row(buffer []byte, y int) []byte {
	buffer = d.Bare(buffer)
	for gap := range d.Ladder.Row(y).Rungs() {
		copy(buffer[d.Cell(ladder.Position(gap))+1:], d.rung)
	}
	return buffer
}

// trail marks a rider's way through a drawn row, in a way that needs no colour. It returns the
// cells that it covers.
func (d Drawing) trail(row []byte, entered, left ladder.Position) (from, to int) {
	from, to = d.Cell(min(entered, left)), d.Cell(max(entered, left))+1
	for cell := from; cell < to; cell++ {
		row[cell] = '='
	}
	row[from], row[to-1] = '*', '*'
	return from, to
}

// write prints as it draws. If mark is not nil, it may change each row first.
func (d Drawing) write(out *bufio.Writer, mark func(row []byte, y int) []byte) {
	d.writeLabels(out, d.Above)
	var row []byte
	for y := range d.Ladder.Height() {
		if row = d.Row(row, y); mark != nil {
			row = mark(row, y)
		}
		out.Write(row)
		out.WriteByte('\n')
	}
	d.writeLabels(out, d.Below)
}

func (d Drawing) writeLabels(out *bufio.Writer, labels []string) {
	padded := make([]string, len(labels))
	for pole, text := range labels {
		padded[pole] = strings.Repeat(" ", d.Column-label.Width(text)) + text
	}
	out.WriteString(strings.TrimRight(strings.Join(padded, " "), " ") + "\n")
}
