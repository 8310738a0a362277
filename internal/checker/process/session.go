package process

import (
	"context"
	"errors"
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
	stdin   *os.File
	streams [2]*os.File // the ends that the program writes to
	output  *output
	typed   chan struct{} // closed once all that was sent has been written
	ended   chan struct{} // closed once the program has exited and its output is in
	stop    func()        // kills the program's process group

	hasBeenTypedAt bool
}

func (s *session) start() error {
	stdout, stdoutEnd, err := openScreen()
	if err != nil {
		return err
	}
	stderr, stderrEnd, err := os.Pipe()
	if err != nil {
		return errors.Join(err, stdout.Close(), stdoutEnd.Close())
	}
	s.streams = [2]*os.File{stdoutEnd, stderrEnd}
	go s.output.collect(stdout, stderr)

	stdinEnd, stdin, err := os.Pipe()
	if err != nil {
		return errors.Join(err, s.closeStreams())
	}
	defer stdinEnd.Close()
	s.stdin, s.command.Stdin, s.command.Stdout, s.command.Stderr = stdin, stdinEnd, stdoutEnd, stderrEnd
	isolate(s.command)
	if s.stop, err = s.driver.Guard.Do(s.command.Start, func() { killGroup(s.command.Process) }); err != nil {
		return errors.Join(err, s.closeStreams(), stdin.Close())
	}
	s.typed, s.ended = make(chan struct{}), make(chan struct{})
	close(s.typed)
	go s.reap()
	return nil
}

func (s *session) closeStreams() error {
	return errors.Join(s.streams[0].Close(), s.streams[1].Close())
}

func (s *session) reap() {
	defer close(s.ended)
	_ = s.command.Wait() // the status is read from ProcessState
	_, _ = s.stdin.Close(), s.closeStreams()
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
	s.typed, s.hasBeenTypedAt = done, true
	go func() {
		<-earlier
		write()
		close(done)
	}()
}

func (s *session) Await(ready func(driver.Screen) driver.Readiness) (driver.Screen, error) {
	lang, timeout := s.driver.Lang, time.After(s.driver.Timeout)
	for lastOutput := time.Now(); ; {
		screen, isFlood := s.output.peek()
		if isFlood {
			return s.giveUp(false, lang.Say("a flood: the program printed over %d MiB, and was stopped", maxOutputBytes>>20))
		}
		var lookAgain <-chan time.Time
		switch readiness := ready(screen); readiness {
		case driver.Looping:
			return s.output.take(), nil
		case driver.Finished:
			s.EndInput()
		case driver.Lacking, driver.Perhaps, driver.Asking:
			waits, pause := s.seemsToWait(readiness, time.Since(lastOutput))
			if waits {
				return s.output.takeSettled(s.streams), nil
			}
			lookAgain = time.After(pause)
		case driver.Busy:
		}
		select {
		case <-s.output.changed:
			lastOutput = time.Now()
		case <-lookAgain:
		case <-s.ended:
			// A question counts as asked, however soon the end followed. The next call tells of that.
			if screen = s.output.take(); ready(screen) == driver.Asking {
				return screen, nil
			}
			screen.Ended, screen.Status = true, s.command.ProcessState.ExitCode()
			return screen, s.unstarted(screen.Status)
		case <-timeout:
			if activityOf(s.command.Process.Pid, func(a activity) bool { return a.isWorking }) == (activity{isReading: true}) {
				return s.giveUp(true, lang.Say("a hang: the program waits for input, but printed no prompt that is known within %s (--timeout)", s.driver.Timeout))
			}
			return s.giveUp(true, lang.Say("a hang: the program neither asked nor ended within %s (--timeout), and was stopped", s.driver.Timeout))
		case <-s.ctx.Done():
			return s.output.take(), s.ctx.Err()
		}
	}
}

func (s *session) giveUp(isHang bool, reason string) (driver.Screen, error) {
	s.stop()
	return s.output.take(), &driver.StoppedError{Reason: reason, IsHang: isHang, IsFlood: !isHang}
}

func (s *session) Close() {
	s.stop()
	<-s.ended
}
