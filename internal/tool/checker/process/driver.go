// Package process drives a real program. It reads a pipe and writes to a pseudo-terminal, which is the only
// arrangement in which the usual runtimes neither buffer their output nor start a line editor.
package process

import (
	"context"
	"crypto/rand"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"time"

	"dari/internal/tool"
	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/standin"
	"dari/internal/tool/checker/words"
)

// Driver starts a process for each game.
type Driver struct {
	Command []string
	Dir     string // where the build and the command run, if not in the current folder
	StandIn standin.StandIn
	Scratch string        // from NewScratch; optional
	Timeout time.Duration // for each answer
	Guard   tool.Guard
	Lang    words.Lang

	// BuildTimeout, unless it is zero, puts limits on the build: on its time, on its output and on
	// how long its children live.
	BuildTimeout time.Duration

	stopBuild    func()
	leftChildren atomic.Bool
}

// LeftChildren reports whether a program has ended and left other processes running.
func (d *Driver) LeftChildren() bool { return d.leftChildren.Load() }

// Start runs the command as it is given, with no shell.
func (d *Driver) Start(ctx context.Context, draws []string) (driver.Session, error) {
	s := &session{ctx: ctx, driver: d, command: exec.Command(d.Command[0], d.Command[1:]...), output: newOutput()}
	if d.Scratch != "" && len(draws) > 0 {
		s.receipt = filepath.Join(d.Scratch, "receipt-"+rand.Text())
	}
	s.command.Dir = d.Dir
	s.command.Env = s.environment(draws)
	if err := s.start(); err != nil {
		return nil, s.cannotStart(err.Error())
	}
	return s, nil
}
