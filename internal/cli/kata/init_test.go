package kata_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/cli/kata"
)

func runInit(args ...string) (said string, status int) {
	var out strings.Builder
	status = kata.Run(append([]string{"init"}, args...), kata.System{Features: features.Files, Stdout: &out, Stderr: &out})
	return out.String(), status
}

func TestInitNamesTheFolderAfterTheKata(t *testing.T) {
	t.Chdir(t.TempDir())

	said, status := runInit("ladder")

	assert.Zero(t, status, said)
	assert.FileExists(t, filepath.Join("ladder", "game", "game.go"))
}

func TestInitRefusesBadInputAndTouchesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("Makefile", []byte("mine"), 0o666))
	for cause, args := range map[string][]string{
		"the folder . is not empty": {"bridge", "."},
		"Makefile":                  {"bridge", "Makefile"},
		"name is empty":             {"bridge", ""},
		"bridge, numbered, ladder":  {"tetris"},
		"name a kata first":         {},
	} {
		said, status := runInit(args...)
		assert.Equal(t, 2, status)
		assert.Contains(t, said, cause)
	}
	entries, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Len(t, entries, 1)
	mine, err := os.ReadFile("Makefile")
	require.NoError(t, err)
	assert.Equal(t, "mine", string(mine))
}
