package confine

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"unsafe"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"

	"dari/internal/text/phrase"
)

// Before this version of Landlock, a program could still empty any file of the user's.
const leastLandlock = 3

// Try writes a file inside and outside a sandbox, both in the given folder, and says why if the sandbox does not hold.
// If it does, this process is made ready to start programs behind one.
func Try(in string) error {
	if version, _ := ll.LandlockGetABIVersion(); version < leastLandlock {
		return phrase.Errorf("Landlock이 켜진 Linux 6.2 이상이 필요합니다", "that needs Linux 6.2 or later, with Landlock on")
	}
	room, err := NewRoom(in)
	if err != nil {
		return err
	}
	defer room.Remove()
	err = inSandbox(Cell{}.rules([]string{room.home()}), func() error {
		if os.WriteFile(room.Path("outside"), nil, 0o666) == nil {
			return errors.New("a write outside it was allowed")
		}
		if socket, err := unix.Socket(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0); err == nil {
			return errors.Join(errors.New("a socket was allowed"), unix.Close(socket))
		}
		return os.WriteFile(room.Path("home", "inside"), nil, 0o666)
	})
	if err == nil {
		// For a moment a program shares its sandbox with the thread that starts it, and must not read our memory then.
		err = cmp.Or(unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0), unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0),
			unix.Access("/proc/thread-self/children", unix.F_OK))
	}
	if err != nil {
		return phrase.Errorf("격리를 시험해 보니 실패했습니다(%v)", "a trial of the sandbox failed (%v)", err)
	}
	return nil
}

func (c Cell) startInSandbox(command *exec.Cmd, writable []string) error {
	rules := c.rules(writable)
	if screen, isFile := command.Stdout.(*os.File); isFile && strings.HasPrefix(screen.Name(), "/dev/pts/") {
		rules = append(rules, landlock.RWFiles(screen.Name()).WithIoctlDev()) // which /dev/stdout leads to
	}
	programs.Lock()
	defer programs.Unlock()
	if err := inSandbox(rules, command.Start); err != nil {
		return err
	}
	programs.isOpen[command.Process] = true
	// One write can take more of the disk than the limit, before the folder is next measured.
	size := uint64(c.limits.Files + 1<<20)
	_ = unix.Prlimit(command.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: size}, nil)
	_ = unix.Prlimit(command.Process.Pid, unix.RLIMIT_CORE, &unix.Rlimit{}, nil) // it may have ended already
	return nil
}

func (c Cell) rules(writable []string) []landlock.Rule {
	devices := landlock.RWFiles("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/tty")
	rules := []landlock.Rule{
		landlock.RWDirs(writable...).WithRefer(), devices.WithIoctlDev().IgnoreIfMissing(),
		landlock.RODirs("/proc", "/sys").IgnoreIfMissing(),
	}
	for _, path := range c.readable {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else if err == nil {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	return rules
}

// inSandbox does the work on a thread that it confines, and that then ends. A child inherits the sandbox from
// the thread that starts it, which is much quicker than starting it through a second program.
func inSandbox(rules []landlock.Rule, work func() error) error {
	done := make(chan error)
	go func() {
		runtime.LockOSThread()
		if unix.Gettid() == unix.Getpid() { // the first thread never ends, so hold it while another is found
			defer runtime.UnlockOSThread()
			done <- inSandbox(rules, work)
		} else if err := confineThread(rules); err != nil {
			done <- err
		} else {
			done <- work()
		}
	}()
	return <-done
}

func confineThread(rules []landlock.Rule) error {
	ruleset, flags, err := landlock.V11.BestEffort().NewRulesetFD(rules...)
	if err != nil {
		return err
	}
	defer unix.Close(ruleset)
	return cmp.Or(unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		ll.LandlockRestrictSelf(ruleset, flags), refuseSockets(), dropCapabilities())
}

// Root keeps only the right to files of other owners, which Landlock bounds.
func dropCapabilities() error {
	header, sets := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, [2]unix.CapUserData{}
	if err := unix.Capget(&header, &sets[0]); err != nil {
		return err
	}
	kept := sets[0].Permitted & (1 << unix.CAP_DAC_OVERRIDE)
	sets = [2]unix.CapUserData{{Effective: kept, Permitted: kept}}
	return unix.Capset(&header, &sets[0])
}

var architectures = map[string]uint32{"amd64": unix.AUDIT_ARCH_X86_64, "arm64": unix.AUDIT_ARCH_AARCH64}

// refuseSockets installs a seccomp filter, since on most kernels Landlock still lets UDP and the sockets of
// local services through. io_uring and the calls of another architecture would be ways round it.
func refuseSockets() error {
	architecture, isKnown := architectures[runtime.GOARCH]
	if !isKnown {
		return errors.ErrUnsupported
	}
	const (
		load    = unix.BPF_LD | unix.BPF_W | unix.BPF_ABS
		equals  = unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K
		atLeast = unix.BPF_JMP | unix.BPF_JGE | unix.BPF_K
		answer  = unix.BPF_RET | unix.BPF_K

		numberField, architectureField = 0, 4
		firstOfX32                     = 1 << 30
	)
	// A jump counts the instructions that it passes over. Each one here goes to the last.
	filter := []unix.SockFilter{
		{Code: load, K: architectureField},
		{Code: equals, K: architecture, Jf: 5},
		{Code: load, K: numberField},
		{Code: atLeast, K: firstOfX32, Jt: 3},
		{Code: equals, K: unix.SYS_SOCKET, Jt: 2},
		{Code: equals, K: unix.SYS_IO_URING_SETUP, Jt: 1},
		{Code: answer, K: unix.SECCOMP_RET_ALLOW},
		{Code: answer, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EACCES)},
	}
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	// Without this flag, some kernels would slow the program down to guard it against Spectre.
	_, _, failure := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW,
		uintptr(unsafe.Pointer(&program)))
	if failure != 0 {
		return failure
	}
	return nil
}
