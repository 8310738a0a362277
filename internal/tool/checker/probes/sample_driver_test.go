package probes_test

import (
	"bufio"
	"context"
	"io"
	"math/rand/v2"
	"runtime"
	"strconv"
	"strings"

	"dari/internal/harness/vocabulary"
	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/probes/sample"
)

// sampleDriver runs the sample solution in this process. It knows when the sample is reading, so
// that even a hang takes no time. Games are seeded in turn, so run them one at a time.
type sampleDriver struct {
	game     string
	switches []string
	games    uint64
}

func (d *sampleDriver) Start(_ context.Context, scene vocabulary.Scene) (driver.Session, error) {
	d.games++
	s := &sampleSession{paused: make(chan struct{}), typed: make(chan string, 1)}
	solution := sample.Solution{
		In: bufio.NewScanner(s), Out: s, Err: &s.err, Random: rand.New(rand.NewPCG(d.games, 0)), Switches: d.switches,
	}
	if scene.Draws != nil {
		solution.Draw = func() int {
			draw, _ := strconv.Atoi(scene.Draws[0])
			scene.Draws, s.receipt = append(scene.Draws[1:], "0"), []string{"draw", "range 0 1"}
			return draw
		}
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
	isMidway bool // through a long screen, of which a real driver would have seen a part
	status   int
	receipt  []string
}

func (s *sampleSession) Read(into []byte) (int, error) {
	if s.unread == "" {
		s.paused <- struct{}{}
		s.unread = <-s.typed
		if s.unread == "" {
			return 0, io.EOF
		}
	}
	size := copy(into, s.unread)
	s.unread = s.unread[size:]
	return size, nil
}

func (s *sampleSession) Write(text []byte) (int, error) {
	before := s.out.Len()
	s.out.Write(text)
	s.isMidway = before < 4<<10 && s.out.Len() >= 4<<10 || before>>16 != s.out.Len()>>16
	if s.isMidway {
		s.paused <- struct{}{}
		if <-s.typed == "" {
			runtime.Goexit()
		}
		s.isMidway = false
	}
	return len(text), nil
}

func (s *sampleSession) Send(text string) {
	if !s.ended && !s.isMidway {
		s.resume(text)
	}
}

func (s *sampleSession) resume(text string) {
	s.typed <- text
	<-s.paused
}

func (s *sampleSession) EndInput() { s.Send("") }

func (s *sampleSession) Await(ready func(driver.Screen) driver.Readiness) (driver.Screen, error) {
	for s.isMidway && s.out.Len() < 1<<19 && ready(s.screen()) != driver.Looping {
		s.resume("go on")
	}
	screen := s.screen()
	s.out.Reset()
	s.err.Reset()
	if !s.ended && ready(screen) == driver.Busy {
		return screen, &driver.StoppedError{Reason: "a hang", IsHang: true, IsReading: true}
	}
	return screen, nil
}

func (s *sampleSession) screen() driver.Screen {
	return driver.Screen{Out: s.out.String(), Err: s.err.String(), Ended: s.ended, Status: s.status}
}

func (s *sampleSession) StandIn() driver.StandIn { return driver.StandIn{Receipt: s.receipt} }

func (s *sampleSession) Close() {
	s.EndInput()
	close(s.typed)
}
