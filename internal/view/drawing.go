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
	d := Drawing{Ladder: drawn, Above: above, Below: below, Column: narrowestColumn}
	for _, text := range slices.Concat(above, below) {
		d.Column = max(d.Column, label.Width(text))
	}
	d.bare = bytes.Repeat([]byte(strings.Repeat(" ", d.Column)+"|"), drawn.Poles())[1:]
	d.rung = bytes.Repeat([]byte("-"), d.Column)
	return d
}

// Width counts the cells of a row.
func (d Drawing) Width() int { return len(d.bare) }

// Cell is the cell of a row in which a pole stands.
func (d Drawing) Cell(pole ladder.Position) int { return (int(pole)+1)*(d.Column+1) - 2 }

// Pad right-aligns a label in its column.
func (d Drawing) Pad(text string) string {
	return strings.Repeat(" ", d.Column-label.Width(text)) + text
}

// Row draws row y over the buffer, and returns it.
func (d Drawing) Row(buffer []byte, y int) []byte {
	buffer = append(buffer[:0], d.bare...)
	for gap := range d.Ladder.Row(y).Rungs() {
		copy(buffer[d.Cell(ladder.Position(gap))+1:], d.rung)
	}
	return buffer
}

// Trail marks a rider's way through a drawn row, in a way that needs no colour. It returns the
// cells that it covers.
func (d Drawing) Trail(row []byte, entered, left ladder.Position) (from, to int) {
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
		padded[pole] = d.Pad(text)
	}
	out.WriteString(strings.TrimRight(strings.Join(padded, " "), " ") + "\n")
}
