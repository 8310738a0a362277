// Package ladder is the model that both ladder games and the draw share: rows of rungs between
// poles, the ways to lay them, and where a rider comes out.
package ladder

import "slices"

// Random is the chance that the model needs; console.Random is one. It draws a number from 0 to n-1.
type Random interface{ IntN(n int) int }

// Ladder is rows between poles.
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

// Row returns a row, counted from 0 at the top.
func (l Ladder) Row(y int) Row { return l.rows[y] }

// ChooseRungCount draws how many rungs the ladder is to have, from 1 to all that fit.
func (l Ladder) ChooseRungCount(random Random) int { return 1 + random.IntN(l.capacity()) }

// capacity is one rung for every pair of poles in every row, so never over poles × height × 0.5.
func (l Ladder) capacity() int { return l.Poles() / 2 * l.Height() }

// FindPoleByNumber takes a pole's number as players count them, from 1.
func (l Ladder) FindPoleByNumber(number int) (Position, error) {
	valid, err := newValidNumber(number, 1, l.Poles())
	return Position(valid.value - 1), err
}
