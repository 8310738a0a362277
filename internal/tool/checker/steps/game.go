// Package steps plays scenarios against a program, through a driver. The katas' steps learn what
// they need by playing, so they judge dari and anyone else's program alike. A step that cannot go
// on names the rule that stopped it, which lets kata check report one fault once.
package steps

import (
	"context"
	"errors"
	"slices"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/reading"
)

// Game is a set of steps, and the protocol that they expect.
type Game struct {
	Name string
	// FirstRule is the rule that a program breaks if it does not even ask its first question.
	FirstRule string
	// refusalRule is the rule about how a wrong answer is refused, if the kata has one for all answers.
	refusalRule string
	protocol    reading.Protocol
	define      func(*conversation)
}

// Katas lists the katas in teaching order.
func Katas() []Game {
	return []Game{
		{"bridge", "B-01", "B-12", reading.Bridge, defineBridge},
		{"numbered", "N-01", "", reading.Numbered, defineNumbered},
		{"ladder", "L-01", "", reading.Named, defineNamed},
	}
}

// Course is a course's own kata, of which nothing is known beforehand.
func Course(name string) Game { return Game{Name: name, define: defineCourse} }

// Stage is what a scenario is played on.
type Stage struct {
	Game
	Driver driver.Driver
	Limits probes.Limits
	phrase.Lang
}

// errNotApplicable ends a scenario about a situation that this program cannot reach.
var errNotApplicable = errors.New("nothing is left to try")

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

// Play plays a scenario. An error means that there is no verdict.
func (s Stage) Play(ctx context.Context, scenario probes.Scenario) (Outcome, error) {
	c := s.newConversation(ctx)
	defer c.close()
	err := c.performAll(scenario.Steps)
	outcome := Outcome{Mismatches: c.nonFatal, HasAnswered: c.hasAnswered, HasGoneOn: c.hasGoneOn}
	var standIn driver.StandIn
	if c.session != nil {
		standIn = c.session.StandIn()
	}
	outcome.Receipt = standIn.Receipt
	switch mismatch, isMismatch := asMismatch(err); {
	case isMismatch:
		outcome.Mismatches = append(outcome.Mismatches, c.place(mismatch))
		outcome.RestsOnOthers = standIn.IsRemembered
		outcome.HasTimedOut = mismatch.Stop != nil && mismatch.Stop.IsHang && !mismatch.Stop.IsReading
		return outcome, c.retryWithoutForm(scenario, mismatch)
	case errors.Is(err, driver.ErrPlayAgain):
		c.close()
		return s.Play(ctx, scenario)
	case errors.Is(err, errNotApplicable):
		return outcome, nil
	}
	return outcome, err
}

func (c *conversation) performAll(steps []feature.Step) error {
	for _, c.step = range steps {
		if err := c.perform(c.step); err != nil {
			return err
		}
	}
	if c.finish == nil {
		return nil
	}
	return c.finish()
}

// retryWithoutForm plays again without the first step, if that step set a form for the answers, such as UTF-16.
// If the scenario then passes, the form was the cause, whatever else the program gets wrong.
func (c *conversation) retryWithoutForm(scenario probes.Scenario, m *Mismatch) error {
	if c.form == "" || m.Stop != nil {
		return nil
	}
	c.close()
	scenario.Steps = scenario.Steps[1:]
	found, err := c.Play(c.ctx, scenario)
	if !slices.ContainsFunc(found.Mismatches, func(m *Mismatch) bool { return !m.IsNonFatal }) {
		m.Rule, m.Unless = "", nil
	}
	return err
}

func (s Stage) newConversation(ctx context.Context) *conversation {
	c := &conversation{Stage: s, ctx: ctx}
	c.perform = func(step feature.Step) error {
		call, err := c.bind(step)
		if err != nil {
			return err
		}
		return call()
	}
	s.define(c)
	return c
}
