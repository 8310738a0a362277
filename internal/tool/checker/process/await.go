package process

import (
	"time"

	"dari/internal/tool/checker/driver"
)

func (s *session) Await(ready func(driver.Screen) driver.Readiness) (driver.Screen, error) {
	timeout := time.After(s.driver.Timeout)
	for {
		now := s.output.peek()
		waits := now.waits(s.bytesSent) && !s.isInputOver
		if waits {
			s.hasSignalled = true
			s.output.settle(s.streams) // the signal is in order with standard output only
			now = s.output.peek()
		}
		var lookAgain <-chan time.Time
		readiness := ready(now.Screen)
		switch {
		case now.isFlood:
			return s.giveUp(driver.StoppedError{IsFlood: true, Reason: s.driver.Lang.Say(
				"출력이 %d MiB를 넘어 프로그램을 중단했습니다.",
				"a flood: the program printed over %d MiB, and was stopped", maxOutputBytes>>20)})
		case readiness == driver.Finished && s.lingers(waits, now):
			s.EndInput()
		case readiness == driver.Finished:
			lookAgain = time.After(quietWhileReading)
		case waits && readiness == driver.Busy:
			return s.giveUp(s.waitsUnasked())
		case waits || readiness == driver.Looping:
			return s.take(), nil
		case readiness == driver.Enough || readiness != driver.Busy && s.seemsToWait(readiness, now):
			return s.takeSettled(), nil
		case readiness != driver.Busy:
			lookAgain = time.After(min(time.Millisecond+s.quiet(now)/4, quietWhileReading))
		}
		select {
		case <-s.output.changed:
		case <-lookAgain:
		case <-s.ended:
			return s.takeLast(ready)
		case <-timeout:
			return s.timeOut(readiness)
		case <-s.ctx.Done():
			return s.take(), s.ctx.Err()
		}
	}
}

func (s *session) take() driver.Screen {
	screen := s.output.take()
	if screen.Out != "" {
		s.driver.hasStarted.Store(true)
	}
	return driver.Screen{Out: s.loan.AsOriginal(screen.Out), Err: s.loan.AsOriginal(screen.Err)}
}

func (s *session) takeSettled() driver.Screen {
	s.output.settle(s.streams)
	return s.take()
}

// A question counts as asked even if the program ended right after it. The next call reports the end.
func (s *session) takeLast(ready func(driver.Screen) driver.Readiness) (driver.Screen, error) {
	screen := s.take()
	if readiness := ready(screen); readiness == driver.Asking || readiness == driver.Enough {
		return screen, nil
	}
	screen.Ended, screen.Status = true, s.command.ProcessState.ExitCode()
	return screen, s.unstarted(screen.Status)
}

func (s *session) timeOut(readiness driver.Readiness) (driver.Screen, error) {
	now, doing := s.output.peek(), s.activity(func(activity) bool { return false })
	listens := now.listens(s.bytesSent) || time.Since(s.listenedAt) < s.longestQuiet()
	mayWait := readiness != driver.Busy && !s.isInputOver && s.quiet(now) >= min(quietWhileAsleep, s.longestQuiet())
	switch {
	case listens && (readiness == driver.Perhaps || readiness == driver.Probably):
		return s.takeSettled(), nil // its timer repeats for ever, and may be running just now
	case doing.isReading && !doing.isWorking:
		return s.giveUp(s.waitsUnasked())
	case mayWait && doing.isHidden && !s.trustsSignals(now):
		s.habits.startsSilently.Store(true)
		return s.takeSettled(), nil
	case mayWait && doing.isUnclear && s.trustsSignals(now) && !listens && s.reactsToEndOfInput():
		s.habits.readsUnsignalled.Store(true)
		return driver.Screen{}, driver.ErrPlayAgain
	}
	return s.giveUp(driver.StoppedError{IsHang: true, Reason: s.driver.Lang.Say(
		"%s(--timeout) 동안 묻지도 끝나지도 않아 프로그램을 중단했습니다.",
		"a hang: the program neither asked nor ended within %s (--timeout), and was stopped", s.driver.Timeout)})
}

// reactsToEndOfInput tells a hang from a read that the stand-in does not know of.
func (s *session) reactsToEndOfInput() bool {
	s.EndInput()
	select {
	case <-s.ended:
		return true
	case <-time.After(2 * quietWhileAsleep):
		return s.output.peek().printedAt.After(s.typedAt)
	}
}

func (s *session) waitsUnasked() driver.StoppedError {
	return driver.StoppedError{IsHang: true, IsReading: true, Reason: s.driver.Lang.Say(
		"프로그램이 입력을 기다리지만, 알아볼 수 있는 안내 문구가 나오지 않았습니다.",
		"a hang: the program waits for input, but printed no prompt that is known")}
}

func (s *session) giveUp(why driver.StoppedError) (driver.Screen, error) {
	s.stop()
	return s.take(), &why
}
