//go:build unix

package process_test

import (
	"context"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/checker/driver"
	"dari/internal/checker/process"
	"dari/internal/interrupt"
)

func newDriver(command ...string) *process.Driver {
	return &process.Driver{Command: func(driver.Launch) []string { return command }, Timeout: time.Minute, Guard: &interrupt.Guard{}}
}

func start(ctx context.Context, t *testing.T, d *process.Driver) driver.Session {
	t.Parallel()
	session, err := d.Start(ctx, driver.Launch{})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, session.Close()) })
	return session
}

func script(t *testing.T, text string) driver.Session {
	return start(t.Context(), t, newDriver("sh", "-c", text))
}

// once is busy until standard output has the text.
func once(text string, readiness driver.Readiness) func(driver.Screen) driver.Readiness {
	return func(s driver.Screen) driver.Readiness {
		if strings.Contains(s.Out, text) {
			return readiness
		}
		return driver.Busy
	}
}

var never = once("", driver.Busy)

func await(t *testing.T, session driver.Session, ready func(driver.Screen) driver.Readiness) driver.Screen {
	screen, err := session.Await(ready)
	require.NoError(t, err)
	return screen
}

func assertGone(t *testing.T, pid string) {
	assert.Eventually(t, func() bool {
		state, _ := exec.Command("ps", "-o", "state=", "-p", strings.TrimSpace(pid)).Output()
		return len(state) == 0 || state[0] == 'Z'
	}, time.Minute, 10*time.Millisecond)
}

func TestAProgramReadsAPipeAndWritesToADumbTerminal(t *testing.T) {
	screen := await(t, script(t, `test -p /dev/stdin && test -t 1 && echo $TERM; exit 3`), never)
	assert.Equal(t, driver.Screen{Out: "dumb\n", Ended: true, Status: 3}, screen)
}

func TestTheCommandRunsWithNoShell(t *testing.T) {
	assert.Equal(t, "$HOME; * a\n", await(t, start(t.Context(), t, newDriver("echo", "$HOME;", "*", "a")), never).Out)
}

func TestStandardErrorNeverArrivesAfterThePromptThatFollowedIt(t *testing.T) {
	session := script(t, `while read line; do echo "no $line" >&2; echo again; done`)
	for range 200 {
		session.Send("x\n")
		require.Equal(t, driver.Screen{Out: "again\n", Err: "no x\n"}, await(t, session, once("again\n", driver.Asking)))
	}
}

func TestAProgramThatGoesQuietIsTakenToWait(t *testing.T) {
	assert.Equal(t, driver.Screen{Out: "eh\n"}, await(t, script(t, `echo eh; read line`), once("eh\n", driver.Perhaps)))
}

func TestAFinishedProgramThatLingersGetsTheEndOfItsInput(t *testing.T) {
	assert.True(t, await(t, script(t, `echo bye; cat`), once("bye", driver.Finished)).Ended)
}

func TestAHangIsStopped(t *testing.T) {
	d := newDriver("sleep", "600")
	d.Timeout = 50 * time.Millisecond
	session := start(t.Context(), t, d)
	session.Send(strings.Repeat("never read\n", 100_000))
	_, err := session.Await(never)
	assert.EqualError(t, err, "a hang: the program neither asked nor ended within 50ms (--timeout), and was stopped")
}

func TestAFloodIsStopped(t *testing.T) {
	screen, err := script(t, `yes >&2`).Await(never)
	assert.EqualError(t, err, "a flood: the program printed over 4 MiB, and was stopped")
	assert.Less(t, len(screen.Err), 5<<20)
}

func TestChildrenLeftRunningAreStoppedAndReported(t *testing.T) {
	d := newDriver("sh", "-c", `sleep 600 & echo $!`)
	assertGone(t, await(t, start(t.Context(), t, d), never).Out)
	assert.True(t, d.LeftChildren())
}

func TestClosingStopsTheWholeGroup(t *testing.T) {
	d := newDriver("sh", "-c", `sleep 600 & echo $!; wait`)
	session := start(t.Context(), t, d)
	child := await(t, session, once("\n", driver.Asking)).Out
	require.NoError(t, session.Close())
	assertGone(t, child)
	assert.False(t, d.LeftChildren())
}

func TestACancelledRunStopsWaiting(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := start(ctx, t, newDriver("sleep", "600")).Await(never)
	assert.ErrorIs(t, err, context.Canceled)
}
