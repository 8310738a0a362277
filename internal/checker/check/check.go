// Package check judges a program by one game's features, and blames each fault on one rule.
package check

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync/atomic"

	"dari/internal/checker/driver"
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

// Scenarios with these tags need dari's ports, its model, or its own flags and wording.
const outsideTags = " && ~@scripted && ~@domain && ~@dari"

// Run plays the scenarios. Its error means that there is no verdict.
func (c Check) Run(ctx context.Context) (Report, error) {
	rules, err := c.rules()
	if err != nil {
		return Report{}, err
	}
	j := newJudge(rules, c.Skip)
	tags, first := "@"+c.Game.Name+outsideTags, "@"+rules[0].ID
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

func (c Check) rules() ([]rule, error) {
	book, err := spec.Load(c.Features)
	if err != nil {
		return nil, err
	}
	var rules []rule
	for found := range book.Rules() {
		cases := slices.DeleteFunc(found.Cases(), func(s spec.Case) bool { return !s.HasTag("@"+c.Game.Name) || s.HasTag("@dari") })
		if len(cases) > 0 {
			cases = slices.DeleteFunc(cases, func(s spec.Case) bool { return s.HasTag("@scripted") || s.HasTag("@domain") })
			rules = append(rules, rule{found, cases})
		}
	}
	// The kata's own rules lead, wherever its folder sorts among the shared ones.
	rank := map[spec.Kind]int{spec.Kata: 0, spec.House: 1}
	slices.SortStableFunc(rules, func(a, b rule) int { return rank[a.Kind] - rank[b.Kind] })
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
		Features: c.Features, Tags: tags, Concurrency: c.Jobs,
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
