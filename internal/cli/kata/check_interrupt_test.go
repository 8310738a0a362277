//go:build unix

package kata_test

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCtrlCStopsTheProgramAndItsChildren(t *testing.T) {
	// The program and its child hold a named pipe open, which ends only when both are gone.
	lifeline := filepath.Join(t.TempDir(), "lifeline")
	require.NoError(t, syscall.Mkfifo(lifeline, 0o600))
	check := exec.Command(os.Args[0], "check", "bridge", "--", "sh", "-c", `exec 3>"$0"; sleep 600 & wait`, lifeline)
	require.NoError(t, check.Start())
	held, err := os.Open(lifeline)
	require.NoError(t, err)
	defer held.Close()

	require.NoError(t, check.Process.Signal(os.Interrupt))
	assert.EqualError(t, check.Wait(), "exit status 130")
	_, err = io.ReadAll(held)
	assert.NoError(t, err)
}
