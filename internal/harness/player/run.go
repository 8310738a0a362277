package player

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"github.com/cucumber/godog"

	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
)

// run is a suite in progress.
type run struct {
	Suite
	usesSubtests bool
	lang         phrase.Lang // of the features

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
	game.Lang = r.lang
	sc.Before(func(ctx context.Context, _ *godog.Scenario) (context.Context, error) {
		if r.usesSubtests {
			game.T.step = godog.T(ctx)
		}
		r.lock.Lock()
		defer r.lock.Unlock()
		isSkipped = r.stuckAt != nil
		if isSkipped {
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
		missing, _ := errors.AsType[*screen.Missing](failure)
		ctx = attach(ctx, "transcript", game.Transcript)
		ctx = attach(ctx, "mismatch", mismatchOf(failure))
		return attach(ctx, "missing", missing), unfinished
	})
}

type evidence interface {
	screen.Transcript | *screen.Mismatch | *screen.Missing
}

// attach adds the evidence to godog's cucumber report, from which kata docs makes the documentation.
func attach[E evidence](ctx context.Context, name string, evidence E) context.Context {
	if evidence == nil {
		return ctx
	}
	body, _ := json.Marshal(evidence) // it holds only strings
	return godog.Attach(ctx, godog.Attachment{FileName: name, MediaType: "application/json", Body: body})
}
