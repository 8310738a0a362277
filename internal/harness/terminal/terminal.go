// Package terminal is the Input and Output ports on the real keyboard and screen.
package terminal

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
)

// Terminal reads standard input, and writes to standard output.
type Terminal struct{ keyboard *bufio.Scanner }

// New opens the terminal.
func New() Terminal { return Terminal{bufio.NewScanner(Keyboard())} }

// ReadLine returns a line without its end, or io.EOF when the input is over.
func (t Terminal) ReadLine() (string, error) {
	if !t.keyboard.Scan() {
		return "", cmp.Or(t.keyboard.Err(), io.EOF)
	}
	return t.keyboard.Text(), nil
}

// WriteLine prints the text, and ends the line.
func (Terminal) WriteLine(text string) { fmt.Println(text) }
