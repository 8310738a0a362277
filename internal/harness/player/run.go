package player

import (
	"context"
	"encoding/json"
	"sync"

	"github.com/cucumber/godog"

	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
)

// run is a suite in progress.
type run struct {
	Suite
	usesSubtests bool

	lock     sync.Mutex
	outcomes map[feature.Place]outcome
	stuckAt  *feature.Place // the case whose game would not end, after which nothing is played
}

// outcome is what happened to a case.
type outcome struct {
	err  error
	step int // the last that ran
	game *Game
}

func (r *run) initialize(sc *godog.ScenarioContext) {
	game, steps, isSkipped := NewGame(), 0, false
	sc.Before(func(ctx context.Context, _ *godog.Scenario) (context.Context, error) {
		if r.usesSubtests {
			game.T.step = godog.T(ctx)
		}
		r.lock.Lock()
		defer r.lock.Unlock()
		if isSkipped = r.stuckAt != nil; isSkipped {
			return ctx, godog.ErrSkip
		}
		return ctx, nil
	})
	sc.StepContext().Before(func(ctx context.Context, _ *godog.Step) (context.Context, error) {
		steps++
		return ctx, nil
	})
	r.Steps(sc, game)
	sc.After(func(ctx context.Context, scenario *godog.Scenario, failure error) (context.Context, error) {
		if isSkipped {
			return ctx, nil
		}
		var unfinished error
		if failure == nil {
			unfinished = game.finish()
			failure = unfinished
		}
		r.lock.Lock()
		defer r.lock.Unlock()
		place := placeOf(scenario)
		r.outcomes[place] = outcome{failure, steps - 1, game}
		if r.stuckAt == nil && game.hasGivenUp() {
			r.stuckAt = &place
		}
		return attach(attach(ctx, "transcript", game.Transcript), "mismatch", mismatchOf(failure)), unfinished
	})
}

// attach adds the evidence to godog's cucumber report, from which kata docs makes the documentation.
func attach[Evidence screen.Transcript | *screen.Mismatch](ctx context.Context, name string, evidence Evidence) context.Context {
	if evidence == nil {
		return ctx
	}
	body, _ := json.Marshal(evidence) // it holds only strings
	return godog.Attach(ctx, godog.Attachment{FileName: name, MediaType: "application/json", Body: body})
}
