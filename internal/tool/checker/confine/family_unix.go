//go:build unix

package confine

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// A new session is also a new process group, and detaches the program from the user's terminal.
func newFamily(command *exec.Cmd) family {
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	f := family{streams: map[string]string{}}
	input, _ := command.Stdin.(*os.File)
	errors, _ := command.Stderr.(*os.File)
	for number, stream := range map[string]*os.File{"0": input, "2": errors} {
		if pipe, _ := os.Readlink(fmt.Sprint("/proc/self/fd/", stream.Fd())); strings.HasPrefix(pipe, "pipe:") {
			f.streams[number] = pipe
		}
	}
	return f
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

// IsAlive reports whether the program, or a child that can be told to be its own, is still running.
func (f family) IsAlive() bool { return len(f.members()) > 0 }

// A child of timeout, or of a shell with job control, has a process group of its own but stays in the session.
func (f family) members() (pids []int) {
	for _, name := range allProcesses() {
		if pid, err := strconv.Atoi(name); err == nil {
			if session, _ := unix.Getsid(pid); session == f.leader.Pid && !isZombie(pid) || f.sharesStreamsWith(name) {
				pids = append(pids, pid)
			}
		}
	}
	return pids
}

// sharesStreamsWith finds a child that has left the session. A daemon also closes the streams.
func (f family) sharesStreamsWith(pid string) bool {
	for number, pipe := range f.streams {
		if theirs, _ := os.Readlink("/proc/" + pid + "/fd/" + number); theirs == pipe {
			return true
		}
	}
	return false
}
