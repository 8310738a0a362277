package process

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

// activityOf inspects the threads of a process and of its children, until it knows enough; see proc(5).
func activityOf(pid int, input pipeID, isEnough func(activity) bool) (found activity) {
	if !listsChildren() {
		return hidden
	}
	for pids := []string{strconv.Itoa(pid)}; len(pids) > 0; pids = pids[1:] {
		tasks := "/proc/" + pids[0] + "/task/"
		entries, _ := os.ReadDir(tasks)
		for _, entry := range entries {
			t := thread(tasks + entry.Name() + "/")
			t.addTo(&found, input)
			if isEnough(found) {
				return found
			}
			pids = append(pids, strings.Fields(t.read("children"))...)
		}
	}
	return found
}

// A kernel can be built without these lists, and a container can hide /proc.
var listsChildren = sync.OnceValue(func() bool { return unix.Access("/proc/thread-self/children", unix.R_OK) == nil })

// thread is the folder in /proc that describes a thread.
type thread string

// read takes a third of the system calls of os.ReadFile, and is called many times for each answer.
// A thread may end at any time, and then its files are empty.
func (t thread) read(name string) string {
	file, err := unix.Open(string(t)+name, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return ""
	}
	defer unix.Close(file)
	var text [4096]byte
	size, _ := unix.Read(file, text[:])
	return string(text[:max(0, size)])
}

var (
	isRunning = regexp.MustCompile(`\) [RD] `)
	isAsleep  = regexp.MustCompile(`\) S `)
)

// The older epoll_wait takes the same arguments as epoll_pwait, but not every processor has it.
const epollWaitOnAMD64 = 232

// Node keeps an eight-second timer for garbage collection, which does not mean that the program is pausing.
const distantTimer = 5 * time.Second

// addTo records what the thread is doing, judging by the system call that it is blocked in.
func (t thread) addTo(found *activity, input pipeID) {
	call, args := t.call()
	switch {
	case call == unix.SYS_READ || call == unix.SYS_READV || call == unix.SYS_SPLICE:
		if input.isOpenAs(fmt.Sprint(t, "fd/", args[0])) {
			found.isReading, found.readsDirectly = true, true
		}
	case call == unix.SYS_EPOLL_PWAIT || call == epollWaitOnAMD64 && runtime.GOARCH == "amd64":
		if strings.Contains(t.read(fmt.Sprint("fdinfo/", args[0])), fmt.Sprintf(" ino:%x ", uint64(input))) {
			timer := time.Duration(int32(args[3])) * time.Millisecond
			found.isListening = true
			found.isReading = found.isReading || timer < 0 || timer >= distantTimer
		}
	case call == unix.SYS_FUTEX, call == unix.SYS_NANOSLEEP, call == unix.SYS_CLOCK_NANOSLEEP,
		call == unix.SYS_PSELECT6 && args[0] == 0,
		call == unix.SYS_WAIT4, call == unix.SYS_WAITID,
		call == unix.SYS_RT_SIGSUSPEND, call == unix.SYS_RT_SIGTIMEDWAIT:
		// It waits for a time, a lock, a child or a signal.
	case call == running:
		found.isWorking = true
	default:
		state := t.read("stat")
		found.isWorking = found.isWorking || isRunning.MatchString(state)
		found.isUnclear = found.isUnclear || isAsleep.MatchString(state)
	}
}

// These values take the place of a system call's number.
const (
	unknown = -1
	running = -2
)

func (t thread) call() (number int, args [4]uint64) {
	text := t.read("syscall")
	if strings.HasPrefix(text, "running") {
		return running, args
	}
	if _, err := fmt.Sscan(text, &number, &args[0], &args[1], &args[2], &args[3]); err != nil {
		return unknown, args
	}
	return number, args
}

// pipeID is a pipe's inode, which both of its ends have in every process.
type pipeID uint64

func idOf(pipe *os.File) pipeID {
	var status unix.Stat_t
	control(pipe, func(fd int) { _ = unix.Fstat(fd, &status) }) // no pipe has the id 0
	return pipeID(status.Ino)
}

func (id pipeID) isOpenAs(link string) bool {
	target, _ := os.Readlink(link)
	return target == fmt.Sprintf("pipe:[%d]", uint64(id))
}

// unread counts the bytes that are still in a pipe.
func unread(pipe *os.File) (count int) {
	control(pipe, func(fd int) { count, _ = unix.IoctlGetInt(fd, unix.TIOCINQ) }) // a closed pipe has none
	return count
}

// control does not make the file blocking, as its Fd method would.
func control(file *os.File, use func(fd int)) {
	if raw, err := file.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { use(int(fd)) })
	}
}
