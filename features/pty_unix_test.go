//go:build unix

package features_test

import "syscall"

// controlling makes the pseudo-terminal the program's own, so that it hears of a resize.
func controlling() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true, Setctty: true} }
