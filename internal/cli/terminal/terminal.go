package terminal

import (
	"bytes"
	"io"
	"os"

	"golang.org/x/term"

	"dari/internal/cli/interrupt"
)

// Terminal is a keyboard and a screen with a person at them.
type Terminal struct {
	in, out *os.File
	kind    string // TERM
	guard   *interrupt.Guard
	palette palette
}

// Find returns the terminal if both streams are a terminal that can do more than print lines.
func Find(in io.Reader, out io.Writer, getenv func(string) string, guard *interrupt.Guard) (*Terminal, bool) {
	keyboard, _ := in.(*os.File)
	screen, _ := out.(*os.File)
	if !isTerminal(keyboard) || !isTerminal(screen) || getenv("TERM") == "dumb" {
		return nil, false
	}
	return &Terminal{keyboard, screen, getenv("TERM"), guard, newPalette(getenv)}, true
}

func isTerminal(file *os.File) bool { return file != nil && term.IsTerminal(int(file.Fd())) }

// IsTerminal reports whether somebody is typing the input.
func IsTerminal(in io.Reader) bool {
	file, _ := in.(*os.File)
	return isTerminal(file)
}

// Width counts the columns of a terminal. It is 0 for a file or a pipe.
func Width(out io.Writer) int {
	file, _ := out.(*os.File)
	if !isTerminal(file) {
		return 0
	}
	width, _, _ := term.GetSize(int(file.Fd()))
	return width
}

func (t *Terminal) window() (width, height int) {
	width, height, _ = term.GetSize(int(t.out.Fd()))
	if width <= 0 || height <= 0 {
		return 80, 24
	}
	return width, height
}

// Cooked wraps a writer to the screen for as long as an editor is open: in raw mode a newline
// only moves down.
func (*Terminal) Cooked(out io.Writer) io.Writer { return crlfWriter{out} }

// CookedIfShown is Cooked for a stream that may lead to a file instead.
func (t *Terminal) CookedIfShown(out io.Writer) io.Writer {
	if file, _ := out.(*os.File); isTerminal(file) {
		return t.Cooked(out)
	}
	return out
}

type crlfWriter struct{ out io.Writer }

func (w crlfWriter) Write(text []byte) (int, error) {
	if _, err := w.out.Write(bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))); err != nil {
		return 0, err
	}
	return len(text), nil
}
