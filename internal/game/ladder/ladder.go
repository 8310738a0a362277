// Package ladder has the objects of the numbered ladder's list: rows of rungs between poles, who
// creates them, and where a rider comes out. The named ladder and the draw use them too.
package ladder

import (
	"fmt"
	"slices"

	"dari/internal/game/chance"
)

// Ladder is a stack of rows, each of which may have rungs between neighbouring poles.
type Ladder struct {
	poles Poles
	rows  []Row
}

// New returns a ladder without rungs.
func New(poles Poles, height Height) *Ladder {
	// The rows share one block of memory, however many there are.
	directions := make([]Direction, poles.Count()*height.Count())
	var rows []Row
	for ofOneRow := range slices.Chunk(directions, poles.Count()) {
		rows = append(rows, Row{ofOneRow})
	}
	return &Ladder{poles, rows}
}

// Poles counts the poles.
func (l *Ladder) Poles() int { return l.poles.Count() }

// Height counts the rows.
func (l *Ladder) Height() int { return len(l.rows) }

// String gives only the size, which keeps a mock's failure short and readable.
func (l *Ladder) String() string {
	return fmt.Sprintf("Ladder(poles: %d, rows: %d)", l.Poles(), l.Height())
}

// Row returns a row, counted from 0 at the top.
func (l *Ladder) Row(y int) *Row { return &l.rows[y] }

// Rows returns them all, from the top.
func (l *Ladder) Rows() []*Row {
	rows := make([]*Row, l.Height())
	for y := range rows {
		rows[y] = l.Row(y)
	}
	return rows
}

// Starts returns a position on each pole, from the left.
func (l *Ladder) Starts() []Position {
	starts := make([]Position, l.Poles())
	for pole := range starts {
		starts[pole] = Position(pole)
	}
	return starts
}

// ChooseRungCount draws how many rungs the ladder is to have, from 1 to all that fit.
func (l *Ladder) ChooseRungCount(random chance.Random) int { return 1 + random.IntN(l.capacity()) }

// capacity is the most rungs that fit: one for every two poles in each row. It never exceeds poles × height × 0.5.
func (l *Ladder) capacity() int { return l.Poles() / 2 * l.Height() }

// FindPoleByNumber returns the pole with a number as players count, which is from 1.
func (l *Ladder) FindPoleByNumber(number int) (Position, error) {
	valid, err := newValidNumber(number, 1, l.Poles())
	return Position(valid.aboveLeast), err
}
