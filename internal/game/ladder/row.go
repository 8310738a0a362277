package ladder

import "errors"

// ErrNoRoom is returned for a rung that would touch another, or that is not between two poles.
var ErrNoRoom = errors.New("no room for a rung in that gap")

// Row is one level of a ladder. For each pole, it holds the direction in which it sends a rider.
// Gap g lies between the poles g and g+1.
type Row struct{ directions []Direction }

// Gaps counts the places between two poles.
func (r *Row) Gaps() int { return len(r.directions) - 1 }

// DirectionAt is where the row sends a rider who is on a pole.
func (r *Row) DirectionAt(pole Position) Direction { return r.directions[pole] }

// Guide tells a rider's position where to move.
func (r *Row) Guide(rider *Position) { rider.Move(r.DirectionAt(*rider)) }

// GuideAll does so for several riders, whose positions change in place.
func (r *Row) GuideAll(riders []Position) {
	for i := range riders {
		r.Guide(&riders[i])
	}
}

// HasRung reports whether a gap is joined.
func (r *Row) HasRung(gap int) bool { return r.directions[gap] == Right }

// CanJoin reports whether a rung fits in a gap without touching another.
func (r *Row) CanJoin(gap int) bool {
	if gap < 0 || gap >= r.Gaps() {
		return false
	}
	return r.directions[gap] == None && r.directions[gap+1] == None
}

// Join lays a rung, or refuses one that does not fit.
func (r *Row) Join(gap int) error {
	if !r.CanJoin(gap) {
		return ErrNoRoom
	}
	r.directions[gap], r.directions[gap+1] = Right, Left
	return nil
}

// RemoveRungAt takes away the rung that ends on a pole, if there is one.
func (r *Row) RemoveRungAt(pole Position) {
	otherEnd := pole
	r.Guide(&otherEnd)
	r.directions[pole], r.directions[otherEnd] = None, None
}
