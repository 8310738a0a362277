//go:build unix

package process

import (
	"errors"
	"os"
	"os/exec"

	"github.com/creack/pty"
	"golang.org/x/term"
)

const hasTerminals = true

// openScreen returns both ends of a pseudo-terminal that passes bytes on unchanged.
func openScreen() (ours, theirs *os.File, err error) {
	ours, theirs, err = pty.Open()
	if err != nil {
		return nil, nil, err
	}
	if _, err := term.MakeRaw(int(theirs.Fd())); err != nil {
		return nil, nil, errors.Join(err, ours.Close(), theirs.Close())
	}
	return ours, theirs, nil
}

var shell = []string{"sh", "-c"}

func passLineAsItIs(*exec.Cmd) {}
