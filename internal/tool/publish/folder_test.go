package publish_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/tool/publish"
)

func newFolder(t *testing.T) publish.Folder {
	folder := publish.Folder{Path: filepath.Join(t.TempDir(), "out"), Command: "kata tea"}
	require.NoError(t, folder.Write(map[string][]byte{"a.html": []byte("old a"), "cups/b.txt": []byte("old b")}))
	return folder
}

func put(t *testing.T, folder publish.Folder, name, text string) {
	require.NoError(t, os.WriteFile(filepath.Join(folder.Path, name), []byte(text), 0o666))
}

func contents(t *testing.T, folder publish.Folder) map[string]string {
	found, files := map[string]string{}, os.DirFS(folder.Path)
	require.NoError(t, fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		if text, err := fs.ReadFile(files, name); err == nil && name != ".kata-tea.sha256" {
			found[name] = string(text)
		}
		return err
	}))
	return found
}

func TestOwnFilesAreReplacedOrRemovedAndOthersStay(t *testing.T) {
	folder := newFolder(t)
	put(t, folder, "notes.txt", "mine")
	put(t, folder, "released.html", "from a release")
	folder.IsOwn = func(_ string, content []byte) bool { return string(content) == "from a release" }
	require.NoError(t, folder.Write(map[string][]byte{"a.html": []byte("new a")}))
	assert.Equal(t, map[string]string{"a.html": "new a", "notes.txt": "mine"}, contents(t, folder))
}

func TestAStaleFileThatWasEditedStays(t *testing.T) {
	folder := newFolder(t)
	put(t, folder, "cups/b.txt", "old b, with remarks")
	require.NoError(t, folder.Write(nil))
	assert.Equal(t, map[string]string{"cups/b.txt": "old b, with remarks"}, contents(t, folder))
}

func TestSomebodyElsesFileIsRefusedBeforeTheFirstWrite(t *testing.T) {
	for _, name := range []string{"z.html", "cups/b.txt"} {
		folder := newFolder(t)
		put(t, folder, name, "mine")
		before := contents(t, folder)
		err := folder.Write(map[string][]byte{"a.html": []byte("new"), name: []byte("new")})
		assert.ErrorContains(t, err, filepath.FromSlash(name)+" would be overwritten, but kata tea did not write it")
		assert.Equal(t, before, contents(t, folder))
	}
}

func TestSomebodyElsesFileInPlaceOfTheListIsRefusedToo(t *testing.T) {
	folder := newFolder(t)
	put(t, folder, ".kata-tea.sha256", "mine")
	assert.ErrorContains(t, folder.Write(nil), ".kata-tea.sha256 would be overwritten")
}

func TestAFolderALinkAndANameOutsideAreRefused(t *testing.T) {
	folder := newFolder(t)
	folder.IsOwn = func(string, []byte) bool { return true }
	assert.ErrorContains(t, folder.Check("cups"), "would be overwritten")
	assert.ErrorContains(t, folder.Check("../a.html"), "cannot be the name of a file")
	if os.Symlink("a.html", filepath.Join(folder.Path, "link.html")) == nil {
		assert.ErrorContains(t, folder.Check("link.html"), "would be overwritten")
	}
}
