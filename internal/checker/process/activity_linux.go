package process

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// activityOf looks at every thread of a process and of its children; see proc(5).
func activityOf(pid int) activity {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", pid))
	found := asleep
	for _, thread := range threads {
		read := func(name string) string {
			text, _ := os.ReadFile(thread + "/" + name) // a thread may end at any time
			return string(text)
		}
		stat := read("stat")
		if state := stat[strings.LastIndex(stat, ")")+1:]; strings.HasPrefix(state, " R") || strings.HasPrefix(state, " D") {
			return working
		}
		if strings.HasPrefix(read("syscall"), fmt.Sprintf("%d 0x0 ", syscall.SYS_READ)) {
			found = readingInput
		}
		for child := range strings.FieldsSeq(read("children")) {
			childPid, _ := strconv.Atoi(child)
			doing := activityOf(childPid)
			if doing == working {
				return working
			}
			found = max(found, doing)
		}
	}
	return found
}
