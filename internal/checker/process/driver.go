// Package process drives a real program. It reads a pipe and writes to a pseudo-terminal, which is
// the one arrangement under which the usual runtimes neither hold output back nor edit lines.
package process

import (
	"context"
	"os"
	"os/exec"
	"sync/atomic"
	"time"

	"dari/internal/checker/driver"
	"dari/internal/interrupt"
)

// Driver starts a process for each game.
type Driver struct {
	Command func(driver.Launch) []string
	Timeout time.Duration // for each answer
	Guard   *interrupt.Guard

	leftChildren atomic.Bool
}

// LeftChildren reports whether a program has ended and left other processes running.
func (d *Driver) LeftChildren() bool { return d.leftChildren.Load() }

// Start runs the command as it is given, with no shell.
func (d *Driver) Start(ctx context.Context, launch driver.Launch) (driver.Session, error) {
	words := d.Command(launch)
	s := &session{ctx: ctx, driver: d, command: exec.Command(words[0], words[1:]...), output: newOutput()}
	s.command.Env = environment()
	if err := s.start(); err != nil {
		return nil, &driver.StartError{Cause: err}
	}
	return s, nil
}

func environment() []string {
	env := append(os.Environ(), "TERM=dumb", "DARI_LANG=")
	// With no locale at all, Java before 18 prints Hangul as question marks.
	if os.Getenv("LC_ALL")+os.Getenv("LC_CTYPE")+os.Getenv("LANG") == "" {
		env = append(env, "LANG=C.UTF-8")
	}
	return env
}
