package process

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"dari/internal/tool/checker/confine"
	"dari/internal/tool/checker/standin"
)

// Workplace is where a build runs.
type Workplace struct {
	Cell     confine.Cell
	Room     confine.Room // optional, unless the cell is clean
	Dir      string
	Settings []standin.Setting
}

// InShell is the command that runs a line in the system's shell.
func InShell(line string) []string { return append(slices.Clone(shell), line) }

// Build runs a compiler, a line InShell or the like, and returns what it has printed.
func (d *Driver) Build(in Workplace, args ...string) (printed string, err error) {
	command := in.Cell.Command(in.Room, in.Dir, args...)
	if slices.Equal(args[:len(args)-1], shell) {
		passLineAsItIs(command)
	}
	command.Env = standin.Apply(command.Env, append(standin.UTF8Locale(), in.Settings...)...)
	output, outputEnd, err := os.Pipe()
	if err != nil {
		return "", fmt.Errorf("cannot start the build: %w", err)
	}
	defer output.Close()
	command.Stdout, command.Stderr = outputEnd, outputEnd
	build, err := in.Cell.Start(command, in.Room, d.Guard)
	_ = outputEnd.Close()
	if err != nil {
		return "", fmt.Errorf("cannot start the build: %w", err)
	}

	collected, flooded, ended := make(chan []byte), make(chan struct{}), make(chan struct{})
	go func() {
		text, _ := io.ReadAll(io.LimitReader(output, maxOutputBytes)) // as much as there is
		if len(text) == maxOutputBytes {
			close(flooded)
		}
		_, _ = io.Copy(io.Discard, output)
		collected <- text
	}()
	go func() {
		_ = command.Wait() // the status is read from ProcessState
		close(ended)
	}()
	var cause string
	if d.BuildTimeout > 0 || in.Cell.IsClean {
		cause = d.overrun(ended, flooded)
	}
	if cause != "" || in.Cell.IsClean {
		build.Measure()
		build.Stop()
	}
	<-ended
	// A build tool may leave a daemon that holds its output open.
	defer time.AfterFunc(time.Second, func() { _ = output.Close() }).Stop()
	printed = withoutJVMOptions(string(<-collected))

	if d.BuildTimeout > 0 && !in.Cell.IsClean && build.IsAlive() {
		d.stopBuild = build.Stop
	} else {
		build.LetGo()
	}
	if limit, isOver := build.Overrun(); isOver {
		cause = d.Lang.Say("빌드가 %s 중단했습니다", "the build %s, and was stopped", limit)
	} else if cause == "" && !command.ProcessState.Success() {
		cause = d.Lang.Say("빌드에 실패했습니다(%s):", "the build failed (%s):", command.ProcessState)
	}
	if cause != "" {
		return printed, errors.New(cause + "\n" + d.explained(in.Cell, printed))
	}
	return printed, nil
}

// explained adds a line to a program's complaint if its cell may be the cause.
func (d *Driver) explained(cell confine.Cell, complaint string) string {
	if cell.MayHaveCaused(complaint) {
		return strings.TrimRight(complaint, "\n") + "\n" + confine.Note.In(d.Lang)
	}
	return complaint
}

// overrun waits for a build that has limits, and says which of them it has exceeded, if any.
func (d *Driver) overrun(ended, flooded <-chan struct{}) string {
	var timeout <-chan time.Time
	if d.BuildTimeout > 0 {
		timeout = time.After(d.BuildTimeout)
	}
	select {
	case <-ended:
		return ""
	case <-flooded:
		return d.Lang.Say("빌드 출력이 %d MiB에 이르러 중단했습니다", "the build printed %d MiB, and was stopped", maxOutputBytes>>20)
	case <-timeout:
		return d.Lang.Say("빌드가 %s(--build-timeout) 안에 끝나지 않아 중단했습니다",
			"the build did not end within %s (--build-timeout), and was stopped", d.BuildTimeout)
	}
}

// Close stops what a build with limits has left running, which the program may have needed until now.
func (d *Driver) Close() {
	if d.stopBuild != nil {
		d.stopBuild()
	}
}
