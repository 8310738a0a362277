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
}

// These say how long a program must be quiet before it is assumed to be waiting for an answer.
const (
	quietWhileReading = 30 * time.Millisecond
	quietAfterPrompt  = 100 * time.Millisecond
	quietWhileAsleep  = 500 * time.Millisecond
	quietAtMost       = 3 * time.Second
)

func (s *session) activity(isEnough func(activity) bool) activity {
	select {
	case <-s.typed:
	default:
		// The program may still be waiting for the answer that is on its way.
		if unread(s.stdin) == 0 && s.family.input != 0 {
			return activity{isWorking: true}
		}
	}
	doing := activityOf(s.family.leader.Pid, s.family.input, isEnough)
	if doing.isReading {
		s.readsDirectly = doing.readsDirectly
	}
	if doing.isListening {
		s.listenedAt = time.Now()
	}
	return doing
}

func (s *session) longestQuiet() time.Duration { return min(quietAtMost, s.driver.Timeout/2) }

// seemsToWait reports whether the program wants an answer, and if not, how soon to look again.
func (s *session) seemsToWait(readiness driver.Readiness, quiet time.Duration) (bool, time.Duration) {
	isExpected := readiness == driver.Asking || readiness == driver.Probably
	if !isExpected && quiet < quietWhileReading {
		return false, quietWhileReading - quiet
	}
	doing := s.activity(func(a activity) bool { return a.isReading && isExpected })
	patience, atMost := quietWhileAsleep, s.longestQuiet()
	if !s.hasBeenTypedAt && (readiness == driver.Lacking || !s.output.hasPrinted()) {
		patience = atMost // a launcher may sleep, or read the input on the program's behalf
	}
	switch {
	case readiness == driver.Asking:
		// A mark such as "> " may yet follow the question. A program that reads by the character
		// may leave a line end unread, but one that leaves more is not waiting for us.
		isSettled := doing.isReading || !doing.isWorking || quiet >= quietAfterPrompt
		return isSettled && unread(s.stdin) <= 1, time.Millisecond + quiet/4
	case readiness == driver.Probably:
		return doing.isReading || doing.isUnclear, min(time.Millisecond+quiet/4, quietWhileReading)
	case readiness == driver.Lacking:
		return doing.isReading && !doing.isWorking && quiet >= patience, quietWhileReading
	case doing.isReading:
		return !doing.isWorking || quiet >= atMost, quietWhileReading
	}
	return doing.isUnclear && (!doing.isWorking && quiet >= patience || quiet >= atMost), quietWhileReading
}
