package confine

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sys/unix"
)

// allProcesses lists the id of every process, among other names.
func allProcesses() []string { return namesIn("/proc") }

func namesIn(path string) []string {
	folder, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer folder.Close()
	names, _ := folder.Readdirnames(0) // as many as there are
	return names
}

// status is what proc_pid_status(5) says of a process. It is empty once that is gone.
type status string

func statusOf(pid int) status {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	return status(text)
}

func (s status) number(field string) (number int64) {
	_, rest, _ := strings.Cut(string(s), "\n"+field+":")
	_, _ = fmt.Sscan(rest, &number) // 0 if there is none
	return number
}

func isZombie(pid int) bool {
	s := statusOf(pid)
	return strings.Contains(string(s), "\nState:\tZ") && s.number("Threads") == 1
}

func childrenOf(pid int, threads ...string) (children []int) {
	for _, thread := range threads {
		listed, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%s/children", pid, thread))
		for child := range strings.FieldsSeq(string(listed)) {
			number, _ := strconv.Atoi(child)
			children = append(children, number)
		}
	}
	return children
}

// Once there is a sandbox we are a subreaper, and the kernel hands every orphan to our first thread.
func adopted() []int { return childrenOf(os.Getpid(), strconv.Itoa(os.Getpid())) }

// usageOf leaves out the pages of files, which are shared, and which the system can take back.
func usageOf(leader int) (processes, memory int64) {
	pids := []int{leader}
	for _, pid := range adopted() {
		if session, _ := unix.Getsid(pid); session == leader && pid != leader {
			pids = append(pids, pid)
		}
	}
	for ; len(pids) > 0; pids = pids[1:] {
		s := statusOf(pids[0])
		processes += min(s.number("VmRSS"), 1) // one that has ended has no memory
		memory += (s.number("RssAnon") + s.number("RssShmem") + s.number("VmSwap")) << 10
		pids = append(pids, childrenOf(pids[0], namesIn(fmt.Sprintf("/proc/%d/task", pids[0]))...)...)
	}
	return processes, memory
}

// programs are those that were started in a sandbox. Each leads a session, which is open until it is killed.
var programs = struct {
	sync.Mutex
	isOpen map[*os.Process]bool
}{isOpen: map[*os.Process]bool{}}

// endSession stops what a program that has been killed leaves behind.
func endSession(leader *os.Process) {
	// Its children are ours only once it is dead.
	for errors.Is(unix.Waitid(unix.P_PID, leader.Pid, nil, unix.WEXITED|unix.WNOWAIT, nil), unix.EINTR) {
	}
	programs.Lock()
	programs.isOpen[leader] = false
	programs.Unlock()
	stopStrays()
}

// stopStrays kills each orphan that has the sandbox's filter, which it cannot shed, and is in no open session.
// Its children then become orphans in turn. So a program cannot leave a daemon, however that detaches itself.
func stopStrays() {
	programs.Lock()
	defer programs.Unlock()
	isLeader, isOpen := map[int]bool{}, map[int]bool{}
	for leader, open := range programs.isOpen {
		if !open && errors.Is(leader.Signal(unix.Signal(0)), os.ErrProcessDone) {
			delete(programs.isOpen, leader)
		} else {
			isLeader[leader.Pid], isOpen[leader.Pid] = true, open // whoever started it will reap it
		}
	}
	for {
		strays := slices.DeleteFunc(adopted(), func(pid int) bool {
			session, _ := unix.Getsid(pid)
			return isLeader[pid] || isOpen[session] || statusOf(pid).number("Seccomp_filters") <= ourFilters()
		})
		if len(strays) == 0 {
			return
		}
		for _, pid := range strays {
			_ = unix.Kill(pid, unix.SIGKILL)
		}
		for _, pid := range strays {
			_, _ = unix.Wait4(pid, nil, unix.WALL, nil) // if that is interrupted, the next round waits again
		}
	}
}

var ourFilters = sync.OnceValue(func() int64 { return statusOf(os.Getpid()).number("Seccomp_filters") })
