package ladder

// Runner takes riders down a ladder. It asks each row in turn, and the row moves them.
type Runner struct{ ladder *Ladder }

// NewRunner returns the runner of a ladder.
func NewRunner(on *Ladder) Runner { return Runner{on} }

// Path is a rider's way down: the start, and then the rider's position after each row.
type Path []Position

// Arrival is the pole at the bottom.
func (p Path) Arrival() Position { return p[len(p)-1] }

// Run takes one rider down.
func (r Runner) Run(start Position) Path {
	rider, path := start, Path{start}
	for _, row := range r.ladder.Rows() {
		row.Guide(&rider)
		path = append(path, rider)
	}
	return path
}

// RunAll takes a rider down from every pole, and returns where each arrives.
func (r Runner) RunAll() []Position {
	riders := r.ladder.Starts()
	for _, row := range r.ladder.Rows() {
		row.GuideAll(riders)
	}
	return riders
}
