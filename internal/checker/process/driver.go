// Package process drives a real program. It reads a pipe and writes to a pseudo-terminal, which is
// the one arrangement under which the usual runtimes neither hold output back nor edit lines.
package process

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"dari/internal/checker/driver"
	"dari/internal/checker/words"
	"dari/internal/interrupt"
)

// Driver starts a process for each game.
type Driver struct {
	Command []string
	Timeout time.Duration // for each answer
	Guard   *interrupt.Guard
	Lang    words.Lang

	leftChildren atomic.Bool
}

// LeftChildren reports whether a program has ended and left other processes running.
func (d *Driver) LeftChildren() bool { return d.leftChildren.Load() }

// Start runs the command as it is given, with no shell.
func (d *Driver) Start(ctx context.Context) (driver.Session, error) {
	s := &session{ctx: ctx, driver: d, command: exec.Command(d.Command[0], d.Command[1:]...), output: newOutput()}
	s.command.Env = environment()
	if err := s.start(); err != nil {
		return nil, s.cannotStart(err.Error())
	}
	return s, nil
}

// Build runs a line in the system's shell. What it prints is shown only if it fails.
func (d *Driver) Build(line string) error {
	var printed strings.Builder
	command := shell(line)
	command.Stdout, command.Stderr = &printed, &printed
	command.WaitDelay = time.Second // a build tool may leave a daemon that holds its output open
	isDone := false
	release, err := d.Guard.Do(command.Start, func() {
		if !isDone {
			killGroup(command.Process)
		}
	})
	if err != nil {
		return fmt.Errorf("--build: %w", err)
	}
	_ = command.Wait() // the status is read from ProcessState
	_ = d.Guard.Shield(func() error { isDone = true; return nil })
	release()
	if !command.ProcessState.Success() {
		return fmt.Errorf("%s\n%s", d.Lang.Say("the build failed (%s):", command.ProcessState), printed.String())
	}
	return nil
}

// Java has named its streams' encodings differently from release to release.
const javaInUTF8 = "-Dfile.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 -Dsun.stderr.encoding=UTF-8 " +
	"-Dstdin.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 "

// The last value of a variable wins.
func environment() []string {
	env := slices.Concat([]string{"PYTHONUTF8=1"}, os.Environ(), []string{"TERM=dumb", "DARI_LANG="})
	if options := os.Getenv("JAVA_TOOL_OPTIONS"); !strings.Contains(options, ".encoding=") {
		env = append(env, "JAVA_TOOL_OPTIONS="+javaInUTF8+options)
	}
	if os.Getenv("LC_ALL")+os.Getenv("LC_CTYPE")+os.Getenv("LANG") == "" {
		env = append(env, "LANG=C.UTF-8")
	}
	return env
}
