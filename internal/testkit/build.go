package testkit

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Build returns the path of dari/cmd/dari or dari/cmd/kata, built. Both are tools in go.mod, so Go
// links each once and keeps it in its cache. Under -short it skips the test.
func Build(t testing.TB, mainPackage string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("needs a built program")
	}
	program, err := FindProgram(mainPackage)
	require.NoError(t, err)
	return program
}

// FindProgram is Build for a step, which has no test to skip.
func FindProgram(mainPackage string) (string, error) {
	var complaints strings.Builder
	command := exec.Command("go", "tool", "-n", mainPackage)
	command.Stderr = &complaints
	path, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", mainPackage, err, &complaints)
	}
	return strings.TrimSpace(string(path)), nil
}
