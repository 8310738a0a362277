package bridge

import "dari/internal/console"

// Direction is the upper or the lower tile of a step.
type Direction string

// A direction's value is the key that chooses it.
const (
	Up   Direction = "U"
	Down Direction = "D"
)

// FindDirectionByDraw takes 1 for up and 0 for down.
func FindDirectionByDraw(draw int) Direction {
	if draw == 1 {
		return Up
	}
	return Down
}

// FindDirectionByKey takes a typed U or D.
func FindDirectionByKey(typed string) (Direction, error) {
	return console.Key(map[string]Direction{string(Up): Up, string(Down): Down})(typed)
}
