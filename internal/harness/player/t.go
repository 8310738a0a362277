package player

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"dari/internal/harness/screen"
)

// T takes the place of a *testing.T, for testify and gomock. What they report becomes the error of the step.
// With godog's own T it would be printed twice, and a missing call would pass.
type T struct {
	lock      sync.Mutex
	failures  []string
	cleanups  []func()
	hasFailed bool        // by the error of a step
	isInGame  atomic.Bool // the game has its turn, so a failure comes from its goroutine
}

// Errorf fails the step, and lets it go on.
func (t *T) Errorf(format string, args ...any) {
	t.lock.Lock()
	defer t.lock.Unlock()
	t.failures = append(t.failures, screen.WithoutTrace(fmt.Sprintf(format, args...)))
}

// Fatalf fails the step, and ends it.
func (t *T) Fatalf(format string, args ...any) {
	t.Errorf(format, args...)
	t.FailNow()
}

// FailNow ends the step, or the game if that is what called it.
func (t *T) FailNow() {
	if t.isInGame.Load() {
		runtime.Goexit() // which the game cannot recover from
	}
	panic(endOfStep{})
}

// Failed reports whether the scenario has failed.
func (t *T) Failed() bool { return t.hasFailed || t.failure() != "" }

// Cleanup runs a function when the scenario is over. That is when gomock looks for missing calls.
func (t *T) Cleanup(cleanup func()) { t.cleanups = append(t.cleanups, cleanup) }

func (t *T) runCleanups() {
	defer func() {
		if cause := recover(); cause != nil && cause != (endOfStep{}) {
			panic(cause)
		}
	}()
	for _, cleanup := range slices.Backward(t.cleanups) {
		cleanup()
	}
}

func (t *T) failure() string {
	t.lock.Lock()
	defer t.lock.Unlock()
	return strings.Join(slices.Compact(slices.Clone(t.failures)), "\n")
}

// endOfStep passes for the private error with which godog's own FailNow panics, so that godog adds no stack.
type endOfStep struct{}

func (endOfStep) Error() string { return "the step has failed" }

func (endOfStep) Is(error) bool { return true }
