//go:build unix

package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/testkit"
)

func TestASignalWhileSavingLeavesNoPartialFile(t *testing.T) {
	program, names := testkit.Build(t, "dari/cmd/dari"), testkit.HangulNames(50_000)
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGQUIT} {
		var complaints strings.Builder
		command := exec.Command(program, "draw", "--output", "a.json", "--output", "b.csv", "--output", "c.html")
		command.Dir, command.Stdin, command.Stderr = t.TempDir(), strings.NewReader(names), &complaints
		_, err := command.StdoutPipe() // never read, so the program cannot end by itself
		require.NoError(t, err)
		require.NoError(t, command.Start())
		files := func() (names string) {
			entries, _ := os.ReadDir(command.Dir)
			for _, entry := range entries {
				names += entry.Name() + " "
			}
			return names
		}
		require.Eventually(t, func() bool { return files() != "" }, time.Minute, time.Millisecond)

		require.NoError(t, command.Process.Signal(signal))
		assert.EqualError(t, command.Wait(), fmt.Sprint("exit status ", 128+int(signal)))
		assert.Contains(t, []string{"", "a.json b.csv c.html "}, files())
		assert.Empty(t, complaints.String())
	}
}
