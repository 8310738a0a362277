// Package port is the edge of the application: all that a dialogue knows of the console.
package port

import "errors"

//go:generate go tool mockgen -source port.go -destination mock/port.go -package mock -exclude_interfaces Message -write_command_comment=false

// Input gives the player's answers.
type Input interface {
	// ReadLine returns a line without its end, or io.EOF.
	ReadLine() (string, error)
}

// Output shows messages. If it cannot, the next read fails, so a dialogue need not check.
type Output interface {
	Show(message Message)
}

// Random draws a number from 0 to n-1.
type Random interface {
	IntN(n int) int
}

// Message is something to show. It holds values and no words, so that an adapter can translate,
// colour or animate it. Each dialogue adds its own.
type Message interface{ IsMessage() }

// MaxLineBytes is the longest line that an Input returns.
const MaxLineBytes = 64 << 10

// ErrLineTooLong ends a game: whatever is sending such a line is not playing.
var ErrLineTooLong = errors.New("line too long")
