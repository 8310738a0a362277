package process

import (
	"time"

	"dari/internal/checker/driver"
)

// activity is what a process and its children are doing, as far as the system tells.
type activity struct{ isWorking, isReading bool }

// How long a program must be quiet before it is taken to wait for an answer.
const (
	quietWhileReading = 30 * time.Millisecond
	quietAfterPrompt  = 100 * time.Millisecond
	quietWhileAsleep  = 500 * time.Millisecond
	quietAtMost       = 3 * time.Second
)

// seemsToWait reports whether the program wants an answer, and if not, how soon to look again.
func (s *session) seemsToWait(readiness driver.Readiness, quiet time.Duration) (bool, time.Duration) {
	if readiness != driver.Asking && quiet < quietWhileReading {
		return false, quietWhileReading - quiet
	}
	doing := activityOf(s.command.Process.Pid, func(a activity) bool { return a.isReading && readiness == driver.Asking })
	patience, atMost := quietWhileAsleep, min(quietAtMost, s.driver.Timeout/2)
	if !s.hasBeenTypedAt && (readiness == driver.Lacking || !s.output.hasPrinted()) {
		patience = atMost // a launcher may sleep, or read the input on the program's behalf
	}
	switch readiness {
	case driver.Asking:
		// A mark such as "> " may yet follow the question. A program that reads by the character
		// may leave a line end unread, but one that leaves more is not waiting for us.
		isSettled := doing.isReading || !doing.isWorking || quiet >= quietAfterPrompt
		return isSettled && unread(s.stdin) <= 1, time.Millisecond + quiet/4
	case driver.Lacking:
		return doing.isReading && !doing.isWorking && quiet >= patience, quietWhileReading
	}
	return !doing.isWorking && (doing.isReading || quiet >= patience) || quiet >= atMost, quietWhileReading
}
