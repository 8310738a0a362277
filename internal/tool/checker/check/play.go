package check

import (
	"context"
	"errors"
	"sync"
	"time"

	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/steps"
)

// game is one run of a scenario.
type game struct {
	rule     *probes.Rule
	scenario *probes.Scenario
	round    int

	isOver bool
	steps.Outcome
	took time.Duration
	err  error
}

var errHeardEnough = errors.New("the judge has heard enough")

// table plays games in parallel. The judge still receives the results in order, and a game is skipped only
// because of results already received, so the report depends neither on --jobs nor on timing.
type table struct {
	judge *judge
	games []*game
	stop  context.CancelCauseFunc

	lock         sync.Mutex
	dealt, heard int
}

func (j *judge) play(ctx context.Context, games []*game) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	t := &table{judge: j, games: games, stop: stop}
	t.hearInOrder(ctx)
	// The first game runs alone: if the program hangs or floods its output there, every other game would fail slowly.
	t.playNext(ctx)
	var jobs sync.WaitGroup
	for range min(j.Jobs, len(games)) {
		jobs.Go(func() {
			for t.playNext(ctx) {
			}
		})
	}
	jobs.Wait()
	if err := context.Cause(ctx); !errors.Is(err, errHeardEnough) {
		return err
	}
	return nil
}

func (t *table) playNext(ctx context.Context) bool {
	g := t.deal()
	if g == nil || ctx.Err() != nil {
		return false
	}
	j, start := t.judge, time.Now()
	outcome, err := steps.Stage{Game: j.Game, Driver: j.Driver, Limits: j.Limits, Lang: j.Lang}.Play(ctx, *g.scenario)

	t.lock.Lock()
	defer t.lock.Unlock()
	g.isOver, g.Outcome, g.err, g.took = true, outcome, err, time.Since(start)
	t.hearInOrder(ctx)
	return true
}

func (t *table) deal() *game {
	t.lock.Lock()
	defer t.lock.Unlock()
	for t.dealt < len(t.games) {
		g := t.games[t.dealt]
		if t.dealt++; !t.judge.spares(g) {
			return g
		}
	}
	return nil
}

func (t *table) hearInOrder(ctx context.Context) {
	for j := t.judge; ctx.Err() == nil; {
		switch g := t.games[t.heard]; {
		case j.spares(g):
			j.passOver(g)
		case !g.isOver:
			return
		case g.err != nil:
			t.stop(g.err)
			return
		default:
			j.hear(g)
		}
		if t.heard++; j.Progress != nil {
			j.Progress(t.heard, len(t.games), t.games[t.heard-1].rule.ID)
		}
		if t.heard == len(t.games) || j.hasHeardEnough() {
			t.stop(errHeardEnough)
		}
	}
}
