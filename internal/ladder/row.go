package ladder

import (
	"iter"
	"math/bits"
)

// Direction is where a row sends a rider.
type Direction int

// A direction's value is how many poles it moves to the right.
const (
	Left  Direction = -1
	None  Direction = 0
	Right Direction = 1
)

// Position is a pole, counted from 0 at the left.
type Position int

// Move returns the pole that lies in a direction.
func (p Position) Move(direction Direction) Position { return p + Position(direction) }

// Row is one level of a ladder. Gap g lies between the poles g and g+1.
type Row struct{ words []uint64 } // a bit per gap, so the largest ladder takes about a megabyte

const wordBits = 64

// HasRung reports whether a gap is joined. There are no rungs outside the ladder.
func (r Row) HasRung(gap int) bool {
	return gap >= 0 && r.words[gap/wordBits]>>(gap%wordBits)&1 == 1
}

// Rungs yields the joined gaps, from the left.
func (r Row) Rungs() iter.Seq[int] {
	return func(yield func(int) bool) {
		for index, word := range r.words {
			for ; word != 0; word &= word - 1 {
				if !yield(index*wordBits + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// Octet returns the rungs of the eight gaps from 8×index onwards, the leftmost in the lowest bit.
func (r Row) Octet(index int) byte { return byte(r.words[index/8] >> (index % 8 * 8)) }

// DirectionAt tells where the row sends a rider on a pole.
func (r Row) DirectionAt(pole Position) Direction {
	switch {
	case r.HasRung(int(pole)):
		return Right
	case r.HasRung(int(pole) - 1):
		return Left
	}
	return None
}

// Pass returns the pole on which a rider leaves the row.
func (r Row) Pass(pole Position) Position { return pole.Move(r.DirectionAt(pole)) }

// join lays a rung and takes away any beside it, so that no two ever touch.
func (r Row) join(gap int) {
	r.words[gap/wordBits] |= 1 << (gap % wordBits)
	for _, beside := range [...]int{gap - 1, gap + 1} {
		if r.HasRung(beside) {
			r.words[beside/wordBits] &^= 1 << (beside % wordBits)
		}
	}
}

// joinAll lays a rung for each bit, from a gap onwards. The caller sees to it that none touch.
func (r Row) joinAll(from int, rungs uint64) {
	r.words[from/wordBits] |= rungs << (from % wordBits)
	if overflow := rungs >> (wordBits - from%wordBits); overflow != 0 {
		r.words[from/wordBits+1] |= overflow
	}
}

// swapAll passes everyone through the row at once. riders[p] stands on pole p.
func (r Row) swapAll(riders []Position) {
	for gap := range r.Rungs() {
		riders[gap], riders[gap+1] = riders[gap+1], riders[gap]
	}
}
