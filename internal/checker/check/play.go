package check

import (
	"context"
	"errors"
	"slices"
	"sync"

	"dari/internal/checker/probes"
	"dari/internal/checker/steps"
	"dari/internal/livingdoc/spec"
)

// game is one playing of a scenario.
type game struct {
	rule     *probes.Rule
	scenario *probes.Scenario
	round    int

	isOver, wasPlayed bool
	mismatches        []*steps.Mismatch
	err               error
}

// A hang costs a timeout and a flood nearly as much, so no more games are started after this many.
const mostHangs = 8

var errHeardEnough = errors.New("the judge has heard enough")

// table is where games are played side by side. The judge still hears them in their order, so that
// the report does not depend on which was quicker.
type table struct {
	judge *judge
	games []*game
	stop  context.CancelCauseFunc

	lock                      sync.Mutex
	dealt, over, heard, hangs int
	failed                    []*probes.Scenario // which need not be played again
	broken                    []*probes.Rule     // house rules, whose other games could blame no other rule
}

func (j *judge) play(ctx context.Context, games []*game) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	t := &table{judge: j, games: games, stop: stop}
	// The first game goes alone: a program that hangs or floods there would fail every other slowly.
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
	if j := t.judge; g.wasPlayed {
		g.mismatches, g.err = steps.Stage{Game: j.Game, Driver: j.Driver, Limits: j.Limits, Lang: j.Lang}.Play(ctx, *g.scenario)
	}
	t.collect(ctx, g)
	return true
}

func (t *table) deal() *game {
	t.lock.Lock()
	defer t.lock.Unlock()
	if t.dealt == len(t.games) {
		return nil
	}
	g := t.games[t.dealt]
	g.wasPlayed = t.hangs < mostHangs && !slices.Contains(t.failed, g.scenario) && !slices.Contains(t.broken, g.rule)
	t.dealt++
	return g
}

func (t *table) collect(ctx context.Context, g *game) {
	t.lock.Lock()
	defer t.lock.Unlock()
	for _, m := range g.mismatches {
		if !m.IsAside {
			t.failed = append(t.failed, g.scenario)
		}
		if !m.IsAside && g.rule.Kind == spec.House && m.Rule == "" && len(m.Unless) == 0 {
			t.broken = append(t.broken, g.rule)
		}
		if m.Stop != nil && (m.Stop.IsHang || m.Stop.IsFlood) {
			t.hangs++
		}
	}
	g.isOver = true
	if t.over++; t.judge.Progress != nil {
		t.judge.Progress(t.over, len(t.games), g.rule.ID)
	}
	for ; ctx.Err() == nil && t.heard < len(t.games) && t.games[t.heard].isOver; t.heard++ {
		if next := t.games[t.heard]; next.err != nil {
			t.stop(next.err)
		} else if t.judge.hear(next); t.judge.hasHeardEnough() {
			t.stop(errHeardEnough)
		}
	}
}
