//go:build !linux

package confine

import (
	"errors"
	"os"
	"os/exec"
)

// Try says why there is no sandbox.
func Try(string) error { return ErrNotLinux }

func (Cell) startInSandbox(*exec.Cmd, []string) error { return errors.ErrUnsupported }

func endSession(*os.Process) {}

func stopStrays() {}

func usageOf(int) (processes, memory int64) { return 0, 0 }
