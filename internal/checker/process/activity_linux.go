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

// activityOf looks at the threads of a process and of its children, until it has seen enough; see proc(5).
func activityOf(pid int, isEnough func(activity) bool) (found activity) {
	for pids := []string{strconv.Itoa(pid)}; len(pids) > 0; pids = pids[1:] {
		tasks := "/proc/" + pids[0] + "/task/"
		threads, _ := os.ReadDir(tasks)
		for _, thread := range threads {
			read := func(name string) string { return readSmall(tasks + thread.Name() + "/" + name) }
			if waitsForInput(strings.Fields(read("syscall")), read) {
				found.isReading = true
			} else if isRunning.MatchString(read("stat")) {
				found.isWorking = true
			}
			if isEnough(found) {
				return found
			}
			pids = append(pids, strings.Fields(read("children"))...)
		}
	}
	return found
}

// readSmall takes a third of the system calls of os.ReadFile, and is called many times for each
// answer. A thread may end at any time, and then its files are empty.
func readSmall(path string) string {
	file, err := unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return ""
	}
	defer unix.Close(file)
	var text [4096]byte
	size, _ := unix.Read(file, text[:])
	return string(text[:max(0, size)])
}

var (
	isRunning    = regexp.MustCompile(`\) [RD] `)
	watchesInput = regexp.MustCompile(`(?m)^tfd: +0 `)
)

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
