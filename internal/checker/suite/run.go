// Package suite runs features with godog and keeps what godog's reports drop: each scenario's
// transcript, and the expected and actual sides of a failure.
package suite

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"sync"
	"testing"

	"github.com/cucumber/godog"

	"dari/internal/livingdoc/spec"
)

// Suite is a choice of scenarios and the steps to run them with.
type Suite struct {
	Driver      string // a name for the reports
	Features    fs.FS
	Tags        string // in godog's syntax: "," is or, "&&" is and, "~" is not
	Define      func(*Scene)
	Concurrency int

	T      *testing.T    // optional: makes each scenario a subtest
	Pretty io.Writer     // optional: gets godog's own report
	Done   func(Outcome) // optional: called as each scenario ends, never twice at once
}

// Run returns an outcome per scenario. Undefined, pending and ambiguous steps are failures.
func (s Suite) Run(ctx context.Context) ([]Outcome, error) {
	var (
		lock     sync.Mutex
		outcomes []Outcome
		failed   bool
	)
	record := func(outcome Outcome) {
		lock.Lock()
		defer lock.Unlock()
		outcomes = append(outcomes, outcome)
		failed = failed || outcome.Failure != nil
		if s.Done != nil {
			s.Done(outcome)
		}
	}
	options := godog.Options{
		FS: s.Features, Paths: []string{"."}, Tags: s.Tags, Strict: true,
		Concurrency: s.Concurrency, TestingT: s.T, Format: "progress", Output: io.Discard,
	}
	if s.Pretty != nil {
		options.Format, options.Output = "pretty", s.Pretty
	}
	status := godog.TestSuite{
		Options:             &options,
		ScenarioInitializer: func(sc *godog.ScenarioContext) { s.stage(ctx, sc, record) },
	}.Run()
	if status != 0 && !failed {
		return outcomes, errors.New("a feature file does not parse, or a scenario has no steps")
	}
	return outcomes, nil
}

func (s Suite) stage(ctx context.Context, sc *godog.ScenarioContext, record func(Outcome)) {
	scene := &Scene{ctx: ctx, godog: sc}
	s.Define(scene)
	step := -1
	sc.Before(func(ctx context.Context, scenario *godog.Scenario) (context.Context, error) {
		for _, tag := range scenario.Tags {
			scene.tags = append(scene.tags, tag.Name)
		}
		return ctx, nil
	})
	sc.StepContext().Before(func(ctx context.Context, _ *godog.Step) (context.Context, error) {
		step++
		return ctx, nil
	})
	// An After hook fails a scenario only by returning an error.
	sc.After(func(ctx context.Context, scenario *godog.Scenario, stepErr error) (context.Context, error) {
		closeErr := scene.close()
		outcome := Outcome{Key: spec.Key(scenario), Driver: s.Driver, Transcript: scene.Transcript}
		if stepErr != nil {
			outcome.Failure, closeErr = failure(step, stepErr), nil
		} else if closeErr != nil {
			outcome.Failure = failure(step, closeErr)
		}
		record(outcome)
		return ctx, closeErr
	})
}

func failure(step int, cause error) *Failure {
	mismatch, _ := errors.AsType[*Mismatch](cause)
	return &Failure{Step: step, Message: cause.Error(), Mismatch: mismatch, Cause: cause}
}
