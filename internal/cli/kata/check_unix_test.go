//go:build unix

package kata_test

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCtrlCStopsTheProgramAndItsChildren(t *testing.T) {
	startsPrograms(t)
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

func TestTheBuildRunsOnceAndAFailedOneIsNoVerdict(t *testing.T) {
	startsPrograms(t)
	log := filepath.Join(t.TempDir(), "log")
	_, _, status := runKata(
		"check", "--features", adding, "--build", "echo built >> "+log, "--", "sh", adding+"/adding.sh",
	)
	assert.Zero(t, status)
	assert.Equal(t, "built\n", read(t, log))

	out, complaint, status := runKata(
		"check", "bridge", "--build", "echo 'Main.java:3: error' >&2; exit 4", "--", "true",
	)
	assert.Contains(t, complaint, "the build failed (exit status 4):\nMain.java:3: error\n")
	assert.Empty(t, out)
	assert.Equal(t, 2, status)
}

func TestWatchChecksAgainAfterASaveAndAfterItsFolderIsReplaced(t *testing.T) {
	startsPrograms(t)
	dir := folder(t, map[string]string{"adding.sh": "echo Hello"})
	features, err := filepath.Abs(adding)
	require.NoError(t, err)
	check := exec.Command(self(t), "check", "--features", features, "--next", "--watch", ".", "--", "sh", "adding.sh")
	check.Dir = dir
	stream, err := check.StdoutPipe()
	require.NoError(t, err)
	check.Stderr = check.Stdout
	require.NoError(t, check.Start())
	defer func() { _, _ = check.Process.Signal(os.Interrupt), check.Wait() }()

	lines := bufio.NewScanner(stream)
	nextReport := func() (report string) {
		for lines.Scan() && !strings.Contains(lines.Text(), "Waiting for a save") {
			report += lines.Text() + "\n"
		}
		return report
	}
	assert.Contains(t, nextReport(), "A-01  The program asks for numbers")
	require.NoError(t, os.WriteFile(dir+"/adding.sh", []byte(read(t, adding+"/adding.sh")), 0o666))
	assert.Contains(t, nextReport(), "No rule is broken.")

	require.NoError(t, os.Rename(dir, filepath.Join(t.TempDir(), "old")))
	require.NoError(t, os.Rename(folder(t, map[string]string{"adding.sh": "echo Replaced"}), dir))
	for !strings.Contains(nextReport(), "Replaced") {
		require.NotEmpty(t, lines.Text(), "the watch has ended") // it may have seen the folder missing first
	}
}
