// Package check judges a program by a kata's probes (the scenarios that kata check plays), and
// attributes each fault to one rule.
package check

import (
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/steps"
	"dari/internal/tool/checker/words"
)

// Kata is what a program is judged by.
type Kata struct {
	Game   steps.Game
	Limits probes.Limits
	Rules  []probes.Rule
}

// OurKata returns one of dari's own katas, with its limits changed by settings such as max-players=7.
func OurKata(game steps.Game, specification fs.FS, settings ...string) (Kata, error) {
	limits, err := probes.NewLimits(game.Name, settings...)
	if err != nil {
		return Kata{}, err
	}
	rules, err := probes.OfKata(game.Name, limits, specification)
	return Kata{game, limits, rules}, err
}

// CourseKata is the kata that a folder of features describes. Its error lists their mistakes.
func CourseKata(folder string, isStrict bool, lang words.Lang) (Kata, error) {
	rules, mistakes := probes.OfCourse(folder, isStrict)
	if err := mistakes.Err(lang.Code()); err != nil {
		return Kata{}, err
	}
	whole, err := filepath.Abs(folder)
	return Kata{Game: steps.Course(filepath.Base(whole)), Rules: rules}, err
}

// Check is one run of the checker on one program.
type Check struct {
	Kata
	Driver     driver.Driver
	Lang       words.Lang
	Skip, Only []string // ids of rules
	Strict     bool
	Next       bool // stop at the first broken rule
	Jobs       int
	Progress   func(done, total int, rule string) // optional
}

// Validate returns an error for a rule id that the kata does not have.
func (c Check) Validate() error {
	for flag, ids := range map[string][]string{"--skip": c.Skip, "--only": c.Only} {
		for _, id := range ids {
			if !slices.ContainsFunc(c.Rules, func(r probes.Rule) bool { return r.ID == id }) {
				return fmt.Errorf("%s: the %s kata has no rule %q", flag, c.Game.Name, id)
			}
		}
	}
	return nil
}

// Run plays the scenarios. An error means that there is no verdict.
func (c Check) Run(ctx context.Context) (Report, error) {
	j := newJudge(c)
	// A rule that may have caused another's failure is tried too, even if it was not asked for.
	for wanted := j.isAskedFor; !j.hasHeardEnough(); wanted = j.isSuspect {
		games := j.call(wanted)
		if len(games) == 0 {
			break
		}
		if err := j.play(ctx, games); err != nil {
			return Report{}, err
		}
	}
	return Report{Game: c.Game.Name, Rules: j.verdicts(), lang: c.Lang, hasEnglishSteps: c.Game.FirstRule != ""}, nil
}
