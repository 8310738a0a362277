package process

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// activityOf looks at every thread of a process and of its children; see proc(5).
func activityOf(pid int) (found activity) {
	tasks := fmt.Sprintf("/proc/%d/task/", pid)
	threads, _ := os.ReadDir(tasks)
	for _, thread := range threads {
		read := func(name string) string {
			text, _ := os.ReadFile(tasks + thread.Name() + "/" + name) // a thread may end at any time
			return string(text)
		}
		stat := read("stat")
		if state := stat[strings.LastIndex(stat, ")")+1:]; strings.HasPrefix(state, " R") || strings.HasPrefix(state, " D") {
			found.isWorking = true
		} else if !found.isReading {
			found.isReading = waitsForInput(strings.Fields(read("syscall")), read)
		}
		for child := range strings.FieldsSeq(read("children")) {
			childPid, _ := strconv.Atoi(child)
			doing := activityOf(childPid)
			found = activity{found.isWorking || doing.isWorking, found.isReading || doing.isReading}
		}
	}
	return found
}

var watchesInput = regexp.MustCompile(`(?m)^tfd: +0 `)

// A call is its number and then its arguments. An event loop such as Node's waits in epoll_pwait,
// and with no timeout only if it has nothing else to do.
func waitsForInput(call []string, read func(name string) string) bool {
	if len(call) < 5 {
		return false
	}
	file, _ := strconv.ParseInt(call[1], 0, 0)
	if call[0] == strconv.Itoa(syscall.SYS_EPOLL_PWAIT) && strings.HasSuffix(call[4], "ffffffff") {
		return watchesInput.MatchString(read(fmt.Sprint("fdinfo/", file)))
	}
	return call[0] == strconv.Itoa(syscall.SYS_READ) && file == 0
}

// unread counts the bytes that are still in a pipe.
func unread(pipe *os.File) (count int) {
	if raw, err := pipe.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { count, _ = unix.IoctlGetInt(int(fd), unix.TIOCINQ) }) // a closed pipe has none
	}
	return count
}
