// Package check judges a program by a kata's probes (the scenarios that kata check plays), and
// attributes each fault to one rule.
package check

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"slices"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/steps"
)

// Kata is what a program is judged by.
type Kata struct {
	Game   steps.Game
	Limits probes.Limits
	Rules  []probes.Rule
	// HasProbes says that its scenarios are our own means of trying a rule, and not examples for a learner to read.
	HasProbes bool
	Doubts    feature.Mistakes // steps that can be played, but may not mean what they seem to
}

// OurKata returns one of dari's own katas, with its limits changed by settings such as max-players=7.
func OurKata(game steps.Game, specification fs.FS, settings ...string) (Kata, error) {
	limits, err := probes.NewLimits(game.Name, settings...)
	if err != nil {
		return Kata{}, err
	}
	rules, err := probes.OfKata(game.Name, limits, specification)
	return Kata{Game: game, Limits: limits, Rules: rules, HasProbes: true}, err
}

// CourseKata is the kata that a folder of features describes, which the reader knows as shownAs.
// Its error lists their mistakes.
func CourseKata(name string, folder fs.FS, shownAs string, isStrict bool, lang phrase.Lang) (Kata, error) {
	rules, mistakes, doubts := probes.OfCourse(folder, shownAs, isStrict)
	return Kata{Game: steps.Course(name), Rules: rules, Doubts: doubts}, mistakes.Err(lang)
}

func (k Kata) has(id string) bool {
	return slices.ContainsFunc(k.Rules, func(r probes.Rule) bool { return r.ID == id })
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
			return fmt.Errorf("%s: the %s kata has no rule %q", flag, c.Game.Name, id)
		}
	}
	return nil
}

// Run plays the scenarios. An error means that there is no verdict.
func (c Check) Run(ctx context.Context) (Report, error) {
	j := newJudge(c)
	// A rule that may have caused another's failure is tried too, even if it was not asked for.
	for wanted := j.isWanted; !j.isDone(); wanted = j.isSuspect {
		games := j.schedule(wanted)
		if len(games) == 0 {
			break
		}
		if err := j.play(ctx, games); err != nil {
			return Report{}, err
		}
	}
	return Report{Game: c.Game.Name, Rules: j.blame().verdicts(), lang: c.Lang, hasEnglishSteps: c.HasProbes}, nil
}
