//go:build unix

package process_test

import (
	"io"
	"os"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/cli/interrupt"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/process"
)

func build(d *process.Driver, line string) error {
	_, err := d.Build(process.Workplace{}, process.InShell(line)...)
	return err
}

func TestABuildIsStoppedAtItsLimits(t *testing.T) {
	d := &process.Driver{Guard: &interrupt.Guard{}, Lang: phrase.English, BuildTimeout: 50 * time.Millisecond}
	assert.ErrorContains(
		t, build(d, "sleep 600"), "the build did not end within 50ms (--build-timeout), and was stopped",
	)

	d.BuildTimeout = time.Minute
	assert.ErrorContains(t, build(d, "yes"), "the build printed 4 MiB, and was stopped\ny\ny\n")
}

func TestWhatALimitedBuildLeavesRunsUntilTheDriverIsClosed(t *testing.T) {
	d := &process.Driver{Guard: &interrupt.Guard{}, Lang: phrase.English, BuildTimeout: time.Minute}
	// The child holds a named pipe open, which ends only when the child is gone.
	t.Chdir(t.TempDir())
	const lifeline = "lifeline"
	require.NoError(t, syscall.Mkfifo(lifeline, 0o600))
	require.NoError(t, build(d, "exec 3<>lifeline; sleep 600 >/dev/null 2>&1 &"))
	held, err := os.Open(lifeline) // waits for ever if the child is gone already
	require.NoError(t, err)
	defer held.Close()

	d.Close()
	_, err = io.ReadAll(held)
	assert.NoError(t, err)
}
