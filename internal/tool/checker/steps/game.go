// Package steps plays one scenario against a program, through a driver, and says what went wrong in it. The general
// steps are played here, and a kata's probes bring a Player of their own.
package steps

import (
	"context"
	"errors"
	"strings"

	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/driver"
)

// Player performs a scenario's steps. It returns a *Mismatch if the program did wrong.
type Player func(g *Game, steps []feature.Step) error

// Stage is what a scenario is played on.
type Stage struct {
	Driver driver.Driver
	phrase.Lang
}

// Outcome is how a scenario went.
type Outcome struct {
	Mismatches  []*Mismatch // what the program did wrong
	HasAnswered bool        // the program was given an answer
	HasGoneOn   bool        // it took an answer or came to its end, with no error
	Receipt     []string    // what it used of its scene
	HasTimedOut bool
	// RestsOnOthers says that the game went wrong on a driver that remembers other games.
	RestsOnOthers bool
}

// Game is a scenario in progress, and its latest run of the program as far as the console has shown it.
type Game struct {
	Stage
	Outcome
	Ctx   context.Context
	Scene vocabulary.Scene // of each run
	Position

	Session driver.Session
	Shown   driver.Screen // printed since the last answer
	standIn driver.StandIn
}

// Position is how far a scenario has come, as a report shows it.
type Position struct {
	Step       feature.Step
	Transcript screen.Transcript
	Head       int    // how many lines at its start a reader must see
	Hint       string // the steps so far, if the reader has no feature to look them up in
}

// Play plays a scenario. An error means that there is no verdict.
func (s Stage) Play(ctx context.Context, player Player, steps []feature.Step) (Outcome, error) {
	g := &Game{Stage: s, Ctx: ctx}
	err := player(g, steps)
	g.Close()
	g.Receipt = g.standIn.Receipt
	if errors.Is(err, driver.ErrPlayAgain) {
		return s.Play(ctx, player, steps)
	} else if m := MismatchIn(err); m != nil {
		g.Mismatches, g.RestsOnOthers = append(g.Mismatches, g.Place(m)), g.standIn.IsRemembered
		g.HasTimedOut = m.Stop != nil && m.Stop.IsHang && !m.Stop.IsReading
		return g.Outcome, nil
	}
	return g.Outcome, err
}

// Open starts the program, and abandons the previous run.
func (g *Game) Open() (err error) {
	g.Close()
	g.Transcript, g.Head, g.Shown = nil, 0, driver.Screen{}
	g.Session, err = g.Driver.Start(g.Ctx, g.Scene)
	return err
}

// Close stops the program.
func (g *Game) Close() {
	if g.Session != nil {
		g.standIn = g.Session.StandIn()
		g.Session.Close()
		g.Session = nil
	}
}

// Type sends an answer as the given bytes, and begins a new screen.
func (g *Game) Type(answer, sent string) {
	g.Transcript.Add(screen.Typed, answer)
	g.Shown, g.HasAnswered = driver.Screen{}, true
	g.Session.Send(sent)
}

// EndInput closes the program's input, and begins a new screen.
func (g *Game) EndInput() {
	g.Transcript.Add(screen.Remark, g.Say("입력 끝", "end of input"))
	g.Shown = driver.Screen{}
	g.Session.EndInput()
}

// Read adds to the screen, until the program waits or ends. It first gives what is new to tidy, if that is set.
func (g *Game) Read(tidy func(string) string, ready func(driver.Screen) driver.Readiness) error {
	before := g.Shown
	join := func(s driver.Screen) driver.Screen {
		if s.Out = strings.ReplaceAll(s.Out, "\r\n", "\n"); tidy != nil {
			s.Out = tidy(s.Out)
		}
		s.Out, s.Err = before.Out+s.Out, before.Err+s.Err
		return s
	}
	shown, err := g.Session.Await(func(s driver.Screen) driver.Readiness { return ready(join(s)) })
	stop, isStopped := errors.AsType[*driver.StoppedError](err)
	if isStopped {
		shown.Out, shown.Err = truncate(shown.Out), truncate(shown.Err)
	}
	g.Shown = join(shown)
	g.Transcript.Add(screen.Stdout, g.Shown.Out[len(before.Out):])
	g.Transcript.Add(screen.Stderr, shown.Err)
	if isStopped {
		return g.Stopped(stop)
	}
	return err
}

// Output is the last screen.
func (g *Game) Output() vocabulary.Output { return vocabulary.Output(g.Shown) }

// truncate keeps only the start of a flood of output, since a report shows only a few lines of it.
func truncate(text string) string {
	const mostBytes = 64 << 10
	if len(text) <= mostBytes {
		return text
	}
	return strings.ToValidUTF8(strings.Clone(text[:mostBytes]), "")
}
