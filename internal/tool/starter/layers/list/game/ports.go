package game

//go:generate go tool mockgen -source ports.go -destination mock/ports.go -package mock -write_command_comment=false

// Input gives the player's answers.
type Input interface {
	// ReadLine returns a line without its end, or io.EOF when the input is over.
	ReadLine() (string, error)
}

// Output shows text to the player.
type Output interface {
	// WriteLine prints a text of one line or several, and ends the line.
	WriteLine(text string)
}

// Chance draws random numbers. A scenario scripts them.
type Chance interface {
	// Between returns a number from low to high, both included.
	Between(low, high int) int
}
