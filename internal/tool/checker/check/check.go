// Package check judges a program by a kata's scenarios, and attributes each fault to one rule.
package check

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/steps"
)

// Kata is what a program is judged by.
type Kata struct {
	Name   string
	Player steps.Player
	Rules  []Rule
	// HasProbes says that its scenarios are our own means of trying a rule, and not examples for a learner to read.
	HasProbes bool
	IsKorean  bool             // as its features are
	Doubts    feature.Mistakes // steps that can be played, but may not mean what they seem to
}

func (k Kata) has(id string) bool {
	return slices.ContainsFunc(k.Rules, func(r Rule) bool { return r.ID == id })
}

// Check is one run of the checker on one program.
type Check struct {
	Kata
	Driver     driver.Driver
	Lang       phrase.Lang
	Skip, Only []string // ids of rules
	Strict     bool
	Next       bool // stop at the first broken rule
	Jobs       int
	Progress   func(done, total int, rule string) // optional
}

// Validate returns an error for the first rule id that the kata does not have.
func (c Check) Validate() error {
	return cmp.Or(c.validate("--skip", c.Skip), c.validate("--only", c.Only))
}

func (c Check) validate(flag string, ids []string) error {
	for _, id := range ids {
		if !c.has(id) {
			return fmt.Errorf("%s: the %s kata has no rule %q", flag, c.Name, id)
		}
	}
	return nil
}

// Run plays the scenarios. An error means that there is no verdict.
func (c Check) Run(ctx context.Context) (Report, error) {
	j := newJudge(c)
	// A rule that another needs, or that may have caused its failure, is tried too, even if it was not asked for.
	for wanted := j.isWanted; !j.isDone(); wanted = j.isSuspect {
		games := j.schedule(wanted)
		if len(games) == 0 {
			break
		}
		if err := j.play(ctx, games); err != nil {
			return Report{}, err
		}
	}
	return Report{Game: c.Name, Rules: j.blame().verdicts(), lang: c.Lang, hasEnglishSteps: c.HasProbes}, nil
}
