// Package game is yours to grow. The steps know only Play, RandomRungs and the ports.
package game

// Play plays one game to its end, and asks chance for its rungs once. It returns an error only if
// the input fails.
func Play(in Input, out Output, chance Chance) error {
	return nil
}

// RandomRungs is the Chance of a real game. Until you implement its rules, it lays no rungs.
func RandomRungs(random Random, poles, rows int) [][]bool {
	rungs := make([][]bool, rows)
	for row := range rungs {
		rungs[row] = make([]bool, poles-1)
	}
	return rungs
}
