//go:build unix

package process

import (
	"errors"
	"os"
	"os/exec"
	"syscall"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// openScreen returns both ends of a pseudo-terminal that passes bytes on unchanged.
func openScreen() (ours, theirs *os.File, err error) {
	if ours, theirs, err = pty.Open(); err != nil {
		return nil, nil, err
	}
	if _, err := term.MakeRaw(int(theirs.Fd())); err != nil {
		return nil, nil, errors.Join(err, ours.Close(), theirs.Close())
	}
	return ours, theirs, nil
}

// A session of its own is a process group, and keeps the program off the user's terminal.
func isolate(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }

func shell(line string) *exec.Cmd {
	command := exec.Command("sh", "-c", line)
	isolate(command)
	return command
}

func killGroup(leader *os.Process) { _ = syscall.Kill(-leader.Pid, syscall.SIGKILL) }

func hasGroup(leader *os.Process) bool { return syscall.Kill(-leader.Pid, 0) == nil }
