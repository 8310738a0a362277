package check_test

import (
	"bufio"
	"context"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"

	"dari/internal/checker/driver"
	"dari/internal/checker/sample"
)

// sampleDriver runs the sample solution in this process. It knows when the sample is reading, so
// that even a hang takes no time. Games are seeded in turn, so run them one at a time.
type sampleDriver struct {
	game     string
	switches []string
	games    uint64
}

func (d *sampleDriver) Start(context.Context) (driver.Session, error) {
	d.games++
	s := &sampleSession{paused: make(chan struct{}), typed: make(chan string, 1)}
	solution := sample.Solution{
		In: bufio.NewScanner(s), Out: s, Err: &s.err, Random: rand.New(rand.NewPCG(d.games, 0)), Switches: d.switches,
	}
	go func() {
		s.status = solution.Play(d.game)
		s.ended = true
		s.paused <- struct{}{}
	}()
	<-s.paused
	return s, nil
}

type sampleSession struct {
	out, err strings.Builder
	paused   chan struct{} // the sample wants input, or has ended
	typed    chan string
	unread   string
	ended    bool
	floods   bool
	status   int
}

func (s *sampleSession) Read(into []byte) (int, error) {
	if s.unread == "" {
		s.paused <- struct{}{}
		if s.unread = <-s.typed; s.unread == "" {
			return 0, io.EOF
		}
	}
	size := copy(into, s.unread)
	s.unread = s.unread[size:]
	return size, nil
}

func (s *sampleSession) Write(text []byte) (int, error) {
	if s.floods = s.out.Len() > 1<<18; s.floods {
		s.paused <- struct{}{}
		runtime.Goexit()
	}
	return s.out.Write(text)
}

func (s *sampleSession) Send(text string) {
	if !s.ended && !s.floods {
		s.typed <- text
		<-s.paused
	}
}

func (s *sampleSession) EndInput() { s.Send("") }

func (s *sampleSession) Await(ready func(driver.Screen) driver.Readiness) (driver.Screen, error) {
	screen := driver.Screen{Out: s.out.String(), Err: s.err.String(), Ended: s.ended, Status: s.status}
	s.out.Reset()
	s.err.Reset()
	if !s.ended && ready(screen) == driver.Busy {
		return screen, &driver.StoppedError{Reason: "a hang", IsHang: true}
	}
	return screen, nil
}

func (s *sampleSession) Close() { s.EndInput() }
