package process

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"dari/internal/checker/driver"
)

type session struct {
	ctx     context.Context
	driver  *Driver
	command *exec.Cmd
	stdin   io.WriteCloser
	stderr  *os.File // the end that the program writes to
	output  *output
	typed   chan struct{} // closed once all that was sent has been written
	ended   chan struct{} // closed once the program has exited and its output is in
	stop    func()        // kills the program's process group
}

func (s *session) start() error {
	stdout, stdoutEnd, err := openScreen()
	if err != nil {
		return err
	}
	defer stdoutEnd.Close()
	stderr, stderrEnd, err := os.Pipe()
	if err != nil {
		return errors.Join(err, stdout.Close())
	}
	s.stderr = stderrEnd
	go s.output.collect(stdout, stderr)

	s.command.Stdout, s.command.Stderr = stdoutEnd, stderrEnd
	isolate(s.command)
	if s.stdin, err = s.command.StdinPipe(); err == nil {
		s.stop, err = s.driver.Guard.Do(s.command.Start, func() { killGroup(s.command.Process) })
	}
	if err != nil {
		return errors.Join(err, s.stderr.Close())
	}
	s.typed, s.ended = make(chan struct{}), make(chan struct{})
	close(s.typed)
	go s.reap()
	return nil
}

func (s *session) reap() {
	defer close(s.ended)
	_ = s.command.Wait() // the status is read from ProcessState
	_ = s.stderr.Close()
	// The streams close with the last process that holds them, which may be a stray child.
	select {
	case <-s.output.closed:
	case <-time.After(time.Second):
	}
	if s.command.ProcessState.Exited() && hasGroup(s.command.Process) {
		s.driver.leftChildren.Store(true)
	}
	s.stop()
}

// Send never blocks, though the program may not be reading.
func (s *session) Send(text string) { s.inTurn(func() { _, _ = io.WriteString(s.stdin, text) }) }

func (s *session) EndInput() { s.inTurn(func() { _ = s.stdin.Close() }) }

func (s *session) inTurn(write func()) {
	earlier, done := s.typed, make(chan struct{})
	s.typed = done
	go func() {
		<-earlier
		write()
		close(done)
	}()
}

// How long a program that has printed no known prompt must be quiet before it is taken to wait.
const (
	quietWhileReading = 30 * time.Millisecond
	quietWhileAsleep  = 500 * time.Millisecond
	quietAtMost       = 3 * time.Second
)

func (s *session) Await(ready func(driver.Screen) driver.Readiness) (driver.Screen, error) {
	timeout := time.After(s.driver.Timeout)
	for lastOutput := time.Now(); ; {
		screen, isFlood := s.output.peek()
		if isFlood {
			return s.giveUp(false, fmt.Sprintf("a flood: the program printed over %d MiB, and was stopped", maxOutputBytes>>20))
		}
		var lookAgain <-chan time.Time
		switch ready(screen) {
		case driver.Asking:
			return s.output.takeSettled(s.stderr), nil
		case driver.Finished:
			s.EndInput()
		case driver.Perhaps:
			if s.seemsToWait(time.Since(lastOutput)) {
				return s.output.takeSettled(s.stderr), nil
			}
			lookAgain = time.After(quietWhileReading)
		case driver.Busy:
		}
		select {
		case <-s.output.changed:
			lastOutput = time.Now()
		case <-lookAgain:
		case <-s.ended:
			screen = s.output.take()
			screen.Ended, screen.Status = true, s.command.ProcessState.ExitCode()
			return screen, nil
		case <-timeout:
			return s.giveUp(true, fmt.Sprintf("a hang: the program neither asked nor ended within %s (--timeout), and was stopped", s.driver.Timeout))
		case <-s.ctx.Done():
			return s.output.take(), s.ctx.Err()
		}
	}
}

// activity is what a process and its children are doing, as far as the system tells.
type activity int

const (
	working activity = iota
	asleep
	readingInput
)

func (s *session) seemsToWait(quiet time.Duration) bool {
	if quiet < quietWhileReading {
		return false
	}
	doing := activityOf(s.command.Process.Pid)
	return doing == readingInput || doing == asleep && quiet >= quietWhileAsleep || quiet >= min(quietAtMost, s.driver.Timeout/2)
}

func (s *session) giveUp(isHang bool, reason string) (driver.Screen, error) {
	s.stop()
	return s.output.take(), &driver.StoppedError{Reason: reason, IsHang: isHang}
}

func (s *session) Close() error {
	s.stop()
	<-s.ended
	return nil
}
