// Package steps defines the games' steps over a driver. They learn what they need by playing, so
// they judge dari and anyone else's program alike. A step that cannot go on names the rule that
// stopped it, which lets kata check report one fault once.
package steps

import (
	"errors"
	"fmt"
	"strings"

	"dari/internal/checker/driver"
	"dari/internal/checker/screen"
	"dari/internal/checker/suite"
	"dari/internal/transcript"
)

// Game is a kata that the steps can play. Its scenarios are tagged with its name.
type Game struct {
	Name      string
	protocol  screen.Protocol
	firstRule string // broken by a program that does not even ask its first question
	define    func(*conversation)
}

// Games lists the katas in teaching order.
func Games() []Game {
	return []Game{
		{"bridge", screen.Bridge, "B-01", defineBridge},
		{"numbered", screen.Numbered, "N-01", defineNumbered},
		{"ladder", screen.Named, "L-01", defineNamed},
	}
}

// Define defines the steps of every game.
func Define(scene *suite.Scene, d driver.Driver) {
	c := &conversation{Scene: scene, driver: d}
	scene.Cleanup(c.close)
	defineConsole(c)
	for _, game := range Games() {
		game.define(c)
	}
}

// conversation is the game in progress, as far as its console has shown it.
type conversation struct {
	*suite.Scene
	Game
	driver  driver.Driver
	launch  driver.Launch
	session driver.Session
	ladders *setup // made by the first game that needs it

	screen   driver.Screen    // printed since the last answer
	answered *screen.Question // what the last answer was given to
	asking   *screen.Question // nil once the game has ended
}

// start begins a new game, and abandons the one before.
func (c *conversation) start() error {
	if err := c.open(); err != nil {
		return err
	}
	if err := c.await(""); err != nil {
		return blame(err, c.firstRule)
	}
	if first := c.protocol.Questions[0]; c.asking != first {
		return c.expected("the game to ask for %s: %s", first.Name, first.Prompt).Under(c.firstRule)
	}
	return nil
}

func (c *conversation) open() error {
	if err := c.close(); err != nil {
		return err
	}
	for _, game := range Games() {
		if !c.HasTag("@" + game.Name) {
			continue
		}
		c.launch.Game, c.Game, c.asking = game.Name, game, nil
		c.Transcript.Add(transcript.Command, strings.Join(c.launch.Args(), " "))
		session, err := c.driver.Start(c.Context(), c.launch)
		if err == nil {
			c.session = session
		}
		return err
	}
	return errors.New("the scenario is not tagged with a game")
}

func (c *conversation) close() error {
	session := c.session
	if session == nil {
		return nil
	}
	c.session = nil
	return session.Close()
}

func (c *conversation) answer(line string) error {
	if c.asking == nil {
		return c.expected("the game to wait for the answer %q", line)
	}
	c.Transcript.Add(transcript.Typed, line)
	c.session.Send(line + "\n")
	return c.await(line)
}

// await reads the next screen, less the echo of the typed line that some runtimes add.
func (c *conversation) await(typed string) error {
	c.answered = c.asking
	withoutEcho := func(s driver.Screen) driver.Screen {
		if s = withPlainLineEnds(s); typed != "" {
			s.Out = strings.TrimPrefix(s.Out, typed+"\n")
		}
		return s
	}
	return c.read(withoutEcho, func(s driver.Screen) driver.Readiness {
		_, readiness := c.protocol.Read(withoutEcho(s), c.answered)
		return readiness
	})
}

// endInput sends the last of the input and reads on until the program ends.
func (c *conversation) endInput(last string) error {
	c.session.Send(last)
	c.session.EndInput()
	c.Transcript.Add(transcript.Remark, "end of input")
	c.answered = c.asking
	return c.read(withPlainLineEnds, func(driver.Screen) driver.Readiness { return driver.Busy })
}

func withPlainLineEnds(s driver.Screen) driver.Screen {
	s.Out = strings.ReplaceAll(s.Out, "\r\n", "\n")
	return s
}

func (c *conversation) read(tidy func(driver.Screen) driver.Screen, ready func(driver.Screen) driver.Readiness) error {
	shown, err := c.session.Await(ready)
	c.screen, c.asking = tidy(shown), nil
	c.Transcript.Add(transcript.Stdout, c.screen.Out)
	c.Transcript.Add(transcript.Stderr, c.screen.Err)
	if stopped, ok := errors.AsType[*driver.StoppedError](err); ok {
		return &suite.Mismatch{Expected: "the next question, or the end of the game", Actual: stopped.Reason, Cause: stopped}
	}
	if err == nil && !shown.Ended {
		c.asking, _ = c.protocol.Read(c.screen, c.answered)
	}
	return err
}

// expected is the verdict that the last screen should have been something else.
func (c *conversation) expected(format string, args ...any) *suite.Mismatch {
	actual := strings.Join(screen.Lines(c.screen.Out+"\n"+c.screen.Err), "\n")
	if c.screen.Ended {
		actual += fmt.Sprintf("\n(the program ended with status %d)", c.screen.Status)
	}
	if actual == "" {
		actual = "(nothing)"
	}
	return &suite.Mismatch{Expected: fmt.Sprintf(format, args...), Actual: strings.TrimPrefix(actual, "\n")}
}

// complained reports whether the last screen has an error, on either stream.
func (c *conversation) complained() bool { return screen.Complains(c.screen.Out + c.screen.Err) }

// objected reports whether the last answer met with an objection. A program that just stops,
// content and silent, has not refused anything.
func (c *conversation) objected() bool {
	if c.screen.Ended {
		return c.screen.Status != 0 || len(screen.Lines(c.screen.Out+c.screen.Err)) > 0
	}
	return c.protocol.Index(c.asking) <= c.protocol.Index(c.answered)
}

func asMismatch(err error) (*suite.Mismatch, bool) { return errors.AsType[*suite.Mismatch](err) }

// blame files a mismatch under a rule, unless it has one already.
func blame(err error, rule string, unless ...string) error {
	if mismatch, ok := asMismatch(err); ok && mismatch.Rule == "" {
		return mismatch.Under(rule, unless...)
	}
	return err
}

// inTurn runs actions until one fails.
func inTurn(actions ...func() error) error {
	for _, action := range actions {
		if err := action(); err != nil {
			return err
		}
	}
	return nil
}
