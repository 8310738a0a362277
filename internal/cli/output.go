package cli

import (
	"errors"
	"io"
	"runtime"
	"syscall"

	"dari/internal/text/label"
	"dari/internal/text/phrase"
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

func writeFailure(err error) error {
	return phrase.Errorf("결과를 출력하지 못했습니다: %s", "Cannot write the output: %s", label.SystemCause(err))
}

// On Unix, Go lets SIGPIPE end the program before this is called. Windows has no such signal.
func isClosedPipe(err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232)
	isOfWindows := runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, noData))
	return isOfWindows || errors.Is(err, syscall.EPIPE)
}
