package process

import (
	"time"

	"dari/internal/tool/checker/driver"
)

// limited is a session that names the limit which its program has gone over.
type limited struct{ *session }

func (s limited) Await(ready func(driver.Screen) driver.Readiness) (driver.Screen, error) {
	began := time.Now()
	screen, err := s.session.Await(ready)
	// A verdict must not depend on when the program was last measured. A quick reply has had no time to go over.
	if time.Since(began) > 10*time.Millisecond {
		s.process.Measure()
	}
	cause, isOver := s.process.Overrun()
	if !isOver || s.ctx.Err() != nil {
		return screen, err
	}
	return driver.Screen{Out: screen.Out, Err: screen.Err}, &driver.StoppedError{IsFlood: true, Reason: s.driver.Lang.Say(
		"%s 프로그램을 중단했습니다.", "over a limit: the program %s, and was stopped", cause)}
}
