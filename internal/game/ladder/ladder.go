// Package ladder is the model that both ladder games and the draw share: rows of rungs between
// poles, the ways to lay them, and where a rider comes out.
package ladder

import (
	"fmt"
	"slices"
)

// Random draws a number from 0 to n-1. A console.Random satisfies this interface.
type Random interface{ IntN(n int) int }

// Ladder is a stack of rows, each of which may have rungs between neighbouring poles.
type Ladder struct{ rows []Row }

// New returns a ladder without rungs.
func New(poles, height ValidNumber) Ladder {
	places := make(Row, poles.value*height.value)
	return Ladder{slices.AppendSeq(make([]Row, 0, height.value), slices.Chunk(places, poles.value))}
}

// Poles counts the poles.
func (l Ladder) Poles() int { return len(l.rows[0]) }

// Height counts the rows.
func (l Ladder) Height() int { return len(l.rows) }

// String gives only the size, which keeps a mock's failure short and readable.
func (l Ladder) String() string {
	return fmt.Sprintf("Ladder(poles: %d, rows: %d)", l.Poles(), l.Height())
}

// Row returns a row, counted from 0 at the top.
func (l Ladder) Row(y int) Row { return l.rows[y] }

// ChooseRungCount draws how many rungs the ladder is to have, from 1 to all that fit.
func (l Ladder) ChooseRungCount(random Random) int { return 1 + random.IntN(l.capacity()) }

// capacity is the most rungs that fit: one for every two poles in each row. It never exceeds poles × height × 0.5.
func (l Ladder) capacity() int { return l.Poles() / 2 * l.Height() }

// FindPoleByNumber returns the pole with a number as players count, which is from 1.
func (l Ladder) FindPoleByNumber(number int) (Position, error) {
	valid, err := newValidNumber(number, 1, l.Poles())
	return Position(valid.value - 1), err
}
