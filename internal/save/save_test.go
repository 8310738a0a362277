package save_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/cli/interrupt"
	"dari/internal/save"
)

// file writes its own path, and then does something else.
func file(path string, then func() error) save.File {
	return save.File{Path: path, Write: func(out io.Writer) error {
		_, err := io.WriteString(out, path)
		return errors.Join(err, then())
	}}
}

func nothing() error { return nil }

func folder(t *testing.T) map[string]string {
	entries, err := os.ReadDir(".")
	require.NoError(t, err)
	contents := map[string]string{}
	for _, entry := range entries {
		content, _ := os.ReadFile(entry.Name())
		contents[entry.Name()] = string(content)
	}
	return contents
}

func TestIfOneFileFailsNoneIsTouched(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("old", []byte("last week"), 0o666))
	full := errors.New("disk full")
	err := save.All([]save.File{file("old", nothing), file("new", nothing), file("last", func() error { return full })},
		true, &interrupt.Guard{})
	assert.EqualError(t, err, "Cannot write last (disk full)")
	assert.Equal(t, map[string]string{"old": "last week"}, folder(t))
}

func TestAFileThatAppearsMeanwhileIsNotReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	appear := func() error { return os.WriteFile("b", []byte("somebody else's"), 0o666) }
	err := save.All([]save.File{file("a", nothing), file("b", appear)}, false, &interrupt.Guard{})
	assert.ErrorContains(t, err, "b already exists")
	assert.Equal(t, map[string]string{"b": "somebody else's"}, folder(t))
}

func TestIfOneFileCannotBeMovedInTheOldOnesComeBack(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("old", []byte("last week"), 0o666))
	block := func() error { return os.Mkdir("last", 0o777) }
	err := save.All([]save.File{file("old", nothing), file("new", nothing), file("last", block)}, true,
		&interrupt.Guard{})
	assert.ErrorContains(t, err, "last is not a regular file")
	assert.Equal(t, map[string]string{"old": "last week", "last": ""}, folder(t))
}

func TestReplacingKeepsALinkAndAMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links and modes are Unix's")
	}
	for _, mode := range []fs.FileMode{0o600, 0o666} {
		t.Chdir(t.TempDir())
		require.NoError(t,
			errors.Join(os.WriteFile("real", nil, mode), os.Chmod("real", mode), os.Symlink("real", "link")))
		require.NoError(t, save.All([]save.File{file("link", nothing), file("new", nothing)}, true, &interrupt.Guard{}))
		assert.Equal(t, map[string]string{"real": "link", "link": "link", "new": "new"}, folder(t))
		info, err := os.Stat("real")
		require.NoError(t, err)
		assert.Equal(t, mode, info.Mode())
	}
}

func TestAFolderIsNeverReplaced(t *testing.T) {
	assert.ErrorContains(t, save.Check(t.TempDir(), true), "is not a regular file")
}
