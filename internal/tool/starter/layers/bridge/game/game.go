// Package game is yours to grow. The steps know only Play and the ports.
package game

// Play plays one game to its end. It returns an error only if the input fails.
func Play(in Input, out Output, random Random) error {
	return nil
}
