package save_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/save"
)

func newFolder(t *testing.T) save.Folder {
	folder := save.Folder{Path: filepath.Join(t.TempDir(), "out"), Command: "kata tea"}
	require.NoError(t, folder.Write(map[string][]byte{"a.html": []byte("old a"), "cups/b.txt": []byte("old b")}))
	return folder
}

func put(t *testing.T, folder save.Folder, name, text string) {
	require.NoError(t, os.WriteFile(filepath.Join(folder.Path, name), []byte(text), 0o666))
}

func contents(t *testing.T, folder save.Folder) map[string]string {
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
	assert.ErrorContains(t, folder.Check("cups"), "would be overwritten")
	assert.ErrorContains(t, folder.Check("../a.html"), "cannot be the name of a file")
	if os.Symlink("a.html", filepath.Join(folder.Path, "link.html")) == nil {
		assert.ErrorContains(t, folder.Check("link.html"), "would be overwritten")
	}
}

var newFiles = map[string][]byte{"a.html": []byte("new a"), "pots/big/c.txt": []byte("new c")}

// atEachRename runs a test for each rename that a write makes, with a mishap in place of that rename.
func atEachRename(t *testing.T, mishap func() error, test func(t *testing.T, arm func())) {
	for at, renames := 1, 0; renames >= at-1; at++ {
		renames = 0
		test(t, func() {
			save.RenameWith(t, func(from, to string) error {
				renames++
				if renames == at {
					return mishap()
				}
				return os.Rename(from, to)
			})
		})
		save.RenameWith(t, os.Rename)
	}
}

var errInUse = errors.New("another program has it open")

func TestAWriteThatFailsAtAnyMomentLeavesTheOldFiles(t *testing.T) {
	atEachRename(t, func() error { return errInUse }, func(t *testing.T, arm func()) {
		folder := newFolder(t)
		before := contents(t, folder)
		arm()
		err := folder.Write(newFiles)
		if err != nil {
			assert.ErrorContains(t, err, "another program has it open")
			assert.Equal(t, before, contents(t, folder))
			assert.NoDirExists(t, filepath.Join(folder.Path, "pots"))
			require.NoError(t, folder.Write(newFiles))
		}
		assert.Equal(t, map[string]string{"a.html": "new a", "pots/big/c.txt": "new c"}, contents(t, folder))
	})
}

func TestANewFolderThatCannotBeFinishedIsNotThere(t *testing.T) {
	folder := save.Folder{Path: filepath.Join(t.TempDir(), "new", "out"), Command: "kata tea"}
	save.RenameWith(t, func(from, to string) error {
		if filepath.Base(to) == "c.txt" {
			return errInUse
		}
		return os.Rename(from, to)
	})

	assert.ErrorContains(t, folder.Create(newFiles), "c.txt (another program has it open)")
	assert.NoDirExists(t, filepath.Dir(folder.Path))
}

func TestAfterARunIsKilledAtAnyMomentTheNextOneWorks(t *testing.T) {
	type write func(save.Folder, map[string][]byte) error
	fresh := func(t *testing.T) save.Folder { return save.Folder{Path: t.TempDir(), Command: "kata tea"} }
	for _, c := range []struct {
		folder func(*testing.T) save.Folder
		write  write
	}{{newFolder, save.Folder.Write}, {fresh, save.Folder.Write}, {fresh, save.Folder.Create}} {
		atEachRename(t, func() error { panic("killed") }, func(t *testing.T, arm func()) {
			folder := c.folder(t)
			arm()
			defer func() {
				if recover() != nil {
					require.NoError(t, c.write(folder, newFiles))
				}
				assert.Equal(t, map[string]string{"a.html": "new a", "pots/big/c.txt": "new c"}, contents(t, folder))
			}()
			require.NoError(t, c.write(folder, newFiles))
		})
	}
}

func TestAFileThatAFullDiskHasEmptiedDoesNotBlockTheNextRun(t *testing.T) {
	folder := newFolder(t)
	put(t, folder, "a.html", "")
	assert.NoError(t, folder.Write(newFiles))
}

func TestCreateRefusesAFolderThatIsNotEmpty(t *testing.T) {
	assert.ErrorIs(t, newFolder(t).Create(newFiles), save.ErrNotEmpty)
}

func TestOnWindowsAFileThatIsOpenCostsNoneOfTheOthers(t *testing.T) {
	if runtime.GOOS != "windows" {
		t.Skip("only Windows refuses to rename an open file")
	}
	folder := newFolder(t)
	before := contents(t, folder)
	open, err := os.Open(filepath.Join(folder.Path, "a.html"))
	require.NoError(t, err)

	assert.ErrorContains(t, folder.Write(newFiles), "Cannot write "+open.Name())
	assert.Equal(t, before, contents(t, folder))
	require.NoError(t, open.Close())
	assert.NoError(t, folder.Write(newFiles))
}

func TestWhileOneRunHasAFolderAnotherIsRefused(t *testing.T) {
	first := newFolder(t)
	second := first
	unlock, err := first.Lock()
	require.NoError(t, err)

	assert.ErrorIs(t, second.Write(nil), save.ErrLocked)
	assert.ErrorIs(t, second.Overwrite(func(string) []byte { return nil }), save.ErrLocked)
	require.NoError(t, first.Write(newFiles))
	assert.ErrorIs(t, second.Write(nil), save.ErrLocked)
	unlock()

	assert.Equal(t, map[string]string{"a.html": "new a", "pots/big/c.txt": "new c"}, contents(t, first))
	assert.NoError(t, second.Write(nil))
}

func TestOverwrittenFilesAreStillOwnAndAnEditedOneIsSpared(t *testing.T) {
	folder := newFolder(t)
	put(t, folder, "a.html", "old a, with remarks")

	require.NoError(t, folder.Overwrite(func(name string) []byte { return []byte("no " + name) }))

	assert.Equal(t, map[string]string{"a.html": "old a, with remarks", "cups/b.txt": "no cups/b.txt"}, contents(t, folder))
	assert.Equal(t, []string{"cups/b.txt"}, folder.OwnFiles())
}
