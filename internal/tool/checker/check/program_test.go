package check_test

import (
	"context"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/driver"
)

const timeout = 10 * time.Second

// program asks "First?", and then gives the screen that follows each answer.
type program func(r *run, answer string) driver.Screen

// run is one game of a program.
type run struct {
	program
	ctx     context.Context
	draws   []string
	answers []string
	screen  driver.Screen
	isDue   bool
	receipt []string
	err     error

	isRemembered bool
}

func (p program) Start(ctx context.Context, scene vocabulary.Scene) (driver.Session, error) {
	return &run{program: p, ctx: ctx, draws: scene.Draws, screen: asks("First?")}, nil
}

func (r *run) Send(text string) {
	r.answers, r.isDue = append(r.answers, strings.TrimSuffix(text, "\n")), true
}

func (*run) EndInput() {}
func (*run) Close()    {}
func (r *run) StandIn() driver.StandIn {
	return driver.StandIn{IsLoaded: true, Receipt: r.receipt, IsRemembered: r.isRemembered}
}

func (r *run) Await(func(driver.Screen) driver.Readiness) (screen driver.Screen, err error) {
	if screen, r.screen = r.screen, screen; r.isDue {
		screen, r.isDue = r.program(r, r.answers[len(r.answers)-1]), false
	}
	return screen, r.err
}

func asks(text string) driver.Screen { return driver.Screen{Out: text + "\n"} }
func ends(text string) driver.Screen { return driver.Screen{Out: text + "\n", Ended: true} }

func (r *run) hang() driver.Screen {
	select {
	case <-time.After(timeout):
		r.err = &driver.StoppedError{Reason: "a hang", IsHang: true}
	case <-r.ctx.Done():
		r.err = r.ctx.Err()
	}
	return driver.Screen{}
}

// checkOf takes rules whose lines are parted by semicolons.
func checkOf(t *testing.T, p driver.Driver, rules ...string) check.Check {
	text := "Feature: F\n" + strings.ReplaceAll(strings.Join(rules, "\n"), ";", "\n")
	kata, err := check.CourseKata("test", fstest.MapFS{"a.feature": {Data: []byte(text)}}, "features", false, phrase.English)
	require.NoError(t, err)
	return check.Check{Kata: kata, Driver: p, Lang: phrase.English, Jobs: 1}
}

func rule(tags, steps string) string { return tags + ";Rule: R;Scenario: S;" + steps }

// timed runs a check on a bubble's clock.
func timed(t *testing.T, c check.Check) (report check.Report, took time.Duration) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		var err error
		report, err = c.Run(t.Context())
		require.NoError(t, err)
		took = time.Since(start)
	})
	return report, took
}

// withAnyJobs checks that the report is always the same, and returns it with the longest time.
func withAnyJobs(t *testing.T, c check.Check) (report check.Report, longest time.Duration) {
	for _, c.Jobs = range []int{1, 2, 6, 64} {
		next, took := timed(t, c)
		if c.Jobs > 1 {
			assert.Equal(t, report.Text(), next.Text(), "with %d jobs", c.Jobs)
		}
		report, longest = next, max(longest, took)
	}
	return report, longest
}

func verdicts(t *testing.T, c check.Check) []string {
	report, _ := withAnyJobs(t, c)
	return linesOf(report)
}

func linesOf(report check.Report) (lines []string) {
	for _, v := range report.Rules {
		lines = append(lines, strings.TrimSpace(v.ID+" "+string(v.Status)+" "+v.Reason))
	}
	return lines
}
