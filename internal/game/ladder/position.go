package ladder

// Direction is where a row sends a rider.
type Direction int8

// A direction's value is how many poles it moves to the right.
const (
	Left  Direction = -1
	None  Direction = 0
	Right Direction = 1
)

// Position is the pole that a rider is on, counted from 0 at the left.
type Position int

// Move changes the position to the next pole in a direction.
func (p *Position) Move(direction Direction) { *p += Position(direction) }
