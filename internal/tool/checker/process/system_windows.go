package process

import (
	"os"
	"os/exec"
	"syscall"
)

const hasTerminals = false

// os/exec cannot attach a pseudo-console, so on Windows a program must flush its prompts itself.
func openScreen() (ours, theirs *os.File, err error) { return os.Pipe() }

var shell = []string{"cmd", "/C"}

// cmd.exe does not undo the quoting that os/exec gives an argument.
func passLineAsItIs(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd /S /C "` + command.Args[2] + `"`}
}
