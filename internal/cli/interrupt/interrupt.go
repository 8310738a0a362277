// Package interrupt ends a program on a signal without leaving anything behind: a raw terminal,
// half a file or a child process.
package interrupt

import (
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"
)

// Guard holds what must be undone if a signal comes. The zero value watches for none.
type Guard struct {
	lock  sync.Mutex
	undos []*func()
}

// Watch makes a signal run the undos and exit as a shell expects: with 128 plus its number.
func Watch() *Guard {
	guard := &Guard{}
	signals := make(chan os.Signal, 1)
	for _, ending := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		// nohup and background jobs rely on an ignored signal staying so.
		if !signal.Ignored(ending) {
			signal.Notify(signals, ending)
		}
	}
	go func() {
		number, _ := (<-signals).(syscall.Signal)
		guard.End(number)
	}()
	return guard
}

// End does what the signal would do. A raw terminal needs it, since Ctrl-C is only a key there.
func (g *Guard) End(as syscall.Signal) {
	g.lock.Lock()
	for _, undo := range slices.Backward(g.undos) {
		(*undo)()
	}
	os.Exit(128 + int(as))
}

// Do makes a change while signals are deferred. The returned function undoes it, and so does a
// signal that comes first; the undo runs once.
func (g *Guard) Do(change func() error, undo func()) (release func(), err error) {
	g.lock.Lock()
	defer g.lock.Unlock()
	if err := change(); err != nil {
		return nil, err
	}
	g.undos = append(g.undos, &undo)
	return sync.OnceFunc(func() {
		g.lock.Lock()
		defer g.lock.Unlock()
		g.undos = slices.DeleteFunc(g.undos, func(other *func()) bool { return other == &undo })
		undo()
	}), nil
}

// Shield runs work that must not stop halfway.
func (g *Guard) Shield(work func() error) error {
	g.lock.Lock()
	defer g.lock.Unlock()
	return work()
}
