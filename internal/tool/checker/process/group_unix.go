//go:build unix

package process

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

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

// A new session is also a new process group, and detaches the program from the user's terminal.
func isolate(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }

func shell(line string) *exec.Cmd {
	command := exec.Command("sh", "-c", line)
	isolate(command)
	return command
}

// kill stops every process of the family, and those that they start meanwhile.
func (f family) kill() {
	_ = syscall.Kill(-f.leader.Pid, syscall.SIGKILL)
	isKilled := map[int]bool{}
	for before := -1; before < len(isKilled); {
		before = len(isKilled)
		for _, pid := range f.members() {
			_ = syscall.Kill(pid, syscall.SIGKILL)
			isKilled[pid] = true
		}
	}
}

func (f family) isAlive() bool { return len(f.members()) > 0 }

// A child of timeout, or of a shell with job control, has a process group of its own but stays in the session.
func (f family) members() (pids []int) {
	for _, name := range allProcesses() {
		if pid, err := strconv.Atoi(name); err == nil {
			if session, _ := unix.Getsid(pid); session == f.leader.Pid || f.sharesStreamsWith(name) {
				pids = append(pids, pid)
			}
		}
	}
	return pids
}

const hasTerminals = true
