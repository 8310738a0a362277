//go:build slow

// These proofs make modules with the built kata program, and run go test in them as a learner would.
package starters_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/testkit"
)

const solutions = "../../../tool/starter/testdata"

func read(t *testing.T, path ...string) string {
	text, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(text)
}

// workspace is a folder outside the checkout that the built kata program has filled.
type workspace struct {
	*testing.T
	kata, dir string
	allRules  string // the value of ALL_RULES
}

func newWorkspace(t *testing.T, args ...string) workspace {
	w := workspace{T: t, kata: testkit.Build(t, "dari/cmd/kata"), dir: t.TempDir()}
	w.mustRun(w.kata, slices.Concat([]string{"init"}, args, []string{"나의 카타"})...)
	w.dir = filepath.Join(w.dir, "나의 카타")
	return w
}

func (w workspace) run(program string, args ...string) (output string, err error) {
	command := exec.Command(program, args...)
	path := filepath.Dir(w.kata) + string(os.PathListSeparator) + os.Getenv("PATH")
	// Without the folder's path in them, compiled packages are shared between runs. Without cgo
	// and garbage collection, each of the forty links takes a third less.
	command.Env = append(os.Environ(), "GOFLAGS=-trimpath -buildvcs=false -vet=off", "CGO_ENABLED=0", "GOGC=off")
	command.Env = append(command.Env, "GOWORK=off", "PATH="+path, "ALL_RULES="+w.allRules)
	command.Dir = w.dir
	printed, err := command.CombinedOutput()
	return string(printed), err
}

func (w workspace) mustRun(program string, args ...string) string {
	output, err := w.run(program, args...)
	require.NoError(w, err, output)
	return output
}

func (w workspace) write(name, text string) {
	require.NoError(w, os.WriteFile(filepath.Join(w.dir, name), []byte(text), 0o666))
}

func (w workspace) assertRedAsWritten(rule, place string) {
	w.mustRun("go", "mod", "tidy", "-diff")
	w.mustRun("go", "vet", "./...")
	output, err := w.run("go", "test", "./...")
	assert.Error(w, err)
	assert.Contains(w, output, ": "+rule+"  ")
	assert.Contains(w, output, place)
	assert.Less(w, strings.Count(output, "\n"), 30)
	assert.NotContains(w, output, "internal/harness")
}

// The bridge's solution is the tutorial.
func TestALadderStarterIsRedAsWrittenAndGreenWithASolution(t *testing.T) {
	for name, first := range map[string][2]string{
		"numbered": {"N-04", "features/1-riding.feature:12"},
		"ladder":   {"L-01", "features/1-setting-up.feature:12"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorkspace(t, name)
			w.assertRedAsWritten(first[0], first[1])
			w.assertAStuckGameIsRed(name)

			w.write("game/game.go", read(t, solutions, name+".go"))
			w.write("game/shared.go", read(t, solutions, "shared.go"))
			w.mustRun("go", "test", "./features")
			w.assertMakeCheckPassesWithAPackageNamed(name)
		})
	}
}
