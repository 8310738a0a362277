package shell

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// window is a real pseudo-terminal, with an emulator to render what is written to it.
type window struct {
	command *exec.Cmd
	pty     *os.File
	modes   *term.State // as they were found
	changed chan struct{}
	ended   chan struct{}

	lock     sync.Mutex
	emulator *vt.Emulator
	written  strings.Builder
}

func openWindow(command *exec.Cmd) (*window, error) {
	ours, theirs, err := pty.Open()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	w := &window{
		command: command, pty: ours, emulator: vt.NewEmulator(80, 24),
		changed: make(chan struct{}, 1), ended: make(chan struct{}),
	}
	command.Stdin, command.Stdout, command.Stderr, command.SysProcAttr = theirs, theirs, theirs, controlling()
	w.modes, err = term.GetState(int(ours.Fd()))
	if err := cmp.Or(err, w.resize(80, 24), command.Start()); err != nil {
		return nil, err
	}
	go func() { _, _ = io.Copy(ours, w.emulator) }() // its answers to the program's queries
	go func() {
		_, _ = io.Copy(w, ours)
		_ = command.Wait()
		close(w.ended)
	}()
	return w, nil
}

func (w *window) Write(output []byte) (int, error) {
	w.lock.Lock()
	defer w.lock.Unlock()
	select {
	case w.changed <- struct{}{}:
	default:
	}
	w.written.Write(output)
	return w.emulator.Write(output)
}

func (w *window) resize(width, height int) error {
	w.lock.Lock()
	defer w.lock.Unlock()
	w.emulator.Resize(width, height)
	return pty.Setsize(w.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)})
}

// Only a failing scenario waits this long.
const patience = 20 * time.Second

// await looks at the screen after each write, until it is as expected.
func (w *window) await(expected string, isSo func(*vt.Emulator) bool) error {
	timeout := time.After(patience)
	for isLastLook := false; ; {
		w.lock.Lock()
		found, screen := isSo(w.emulator), w.emulator.String()
		w.lock.Unlock()
		if found {
			return nil
		}
		if isLastLook {
			return fmt.Errorf("expected %s, but the screen is:\n%s", expected, screen)
		}
		select {
		case <-w.changed:
		case <-w.ended:
			isLastLook = true
		case <-timeout:
			isLastLook = true
		}
	}
}

// look returns the rendered screen, and every byte that was written to make it.
func (w *window) look() (screen, written string) {
	w.lock.Lock()
	defer w.lock.Unlock()
	return strings.TrimRight(w.emulator.String(), " \n") + "\n", w.written.String()
}

func (w *window) close() error {
	_ = w.command.Process.Kill()
	<-w.ended
	if answers, ok := w.emulator.InputPipe().(io.Closer); ok {
		_ = answers.Close()
	}
	return w.pty.Close()
}
