//go:build unix

package shell

import "syscall"

// controlling makes the pseudo-terminal the program's own, so that it hears of a resize.
func controlling() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true, Setctty: true} }
