package terminal

import (
	"os"

	"golang.org/x/sys/windows"
)

// A Windows console prints escape codes as text until it is told otherwise.
func enableEscapes(screen *os.File) (restore func(), err error) {
	var mode uint32
	console := windows.Handle(screen.Fd())
	if err := windows.GetConsoleMode(console, &mode); err != nil {
		return nil, err
	}
	restore = func() { _ = windows.SetConsoleMode(console, mode) }
	const escapes = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	return restore, windows.SetConsoleMode(console, mode|escapes)
}

// A resize arrives among the keys.
func notifyResize(chan<- os.Signal) {}

func stopUntilContinued() {}
