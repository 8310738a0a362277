package starter_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/checker/starter"
	"dari/internal/testkit"
)

// workspace is a folder outside the checkout that the built kata program has filled.
type workspace struct {
	*testing.T
	kata, dir string
}

func newWorkspace(t *testing.T, name string) workspace {
	w := workspace{t, testkit.Build(t, "dari/cmd/kata"), t.TempDir()}
	w.mustRun(w.kata, "init", name, "나의 카타")
	w.dir = filepath.Join(w.dir, "나의 카타")
	return w
}

func (w workspace) run(program string, args ...string) (output string, err error) {
	command := exec.Command(program, args...)
	// Without the folder's path in them, compiled packages are shared between runs. Without cgo
	// and garbage collection, each of the forty links takes a third less.
	command.Dir, command.Env = w.dir, append(os.Environ(), "GOFLAGS=-trimpath -buildvcs=false -vet=off", "GOWORK=off", "CGO_ENABLED=0", "GOGC=off")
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

func read(t *testing.T, path ...string) string {
	text, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(text)
}

func (w workspace) assertRedAsWritten(rule, place string) {
	w.mustRun("go", "vet", "./...")
	output, err := w.run("go", "test", "./...")
	assert.Error(w, err)
	assert.Contains(w, output, "RED "+rule)
	assert.Contains(w, output, place)
	assert.Contains(w, output, "the game should write")
	assert.Less(w, strings.Count(output, "\n"), 40)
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

			w.write("game/game.go", read(t, "testdata", name+".go"))
			w.write("game/shared.go", read(t, "testdata", "shared.go"))
			w.mustRun("go", "test", "./features")
			w.mustRun("go", "build", "-ldflags=-s -w", "-o", "solution.exe", ".")
			w.mustRun(w.kata, "check", name, "--", filepath.Join(w.dir, "solution.exe"))
		})
	}
}

func TestAStarterHasTheKatasRulesAndNothingOfOurs(t *testing.T) {
	for _, kata := range starter.Katas {
		dir := t.TempDir()
		require.NoError(t, kata.Write(dir, features.Files))
		var all string
		require.NoError(t, filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				all += read(t, path)
			}
			return err
		}))
		assert.Contains(t, all, "@kata")
		assert.NotRegexp(t, `@house|@domain|"dari/|(?m:^replace )|\{\{kata`, all)
		assert.FileExists(t, filepath.Join(dir, ".github", "workflows", "test.yml"))
	}
}

func TestAStarterAsksForTheModulesThatWeTestWith(t *testing.T) {
	ours := read(t, "../../../go.mod")
	for line := range strings.Lines(read(t, "templates/all/go.mod.tmpl")) {
		if module, isRequired := strings.CutPrefix(line, "\t"); isRequired && !strings.HasPrefix(module, "golang.org/x/") {
			assert.Contains(t, ours, strings.TrimSpace(strings.TrimSuffix(module, "// indirect\n")))
		}
	}
}
