package testkit

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Build returns the path of dari/cmd/dari or dari/cmd/kata, built. Under -short it skips the test.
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
func FindProgram(mainPackage string) (string, error) { return programs[mainPackage]() }

var programs = map[string]func() (string, error){
	"dari/cmd/dari": sync.OnceValues(func() (string, error) { return build("dari/cmd/dari") }),
	"dari/cmd/kata": sync.OnceValues(func() (string, error) { return build("dari/cmd/kata") }),
}

// Both programs are tools in go.mod, so Go links each once and keeps it in its cache.
func build(mainPackage string) (string, error) {
	program, err := askGo("tool", "-n", mainPackage)
	if err != nil {
		return "", err
	}
	// Another package's tests may still be writing the same file.
	for errors.Is(exec.Command(program, "--version").Run(), syscall.ETXTBSY) {
		time.Sleep(10 * time.Millisecond)
	}
	return program, lookAtSources(mainPackage)
}

// lookAtSources makes go test run again after one of them changes. It cannot see what go tool read.
func lookAtSources(mainPackage string) error {
	const ourFiles = `{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}` +
		`{{range .EmbedFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
	files, err := askGo("list", "-deps", "-f", ourFiles, mainPackage)
	for file := range strings.SplitSeq(files, "\n") {
		_, _ = os.Stat(file)
	}
	return err
}

func askGo(args ...string) (string, error) {
	var complaints strings.Builder
	command := exec.Command("go", args...)
	command.Stderr = &complaints
	answer, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, &complaints)
	}
	return strings.TrimSpace(string(answer)), nil
}
