package process

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// os/exec cannot attach a pseudo-console, so on Windows a program must flush its prompts itself.
func openScreen() (ours, theirs *os.File, err error) { return os.Pipe() }

func isolate(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// cmd.exe does not undo the quoting that os/exec gives an argument, so it gets the line as it is.
func shell(line string) *exec.Cmd {
	command := exec.Command("cmd")
	isolate(command)
	command.SysProcAttr.CmdLine = `cmd /S /C "` + line + `"`
	return command
}

// A Windows process group cannot be killed, but the tree under a running process can.
func (f family) kill() {
	// The handle keeps the id from being reused by another process, and is invalid after Wait.
	_ = f.leader.WithHandle(func(uintptr) {
		_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(f.leader.Pid)).Run()
	})
	_ = f.leader.Kill()
}

func (family) isAlive() bool { return false }

const hasTerminals = false
