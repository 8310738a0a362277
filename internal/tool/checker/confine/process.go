package confine

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"dari/internal/text/phrase"
	"dari/internal/tool"
)

// Limits are for a program and its children together, with sizes in bytes. They are watched, since the system's
// own limits count memory that a runtime has only reserved, and would not say which of them ended a program.
type Limits struct{ Memory, Files, Processes int64 }

// These are the limits of a game and of a build.
var (
	GameLimits  = Limits{Memory: 512 << 20, Files: 128 << 20, Processes: 256}
	BuildLimits = Limits{Memory: 2048 << 20, Files: 512 << 20, Processes: 1024}
)

// Process is a running program, with every process that it starts.
type Process struct {
	// Stop kills them all, and must be called in the end. A signal to us does so too.
	Stop func()

	family
	limits  Limits
	folders []string
	before  int64 // the size of the folders at the start

	kill    func()
	killed  chan struct{}
	isLetGo atomic.Bool
	overrun atomic.Pointer[phrase.Phrase]
}

// Start starts a command in a session of its own. Any stream that the command has must be a file made for it.
func (c Cell) Start(command *exec.Cmd, room Room, guard tool.Guard) (p *Process, err error) {
	p = &Process{limits: c.limits, killed: make(chan struct{})}
	if c.IsClean {
		p.folders = append([]string{string(room)}, c.writable...)
		p.before = sizeOf(p.folders)
	}
	p.kill = sync.OnceFunc(func() {
		close(p.killed)
		if p.isLetGo.Load() {
			return
		}
		p.family.kill()
		if c.HasSandbox {
			endSession(p.leader)
		}
	})
	p.family = newFamily(command)
	start := command.Start
	if c.HasSandbox {
		start = func() error { return c.startInSandbox(command, slices.Concat(p.folders, c.shared)) }
	}
	p.Stop, err = guard.Do(func() error {
		err := start()
		p.leader = command.Process
		return err
	}, p.kill)
	if err == nil && c.IsClean {
		go p.watch(c.HasSandbox)
	}
	return p, err
}

// LetGo takes the place of Stop where what the program has left running is the user's own business.
func (p *Process) LetGo() {
	p.isLetGo.Store(true)
	p.Stop()
}

func (p *Process) watch(hasSandbox bool) {
	const pace = 50 * time.Millisecond
	for rest := pace; ; {
		select {
		case <-p.killed:
			return
		case <-time.After(rest):
		}
		began := time.Now()
		if hasSandbox {
			stopStrays()
		}
		p.Measure()
		rest = min(max(pace, 10*time.Since(began)), 10*pace)
	}
}

// Measure kills the program if it is over a limit now. That is also done several times a second.
func (p *Process) Measure() {
	if p.folders == nil {
		return
	}
	var cause phrase.Phrase
	switch processes, memory := usageOf(p.leader.Pid); {
	case processes > p.limits.Processes:
		cause = phrase.New("프로세스를 %d개 넘게 띄워서", "ran over %d processes").With(p.limits.Processes)
	case memory > p.limits.Memory:
		cause = phrase.New("메모리를 %d MiB 넘게 써서", "used over %d MiB of memory").With(p.limits.Memory >> 20)
	case sizeOf(p.folders)-p.before > p.limits.Files:
		cause = phrase.New("파일을 %d MiB 넘게 써서", "wrote over %d MiB of files").With(p.limits.Files >> 20)
	default:
		return
	}
	p.overrun.CompareAndSwap(nil, &cause)
	p.kill()
}

// Overrun says which limit the program was killed for, as the end of a sentence about it.
func (p *Process) Overrun() (cause phrase.Phrase, isOver bool) {
	if found := p.overrun.Load(); found != nil {
		return *found, true
	}
	return cause, false
}

// sizeOf counts a block for each entry too, so that a great many empty files are over the limit.
func sizeOf(folders []string) (size int64) {
	for _, folder := range folders {
		_ = filepath.WalkDir(folder, func(_ string, entry fs.DirEntry, err error) error {
			if err != nil {
				return nil // the program is changing the folder
			}
			if info, err := entry.Info(); err == nil {
				size += info.Size() + 4<<10
			}
			return nil
		})
	}
	return size
}

var refusal = regexp.MustCompile(`(?i:permission denied|not permitted|resolve host|name resolution)|` +
	`EACCES|AccessDenied|UnknownHost|EAI_AGAIN`)

// MayHaveCaused reports whether a program's complaint looks like the cell's doing, which the Note explains.
func (c Cell) MayHaveCaused(complaint string) bool {
	return c.HasSandbox && refusal.MatchString(complaint) || c.IsClean && strings.Contains(complaint, "GOPROXY=off")
}

// Note tells a reader what a program in a cell cannot do.
var Note = phrase.New(
	"격리 중에는 네트워크와 폴더 밖 파일을 못 쓰고, 큰 항목은 읽기만 됩니다. 믿을 수 있는 코드라면 --unconfined로 풉니다.",
	"Confined code has no network, no files outside its folder, and only reads a large entry there. "+
		"If you trust it, --unconfined lifts this.")

// ErrNotLinux is why Try fails on any other system.
var ErrNotLinux = phrase.Errorf("Linux에서만 가능합니다", "that is possible only on Linux")

// family is a program and every process that it has started.
type family struct {
	leader  *os.Process
	streams map[string]string // the pipes of its standard input and error, by their number
}
