package ladder

// Row is one level of a ladder: for each pole, the direction in which it sends a rider.
// Gap g lies between the poles g and g+1.
type Row []Direction

// Guide tells a rider's position where to move.
func (r Row) Guide(rider *Position) { rider.Move(r[*rider]) }

// HasRung reports whether a gap is joined.
func (r Row) HasRung(gap int) bool { return r[gap] == Right }

// CanJoin reports whether a rung fits in a gap without touching another.
func (r Row) CanJoin(gap int) bool { return r[gap] == None && r[gap+1] == None }

// Join lays a rung. It removes any rung beside it, so that no two ever touch.
func (r Row) Join(gap int) {
	if r[gap] == Left {
		r[gap-1] = None
	}
	if r[gap+1] == Right {
		r[gap+2] = None
	}
	r[gap], r[gap+1] = Right, Left
}
