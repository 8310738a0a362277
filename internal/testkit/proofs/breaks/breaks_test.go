//go:build breaks

// Package breaks_test breaks each kata in the ways that people do, one at a time, and checks that the
// kata's own features notice. Run it with "make breaks".
package breaks_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// mistake replaces a piece of code that appears exactly once in a file under internal/game.
type mistake struct{ name, file, right, wrong string }

const maxFailureLines = 150

func TestBridge(t *testing.T)   { tryEach(t, "./features/1-bridge", bridgeMistakes) }
func TestNumbered(t *testing.T) { tryEach(t, "./features/2-numbered", numberedMistakes) }
func TestLadder(t *testing.T)   { tryEach(t, "./features/3-ladder", ladderMistakes) }

func tryEach(t *testing.T, features string, mistakes []mistake) {
	output, err := goTest(features)
	require.NoError(t, err, "the features must pass before anything is broken:\n%s", output)

	for _, m := range mistakes {
		t.Run(m.name, func(t *testing.T) {
			t.Parallel()
			output, err := goTest("-overlay", writeOverlay(t, m), features)
			lines := strings.Count(output, "\n")
			t.Logf("%d lines:\n%s", lines, output)
			switch {
			case strings.Contains(output, "[build failed]"), strings.Contains(output, "[setup failed]"):
				t.Error("the broken code does not compile")
			case err == nil:
				t.Error("the break survives: every scenario passes")
			case !strings.Contains(output, ".feature:"):
				t.Error("the failure does not name a line of a feature")
			case lines > maxFailureLines:
				t.Errorf("the failure takes more than %d lines", maxFailureLines)
			}
		})
	}
}

// writeOverlay writes the broken file to a temporary folder, and returns the path of an overlay that
// makes the go command read it instead of the real one.
func writeOverlay(t *testing.T, m mistake) string {
	original, err := filepath.Abs(filepath.Join("../../../game", m.file))
	require.NoError(t, err)
	code, err := os.ReadFile(original)
	require.NoError(t, err)
	if count := strings.Count(string(code), m.right); count != 1 {
		t.Fatalf("the break no longer applies: this code appears %d times in internal/game/%s:\n%s", count, m.file, m.right)
	}

	dir := t.TempDir()
	broken, overlay := filepath.Join(dir, "broken.go"), filepath.Join(dir, "overlay.json")
	require.NoError(t, os.WriteFile(broken, []byte(strings.Replace(string(code), m.right, m.wrong, 1)), 0o666))
	replacements, err := json.Marshal(map[string]map[string]string{"Replace": {original: broken}})
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(overlay, replacements, 0o666))
	return overlay
}

func goTest(args ...string) (output string, err error) {
	command := exec.Command("go", append([]string{"test", "-count=1", "-vet=off", "-timeout=1m"}, args...)...)
	command.Dir = "../../../.."
	printed, err := command.CombinedOutput()
	return string(printed), err
}
