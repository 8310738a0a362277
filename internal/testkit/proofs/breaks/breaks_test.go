//go:build slow || breaks

// Package breaks_test proves that the katas' scenarios can fail. It breaks each kata in the ways that
// people do, and it shows each Then a wrong screen. Run it with "make breaks".
package breaks_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const root = "../../../.."

// mistake breaks a rule, by replacing a piece of code that appears exactly once in a file under internal/game.
type mistake struct{ rule, name, file, right, wrong string }

// A long screen may take a few lines more than the usual 25.
const mostLinesOfAFailure = 35

func TestBridge(t *testing.T)   { tryEach(t, "features/1-bridge", bridgeMistakes) }
func TestNumbered(t *testing.T) { tryEach(t, "features/2-numbered", numberedMistakes) }
func TestLadder(t *testing.T)   { tryEach(t, "features/3-ladder", ladderMistakes) }

func tryEach(t *testing.T, features string, mistakes []mistake) {
	output, err := buildSuite(t, features, nil).run()
	require.NoError(t, err, "the features must pass before anything is broken:\n%s", output)

	for _, m := range mistakes {
		t.Run(m.name, func(t *testing.T) {
			t.Parallel()
			file := filepath.Join("internal/game", m.file)
			code := read(t, filepath.Join(root, file))
			require.Equal(t, 1, strings.Count(code, m.right), "%s should have this code once:\n%s", file, m.right)
			broken := buildSuite(t, features, map[string]string{file: strings.Replace(code, m.right, m.wrong, 1)})

			output, err := broken.run("-godog.tags=@" + m.rule)
			t.Log(output)
			require.Error(t, err, "the break survives: every scenario of %s passes", m.rule)
			assert.Contains(t, output, ": "+m.rule+"  ")
			assert.Contains(t, output, ".feature:", "the failure should name a line of a feature")
			for failure := range strings.SplitSeq(output, "--- FAIL: ") {
				assert.LessOrEqual(t, strings.Count(failure, "\n"), mostLinesOfAFailure, failure)
			}
		})
	}
}

// suite is the compiled tests of a folder.
type suite struct{ program, folder string }

// buildSuite compiles them as if some files had other contents, so that no real file changes.
func buildSuite(t *testing.T, folder string, contents map[string]string) suite {
	dir, replaced := t.TempDir(), map[string]string{}
	for file, content := range contents {
		replaced[file] = write(t, filepath.Join(dir, filepath.Base(file)), content)
	}
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": replaced})
	require.NoError(t, err)

	built := suite{filepath.Join(dir, "suite.exe"), filepath.Join(root, folder)}
	build := exec.Command("go", "test", "-c", "-vet=off", "-tags=starter", "-o", built.program,
		"-overlay", write(t, filepath.Join(dir, "overlay.json"), string(overlay)), "./"+folder)
	build.Dir = root
	output, err := build.CombinedOutput()
	require.NoError(t, err, "the code does not compile:\n%s", output)
	return built
}

func (s suite) run(args ...string) (output string, err error) {
	command := exec.Command(s.program, append(args, "-test.timeout=1m")...)
	command.Dir = s.folder
	printed, err := command.CombinedOutput()
	return string(printed), err
}

func read(t *testing.T, path string) string {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

func write(t *testing.T, path, content string) string {
	require.NoError(t, os.WriteFile(path, []byte(content), 0o666))
	return path
}
