package process

import (
	"time"

	"dari/internal/tool/checker/driver"
)

// activity is what a process and its children are doing, as far as the system shows.
type activity struct {
	isWorking     bool
	isReading     bool // it waits for our input, and for nothing else
	readsDirectly bool // it does so in a plain read, and not in an event loop
	isListening   bool // an event loop would take our input, though it may also wait for a timer
	isUnclear     bool // it waits for something that may or may not be our input
	isHidden      bool // the system shows nothing of it
}

var hidden = activity{isUnclear: true, isHidden: true}

// These say how long a program must be quiet before it is assumed to be waiting for an answer.
const (
	quietWhileReading = 30 * time.Millisecond
	quietAfterPrompt  = 100 * time.Millisecond
	quietWhileAsleep  = 500 * time.Millisecond
	quietAtMost       = 3 * time.Second
)

func (s *session) activity(isEnough func(activity) bool) activity {
	if s.driver.IsBlind {
		return hidden
	}
	select {
	case <-s.typed:
	default:
		// The program may still be waiting for the answer that is on its way.
		if unread(s.stdin) == 0 && s.input != 0 {
			return activity{isWorking: true}
		}
	}
	doing := activityOf(s.command.Process.Pid, s.input, isEnough)
	if doing.readsDirectly {
		s.mayEcho = false
	}
	if doing.isListening {
		s.listenedAt = time.Now()
	}
	return doing
}

func (s *session) longestQuiet() time.Duration { return min(quietAtMost, s.driver.Timeout/2) }

// quiet is the time since anything was typed or printed.
func (s *session) quiet(now view) time.Duration {
	return min(time.Since(s.typedAt), time.Since(now.printedAt))
}

func (s *session) trustsSignals(now view) bool {
	return now.isLoaded && now.state != amongThreads && !s.habits.readsUnsignalled.Load()
}

// seemsToWait reports whether a program that has not signalled a read wants an answer all the same.
func (s *session) seemsToWait(readiness driver.Readiness, now view) bool {
	quiet := s.quiet(now)
	if readiness == driver.Probably && now.state == amongThreads {
		readiness = driver.Perhaps // its read may have come before the end of the screen
	}
	isExpected := readiness == driver.Asking || readiness == driver.Probably
	if s.trustsSignals(now) {
		return s.waitsUnsignalled(readiness, quiet)
	}
	if !isExpected && quiet < quietWhileReading {
		return false
	}
	doing := s.activity(func(a activity) bool { return a.isReading && isExpected })
	patience, atMost := quietWhileAsleep, s.longestQuiet()
	if !s.hasBeenTypedAt && (readiness == driver.Lacking || !now.hasPrinted) {
		patience = atMost // a launcher may sleep, or read the input on the program's behalf
	}
	switch {
	case doing.isHidden:
		return !s.isInputOver && quiet >= s.silenceFor(readiness, now)
	case readiness == driver.Asking:
		// A mark such as "> " may yet follow the question. A program that reads by the character
		// may leave a line end unread, but one that leaves more is not waiting for us.
		isSettled := doing.isReading || !doing.isWorking || quiet >= quietAfterPrompt
		return isSettled && unread(s.stdin) <= 1
	case readiness == driver.Lacking:
		return doing.isReading && !doing.isWorking && quiet >= patience
	case doing.isReading:
		return readiness == driver.Probably || !doing.isWorking || quiet >= atMost
	}
	return doing.isUnclear && (!doing.isWorking && quiet >= patience || quiet >= atMost)
}

// lingers reports whether a program whose game looks over has said all. Until then, a question may still follow.
func (s *session) lingers(hasSignalled bool, now view) bool {
	return hasSignalled || s.quiet(now) >= quietWhileAsleep || s.seemsToWait(driver.Perhaps, now)
}

// waitsUnsignalled is for a program that has a stand-in, but may read in a way that the stand-in does not know.
func (s *session) waitsUnsignalled(readiness driver.Readiness, quiet time.Duration) bool {
	if readiness == driver.Asking && s.hasSignalled {
		return quiet >= s.longestQuiet()
	}
	if quiet < quietWhileAsleep {
		return false
	}
	doing := s.activity(func(a activity) bool { return a.isWorking })
	return readiness == driver.Asking || doing.isReading && !doing.isWorking && !s.mayBeLaunching(quiet)
}

func (s *session) mayBeLaunching(quiet time.Duration) bool {
	return !s.hasBeenTypedAt && quiet < s.longestQuiet()
}

// silenceFor is how long a program of which nothing can be seen must be quiet to count as waiting. It is
// longer where a wrong guess would cost more than time.
func (s *session) silenceFor(readiness driver.Readiness, now view) time.Duration {
	isStarting := !s.hasBeenTypedAt
	switch {
	case readiness == driver.Asking:
		return quietWhileReading
	case isStarting && !now.hasPrinted && !s.habits.startsSilently.Load():
		return 2 * s.driver.Timeout // so the timeout decides, and only the first game pays for it
	case isStarting && readiness == driver.Lacking:
		return s.driver.Timeout / 2
	case isStarting && !now.hasPrinted:
		return s.longestQuiet()
	case readiness == driver.Lacking:
		return max(quietWhileAsleep, s.driver.Timeout/5)
	}
	return quietWhileAsleep
}
