//go:build unix && !linux

package process

import (
	"os/exec"
	"strings"
)

// allProcesses lists the id of every process.
func allProcesses() []string {
	listed, _ := exec.Command("ps", "-A", "-o", "pid=").Output() // without ps, only the leader's group is stopped
	return strings.Fields(string(listed))
}

func (family) sharesStreamsWith(string) bool { return false }
