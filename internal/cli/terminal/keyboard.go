package terminal

import (
	"context"
	"errors"
	"syscall"

	uv "github.com/charmbracelet/ultraviolet"
	"golang.org/x/term"
)

// keyboard holds the terminal in raw mode for a whole game, with one queue of keys. A Bubble Tea
// program per prompt would drop whatever was pasted or typed beyond its own line.
type keyboard struct {
	*Terminal
	keys   <-chan uv.Event
	cooked *term.State
	close  func()
}

func (t *Terminal) openKeyboard() (*keyboard, error) {
	keys := make(chan uv.Event, 4096)
	k := &keyboard{Terminal: t, keys: keys}
	var undo func()
	start := func() (err error) {
		undo, err = k.start(keys)
		return err
	}
	var err error
	k.close, err = t.guard.Do(start, func() { undo() })
	return k, err
}

func (k *keyboard) start(keys chan<- uv.Event) (undo func(), err error) {
	restoreScreen, err := enableEscapes(k.out)
	if err != nil {
		return nil, err
	}
	k.cooked, err = term.MakeRaw(int(k.in.Fd()))
	if err != nil {
		restoreScreen()
		return nil, err
	}
	reader, err := uv.NewCancelReader(k.in)
	if err != nil {
		restoreScreen()
		return nil, errors.Join(err, k.cook())
	}
	ctx, cancel := context.WithCancel(context.Background())
	events, stopped := make(chan uv.Event), make(chan struct{})
	go func() {
		_ = uv.NewTerminalReader(reader, k.kind).StreamEvents(ctx, events) // any error counts as the end of input
		close(events)
		close(stopped)
	}()
	go k.forward(ctx, events, keys)
	return func() {
		cancel()
		if reader.Cancel() {
			<-stopped
		}
		_ = reader.Close()
		_ = k.cook()
		restoreScreen()
	}, nil
}

func (k *keyboard) cook() error { return term.Restore(int(k.in.Fd()), k.cooked) }

// forward queues the keys, but acts on Ctrl-C at once, even while a long ladder is still printing.
func (k *keyboard) forward(ctx context.Context, events <-chan uv.Event, keys chan<- uv.Event) {
	isEnding := false
	for event := range events {
		key, _ := event.(uv.KeyPressEvent)
		if signal, ends := endingKeys[key.Keystroke()]; ends && !isEnding {
			isEnding = true
			_, _ = k.out.WriteString("\r\n")
			go k.guard.End(signal)
		}
		if !isEnding {
			select {
			case keys <- event:
			case <-ctx.Done():
			}
		}
	}
	if !isEnding {
		close(keys)
	}
}

var endingKeys = map[string]syscall.Signal{"ctrl+c": syscall.SIGINT, "ctrl+\\": syscall.SIGQUIT}

// suspend hands the shell a terminal that it can use, and takes it back afterwards.
func (k *keyboard) suspend() {
	_ = k.cook()
	stopUntilContinued()
	_, _ = term.MakeRaw(int(k.in.Fd()))
}
