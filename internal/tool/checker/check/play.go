package check

import (
	"context"
	"time"

	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/steps"
)

// game is one run of a scenario.
type game struct {
	rule     *Rule
	scenario *Scenario
	round    int

	isOver bool
	steps.Outcome
	took time.Duration
	err  error
}

// queue plays games in parallel. The judge still receives the results in order, and a game is skipped only
// because of results already received, so the report depends neither on --jobs nor on timing.
type queue struct {
	*judge
	waiting []*game
	running int
	over    chan *game
}

func (j *judge) play(ctx context.Context, games []*game) error {
	q := &queue{judge: j, waiting: games, over: make(chan *game)}
	defer q.awaitAll()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	jobs := 1 // if the program hangs or floods its output in the first game, every other game would fail slowly
	for done, g := range games {
		if j.skips(g) {
			j.recordSkip(g)
		} else if err := q.settle(ctx, g, jobs); err != nil {
			return err
		} else {
			j.record(g)
			jobs = max(1, j.Jobs)
		}
		if j.Progress != nil {
			j.Progress(done+1, len(games), g.rule.ID)
		}
		if j.isDone() {
			break
		}
	}
	return nil
}

// settle keeps the jobs busy until this game has its result. If time ran out, the machine may have stalled,
// so the game is played once more, alone.
func (q *queue) settle(ctx context.Context, g *game, jobs int) error {
	for !g.isOver {
		for q.running < jobs && len(q.waiting) > 0 {
			q.start(ctx, q.waiting[0])
			q.waiting = q.waiting[1:]
		}
		q.awaitOne()
	}
	if g.err == nil && g.HasTimedOut {
		q.awaitAll()
		q.playOn(ctx, q.afresh(), g)
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return g.err
}

func (q *queue) start(ctx context.Context, g *game) {
	if q.skips(g) {
		return
	}
	q.running++
	go func() {
		// What earlier games have left in the driver must not decide a failure.
		if q.playOn(ctx, q.Driver, g); g.err == nil && g.RestsOnOthers && !g.HasTimedOut {
			q.playOn(ctx, q.afresh(), g)
		}
		q.over <- g
	}()
}

func (q *queue) awaitOne() {
	(<-q.over).isOver = true
	q.running--
}

func (q *queue) awaitAll() {
	for q.running > 0 {
		q.awaitOne()
	}
}

func (c Check) playOn(ctx context.Context, program driver.Driver, g *game) {
	start := time.Now()
	g.Outcome, g.err = steps.Stage{Driver: program, Lang: c.Lang}.Play(ctx, c.Player, g.scenario.Steps)
	g.took = time.Since(start)
}

func (c Check) afresh() driver.Driver {
	if remembering, isOne := c.Driver.(driver.Remembering); isOne {
		return remembering.Afresh()
	}
	return c.Driver
}
