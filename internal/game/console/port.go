// Package console is what the games share: the ports that they talk through, the loop that asks
// until an answer is valid, and the printer that puts messages into words.
package console

import "errors"

//go:generate go tool mockgen -source port.go -destination mock/port.go -package mock -write_command_comment=false

// Input gives the player's answers.
type Input interface {
	// ReadLine returns a line without its end, or io.EOF.
	ReadLine() (string, error)
}

// Output shows messages. If a write fails, the next read fails too, so a dialogue need not check.
type Output interface {
	Show(message Message)
}

// MaxLineBytes is the longest line that an Input returns.
const MaxLineBytes = 64 << 10

// ErrLineTooLong ends a game: whatever is sending such a line is not playing.
var ErrLineTooLong = errors.New("line too long")
