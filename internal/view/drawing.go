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

	octets *octets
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
	d.Column, d.octets = column, new(octets)
	return d
}

// Bare draws poles without rungs.
func (d Drawing) Bare() []byte {
	return bytes.Repeat([]byte(strings.Repeat(" ", d.Column)+"|"), d.Ladder.Poles())[1:]
}

// Width counts the cells of a row.
func (d Drawing) Width() int { return d.Ladder.Poles()*(d.Column+1) - 1 }

// Cell is the cell of a row in which a pole stands.
func (d Drawing) Cell(pole ladder.Position) int { return (int(pole)+1)*(d.Column+1) - 2 }

// Row draws row y over the buffer, and returns it.
func (d Drawing) Row(buffer []byte, y int) []byte {
	row, width := d.Ladder.Row(y), d.Width()
	buffer = append(buffer[:0], d.octets.draw(0, d.Column)[1:d.Column+1]...) // the margin and the first pole
	for index := 0; len(buffer) < width; index++ {
		buffer = append(buffer, d.octets.draw(row.Octet(index), d.Column)...)
	}
	return buffer[:width]
}

// octets keeps each pattern of eight gaps once it is drawn, every gap with the pole to its right.
type octets [256][]byte

func (o *octets) draw(rungs byte, column int) []byte {
	if o[rungs] == nil {
		for gap := range 8 {
			fill := " -"[rungs>>gap&1]
			o[rungs] = append(append(o[rungs], bytes.Repeat([]byte{fill}, column)...), '|')
		}
	}
	return o[rungs]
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
