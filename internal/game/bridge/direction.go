package bridge

import "dari/internal/game/console"

// Direction is the upper or the lower tile of a step.
type Direction string

// A direction's value is the key that chooses it.
const (
	Up   Direction = "U"
	Down Direction = "D"
)

// FindDirectionByDraw returns Up for the random number 1, and Down for 0.
func FindDirectionByDraw(draw int) Direction {
	if draw == 1 {
		return Up
	}
	return Down
}

// FindDirectionByKey returns the direction for a typed U or D.
func FindDirectionByKey(typed string) (Direction, error) {
	read := console.Key(map[string]Direction{"U": Up, "D": Down})
	return read(typed)
}
