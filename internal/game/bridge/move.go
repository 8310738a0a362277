package bridge

// MoveResult says whether a tile held.
type MoveResult string

// A result's value is its mark on the map.
const (
	Success MoveResult = "O"
	Fail    MoveResult = "X"
)

// IsFail reports whether the tile gave way.
func (r MoveResult) IsFail() bool { return r == Fail }

// Move is a step that was taken, and how it went.
type Move struct {
	Direction Direction
	Result    MoveResult
}

// IsToward reports whether the move went in a direction.
func (m Move) IsToward(direction Direction) bool { return m.Direction == direction }
