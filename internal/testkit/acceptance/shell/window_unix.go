//go:build unix

package shell

import "syscall"

// controlling makes the pseudo-terminal the program's controlling terminal, so that it is notified of a resize.
func controlling() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true, Setctty: true} }
