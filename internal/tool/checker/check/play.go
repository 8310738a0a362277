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

var errDone = errors.New("no more games are needed")

// queue plays games in parallel. The judge still receives the results in order, and a game is skipped only
// because of results already received, so the report depends neither on --jobs nor on timing.
type queue struct {
	judge *judge
	games []*game
	stop  context.CancelCauseFunc

	lock              sync.Mutex
	started, recorded int
}

func (j *judge) play(ctx context.Context, games []*game) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	q := &queue{judge: j, games: games, stop: stop}
	q.recordInOrder(ctx)
	// The first game runs alone: if the program hangs or floods its output there, every other game would fail slowly.
	q.playNext(ctx)
	var jobs sync.WaitGroup
	for range min(j.Jobs, len(games)) {
		jobs.Go(func() {
			for q.playNext(ctx) {
			}
		})
	}
	jobs.Wait()
	if err := context.Cause(ctx); !errors.Is(err, errDone) {
		return err
	}
	return nil
}

func (q *queue) playNext(ctx context.Context) bool {
	g := q.next()
	if g == nil || ctx.Err() != nil {
		return false
	}
	j, start := q.judge, time.Now()
	stage := steps.Stage{Game: j.Game, Driver: j.Driver, Limits: j.Limits, Lang: j.Lang}
	outcome, err := stage.Play(ctx, *g.scenario)

	q.lock.Lock()
	defer q.lock.Unlock()
	g.isOver, g.took = true, time.Since(start)
	g.Outcome, g.err = outcome, err
	q.recordInOrder(ctx)
	return true
}

func (q *queue) next() *game {
	q.lock.Lock()
	defer q.lock.Unlock()
	for q.started < len(q.games) {
		g := q.games[q.started]
		q.started++
		if !q.judge.skips(g) {
			return g
		}
	}
	return nil
}

func (q *queue) recordInOrder(ctx context.Context) {
	for j := q.judge; ctx.Err() == nil; {
		g := q.games[q.recorded]
		switch {
		case j.skips(g):
			j.recordSkip(g)
		case !g.isOver:
			return
		case g.err != nil:
			q.stop(g.err)
			return
		default:
			j.record(g)
		}
		q.recorded++
		if j.Progress != nil {
			j.Progress(q.recorded, len(q.games), g.rule.ID)
		}
		if q.recorded == len(q.games) || j.isDone() {
			q.stop(errDone)
		}
	}
}
