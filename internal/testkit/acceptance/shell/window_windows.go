package shell

import "syscall"

// The scenarios tagged @unix do not run here, but their steps still compile.
func controlling() *syscall.SysProcAttr { return nil }
