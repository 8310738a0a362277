// Package check judges a program by one game's features, and blames each fault on one rule.
package check

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync/atomic"
	"testing/fstest"

	"dari/internal/checker/driver"
	"dari/internal/checker/probes"
	"dari/internal/checker/steps"
	"dari/internal/checker/suite"
	"dari/internal/livingdoc/spec"
)

// Check is one judging of one program.
type Check struct {
	Features fs.FS
	Game     steps.Game
	Driver   driver.Driver
	Skip     []string // ids of rules
	Strict   bool
	Jobs     int
	Progress func(done, total int, rule string) // optional
}

// rule is a rule as far as it concerns the game and anybody's program.
type rule struct {
	spec.Rule
	cases []spec.Case // those that can be played from outside
}

// Run plays the scenarios. Its error means that there is no verdict.
func (c Check) Run(ctx context.Context) (Report, error) {
	rules, err := c.rules()
	if err != nil {
		return Report{}, err
	}
	j := newJudge(rules, c.Skip)
	tags, first := "@"+c.Game.Name, "@"+rules[0].ID
	for _, id := range c.Skip {
		tags += " && ~@" + id
	}
	// The first rule goes alone: a program that hangs or floods there would fail every other slowly.
	for _, stage := range []string{first, "~" + first} {
		if err := c.play(ctx, tags+" && "+stage, j); err != nil {
			return Report{}, err
		}
		isStuck := func(c charge) bool { return c.against == rules[0].ID && c.outcome.Failure.Mismatch.Cause != nil }
		if slices.ContainsFunc(j.charges(), isStuck) {
			break
		}
	}
	return Report{Game: c.Game.Name, Rules: j.verdicts(c.Strict)}, nil
}

// probes is the game's probes, in a folder as spec.Load wants them.
func (c Check) probes() fs.FS {
	text, _ := probes.Files.ReadFile(c.Game.Name + ".feature") // a test finds a game without probes
	return fstest.MapFS{"probes/" + c.Game.Name + ".feature": {Data: text}}
}

func (c Check) rules() ([]rule, error) {
	book, err := spec.Load(c.Features)
	if err != nil {
		return nil, err
	}
	probed, err := spec.Load(c.probes())
	if err != nil {
		return nil, err
	}
	var rules []rule
	specified := slices.Collect(book.Rules())
	for probe := range probed.Rules() {
		at := slices.IndexFunc(specified, func(r spec.Rule) bool { return r.ID == probe.ID })
		if at < 0 {
			return nil, fmt.Errorf("the probes of %s have no rule", probe.ID)
		}
		rules = append(rules, rule{specified[at], probe.Cases()})
	}
	for _, id := range c.Skip {
		if !slices.ContainsFunc(rules, func(r rule) bool { return r.ID == id }) {
			return nil, fmt.Errorf("--skip: the %s kata has no rule %q", c.Game.Name, id)
		}
	}
	return rules, nil
}

func (c Check) play(ctx context.Context, tags string, j *judge) error {
	limited := &impatient{Driver: c.Driver}
	var fatal error
	_, err := suite.Suite{
		Features: c.probes(), Tags: tags, Concurrency: c.Jobs,
		Define: func(scene *suite.Scene) { steps.Define(scene, limited) },
		Done: func(outcome suite.Outcome) {
			if failure := outcome.Failure; failure != nil {
				if stopped, ok := errors.AsType[*driver.StoppedError](failure.Cause); ok && stopped.IsHang {
					limited.hangs.Add(1)
				} else if failure.Mismatch == nil && !errors.Is(failure.Cause, errTooManyHangs) {
					fatal = failure.Cause
				}
			}
			if id := j.hear(outcome); c.Progress != nil {
				c.Progress(j.heard, j.total, id)
			}
		},
	}.Run(ctx)
	return errors.Join(err, fatal)
}

// impatient starts no more games for a program that keeps hanging, since each hang costs a timeout.
type impatient struct {
	driver.Driver
	hangs atomic.Int32
}

const mostHangs = 8

var errTooManyHangs = errors.New("not tried, after so many hangs")

func (i *impatient) Start(ctx context.Context, launch driver.Launch) (driver.Session, error) {
	if i.hangs.Load() >= mostHangs {
		return nil, errTooManyHangs
	}
	return i.Driver.Start(ctx, launch)
}
