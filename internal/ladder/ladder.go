package ladder

import "slices"

// Random draws a number from 0 to n-1.
type Random interface{ IntN(n int) int }

// Ladder is rows between poles. Once made, it never changes.
type Ladder struct {
	poles int
	rows  []Row
}

// New returns a ladder without rungs.
func New(poles Poles, height Height) Ladder {
	// A bit per pole rather than per gap lets the last pole look to its right like any other.
	perRow := (poles.count + wordBits - 1) / wordBits
	words, rows := make([]uint64, perRow*height.rows), make([]Row, height.rows)
	for y := range rows {
		rows[y].words = words[y*perRow:][:perRow]
	}
	return Ladder{poles.count, rows}
}

// Poles counts the poles.
func (l Ladder) Poles() int { return l.poles }

// Height counts the rows.
func (l Ladder) Height() int { return len(l.rows) }

// Row returns a row, counted from 0 at the top.
func (l Ladder) Row(y int) Row { return l.rows[y] }

// FindPoleByNumber takes a pole's number as players count them, from 1.
func (l Ladder) FindPoleByNumber(number int) (Position, error) {
	return Position(number - 1), validate(number, 1, l.poles)
}

// Path is a rider's way down: the start, and then the pole on which each row is left.
type Path []Position

// Arrival is the pole at the bottom.
func (p Path) Arrival() Position { return p[len(p)-1] }

// Ride takes one rider down, row by row.
func (l Ladder) Ride(start Position) Path {
	path := Path{start}
	for _, row := range l.rows {
		path = append(path, row.Pass(path.Arrival()))
	}
	return path
}

// Arrivals tells, for each start, the pole at the bottom.
func (l Ladder) Arrivals() []Position {
	arrivals := inOrder(l.poles)
	climb(l.rows, arrivals)
	return arrivals
}

// climb carries what stands at the foot of some rows up to the poles that lead there.
func climb(rows []Row, standing []Position) {
	for _, row := range slices.Backward(rows) {
		row.swapAll(standing)
	}
}

func inOrder(poles int) []Position {
	order := make([]Position, poles)
	for pole := range order {
		order[pole] = Position(pole)
	}
	return order
}
