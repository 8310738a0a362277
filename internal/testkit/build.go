package testkit

import (
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"
)

// Build compiles a main package and returns the program's path. Under -short it skips the test.
func Build(t testing.TB, mainPackage string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("needs a built program")
	}
	program := filepath.Join(t.TempDir(), path.Base(mainPackage))
	if runtime.GOOS == "windows" {
		program += ".exe"
	}
	output, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", program, mainPackage).CombinedOutput()
	require.NoError(t, err, "%s", output)
	return program
}
