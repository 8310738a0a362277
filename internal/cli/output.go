package cli

import (
	"errors"
	"io"
	"runtime"
	"syscall"
)

// output remembers the first failed write, so that no command has to report it.
type output struct {
	to  io.Writer
	err error
}

func (o *output) Write(text []byte) (written int, err error) {
	if o.err == nil {
		written, o.err = o.to.Write(text)
	}
	return written, o.err
}

// On Unix, Go lets SIGPIPE end the program before this is called. Windows has no such signal.
func isClosedPipe(err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) || runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, noData))
}
