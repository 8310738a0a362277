// Package game is yours to write. The steps know only Play and the ports.
package game

// Play plays one game to its end. An error ends the program with status 1, and is printed on standard error.
func Play(in Input, out Output, chance Chance) error {
	return nil
}
