package process

import (
	"errors"
	"fmt"
	"io"
	"os"
	"time"
)

// Build runs a line in the system's shell. What it prints is shown only if it fails.
func (d *Driver) Build(line string) error {
	output, outputEnd, err := os.Pipe()
	if err != nil {
		return fmt.Errorf("--build: %w", err)
	}
	defer output.Close()
	command := shell(line)
	command.Dir = d.Dir
	command.Env = append(command.Environ(), d.StandIn.BuildVariables(os.Getenv)...)
	command.Stdout, command.Stderr = outputEnd, outputEnd
	build, isLetGo := family{errors: idOf(outputEnd)}, false
	stop, err := d.Guard.Do(func() error {
		err := command.Start()
		build.leader = command.Process
		return err
	}, func() {
		if !isLetGo {
			build.kill()
		}
	})
	if _ = outputEnd.Close(); err != nil {
		return fmt.Errorf("--build: %w", err)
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
	text := <-printed

	if d.BuildTimeout > 0 && build.isAlive() {
		d.stopBuild = stop
	} else {
		_ = d.Guard.Shield(func() error { isLetGo = true; return nil })
		stop()
	}
	switch {
	case cause != "":
		return errors.New(cause + "\n" + string(text))
	case !command.ProcessState.Success():
		return errors.New(d.Lang.Say("the build failed (%s):", command.ProcessState) + "\n" + string(text))
	}
	return nil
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
		return d.Lang.Say("the build printed %d MiB, and was stopped", maxOutputBytes>>20)
	case <-time.After(d.BuildTimeout):
		return d.Lang.Say("the build did not end within %s (--build-timeout), and was stopped", d.BuildTimeout)
	}
}

// Close stops what a build with limits has left running, which the program may have needed until now.
func (d *Driver) Close() {
	if d.stopBuild != nil {
		d.stopBuild()
	}
}
