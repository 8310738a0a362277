package process

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync/atomic"
	"time"

	"dari/internal/tool/checker/standin"
)

// Build runs a line in the system's shell. What it prints is shown only if it fails.
func (d *Driver) Build(line string) error {
	_, err := d.build(shell(line))
	return err
}

// RunTool runs a compiler or the like as a part of the build, and returns what it has printed.
func (d *Driver) RunTool(args ...string) (printed string, err error) {
	command := exec.Command(args[0], args[1:]...)
	isolate(command)
	return d.build(command)
}

func (d *Driver) build(command *exec.Cmd) (string, error) {
	output, outputEnd, err := os.Pipe()
	if err != nil {
		return "", fmt.Errorf("cannot start the build: %w", err)
	}
	defer output.Close()
	command.Dir = d.Dir
	command.Env = standin.Apply(command.Environ(), append(standin.UTF8Locale(), d.BuildSettings...)...)
	command.Stdout, command.Stderr = outputEnd, outputEnd
	build := family{errors: idOf(outputEnd)}
	var isLetGo atomic.Bool
	stop, err := d.Guard.Do(func() error {
		err := command.Start()
		build.leader = command.Process
		return err
	}, func() {
		if !isLetGo.Load() {
			build.kill()
		}
	})
	_ = outputEnd.Close()
	if err != nil {
		return "", fmt.Errorf("cannot start the build: %w", err)
	}

	printed, flooded, ended := make(chan []byte), make(chan struct{}), make(chan struct{})
	go func() {
		text, _ := io.ReadAll(io.LimitReader(output, maxOutputBytes)) // as much as there is
		if len(text) == maxOutputBytes {
			close(flooded)
		}
		_, _ = io.Copy(io.Discard, output)
		printed <- text
	}()
	go func() {
		_ = command.Wait() // the status is read from ProcessState
		close(ended)
	}()
	cause := d.overrun(ended, flooded)
	if cause != "" {
		stop()
	}
	<-ended
	// A build tool may leave a daemon that holds its output open.
	defer time.AfterFunc(time.Second, func() { _ = output.Close() }).Stop()
	text := withoutJVMOptions(string(<-printed))

	if d.BuildTimeout > 0 && build.isAlive() {
		d.stopBuild = stop
	} else {
		isLetGo.Store(true)
		stop()
	}
	if cause == "" && !command.ProcessState.Success() {
		cause = d.Lang.Say("빌드에 실패했습니다(%s):", "the build failed (%s):", command.ProcessState)
	}
	if cause != "" {
		return text, errors.New(cause + "\n" + text)
	}
	return text, nil
}

// overrun waits for a build that has limits, and says which of them it has exceeded, if any.
func (d *Driver) overrun(ended, flooded <-chan struct{}) string {
	if d.BuildTimeout == 0 {
		return ""
	}
	select {
	case <-ended:
		return ""
	case <-flooded:
		return d.Lang.Say("빌드 출력이 %d MiB에 이르러 중단했습니다", "the build printed %d MiB, and was stopped", maxOutputBytes>>20)
	case <-time.After(d.BuildTimeout):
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
