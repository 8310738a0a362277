package terminal

import (
	"fmt"
	"io"
	"os"
	"runtime"
)

// Keyboard is standard input. Under kata check it signals each read, so that the checker need not guess
// when a screen is complete.
func Keyboard() io.Reader {
	if os.Getenv("KATA_SIGNALS") == "" {
		return os.Stdin
	}
	fmt.Fprint(os.Stderr, "\x1b_kata:loaded\x1b\\")
	return &signalling{}
}

type signalling struct{ bytesRead int }

func (s *signalling) Read(into []byte) (int, error) {
	if runtime.NumGoroutine() == 1 {
		fmt.Printf("\x1b_kata:reading %d\x1b\\", s.bytesRead)
	} else {
		fmt.Print("\x1b_kata:reading-among-threads\x1b\\") // another may have more to print
	}
	size, err := os.Stdin.Read(into)
	s.bytesRead += size
	return size, err
}
