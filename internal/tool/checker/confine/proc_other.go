//go:build unix && !linux

package confine

import (
	"os/exec"
	"strings"
)

// allProcesses lists the id of every process.
func allProcesses() []string {
	listed, _ := exec.Command("ps", "-A", "-o", "pid=").Output() // without ps, only the leader's group is stopped
	return strings.Fields(string(listed))
}

// An orphan is reaped at once here, since we never adopt one.
func isZombie(int) bool { return false }
