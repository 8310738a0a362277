package process

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"dari/internal/tool/checker/driver"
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
	family  family
	stop    func() // kills the family
	receipt string // the file that a stand-in makes when it serves its first draw

	hasBeenTypedAt bool
	readsDirectly  bool      // it uses no line editor, so nothing is echoed
	listenedAt     time.Time // when its event loop was last seen to be open to our input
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
	s.family = family{input: idOf(stdin), errors: idOf(stderrEnd)}
	begin := func() error {
		err := s.command.Start()
		s.family.leader = s.command.Process
		return err
	}
	if s.stop, err = s.driver.Guard.Do(begin, func() { s.family.kill() }); err != nil {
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
	if s.command.ProcessState.Exited() && s.family.isAlive() {
		s.driver.leftChildren.Store(true)
	}
	s.stop()
}

// Send never blocks, even if the program is not reading.
func (s *session) Send(text string) {
	if line, isWhole := strings.CutSuffix(text, "\n"); isWhole && mayEcho && !s.readsDirectly {
		s.output.expectEcho(strings.TrimSuffix(line, "\r") + "\r\n")
	}
	s.inTurn(func() { _, _ = io.WriteString(s.stdin, text) })
}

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
	timeout := time.After(s.driver.Timeout)
	for lastOutput := time.Now(); ; {
		screen, isFlood := s.output.peek()
		if isFlood {
			return s.giveUp(driver.StoppedError{IsFlood: true, Reason: s.driver.Lang.Say("a flood: the program printed over %d MiB, and was stopped", maxOutputBytes>>20)})
		}
		var lookAgain <-chan time.Time
		readiness := ready(screen)
		switch readiness {
		case driver.Looping:
			return s.output.take(), nil
		case driver.Finished:
			s.EndInput()
		case driver.Lacking, driver.Perhaps, driver.Probably, driver.Asking:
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
			// A question counts as asked even if the program ended right after it. The next call reports the end.
			if screen = s.output.take(); ready(screen) == driver.Asking {
				return screen, nil
			}
			screen.Ended, screen.Status = true, s.command.ProcessState.ExitCode()
			return screen, s.unstarted(screen.Status)
		case <-timeout:
			return s.timeOut(readiness)
		case <-s.ctx.Done():
			return s.output.take(), s.ctx.Err()
		}
	}
}

func (s *session) timeOut(readiness driver.Readiness) (driver.Screen, error) {
	lang, doing := s.driver.Lang, s.activity(func(activity) bool { return false })
	switch {
	case time.Since(s.listenedAt) < s.longestQuiet() && (readiness == driver.Perhaps || readiness == driver.Probably):
		return s.output.takeSettled(s.streams), nil // its timer repeats for ever, and may be running just now
	case doing.isReading && !doing.isWorking:
		reason := lang.Say("a hang: the program waits for input, but printed no prompt that is known within %s (--timeout)", s.driver.Timeout)
		return s.giveUp(driver.StoppedError{IsHang: true, IsReading: true, Reason: reason})
	}
	reason := lang.Say("a hang: the program neither asked nor ended within %s (--timeout), and was stopped", s.driver.Timeout)
	return s.giveUp(driver.StoppedError{IsHang: true, Reason: reason})
}

func (s *session) giveUp(why driver.StoppedError) (driver.Screen, error) {
	s.stop()
	return s.output.take(), &why
}

func (s *session) HasDrawn() bool {
	_, err := os.Stat(s.receipt)
	return err == nil
}

func (s *session) Close() {
	s.stop()
	<-s.ended
	_ = os.Remove(s.receipt) // there may be none
}
