package confine

import (
	"os/exec"
	"strconv"
	"syscall"
)

func newFamily(command *exec.Cmd) family {
	if command.SysProcAttr == nil {
		command.SysProcAttr = &syscall.SysProcAttr{}
	}
	command.SysProcAttr.CreationFlags = syscall.CREATE_NEW_PROCESS_GROUP
	return family{}
}

// A Windows process group cannot be killed, but the tree under a running process can.
func (f family) kill() {
	// The handle keeps the id from being reused by another process, and is invalid after Wait.
	_ = f.leader.WithHandle(func(uintptr) {
		_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(f.leader.Pid)).Run()
	})
	_ = f.leader.Kill()
}

// IsAlive is false, since the children of a program that has ended cannot be found.
func (family) IsAlive() bool { return false }
