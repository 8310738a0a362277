package publish

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// change gives a file its new content, or removes it.
type change struct {
	name      string
	content   []byte
	isRemoval bool
	// isForGood replaces the file in one step, so that it is never missing. That cannot be undone.
	isForGood bool
}

func changesFor(files map[string][]byte) (changes []change) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		changes = append(changes, change{name: name, content: files[name]})
	}
	return changes
}

// The stage is a hidden folder inside the folder, and so on the same disk.
func (f Folder) stageName() string { return f.hidden(".unfinished") }

// apply makes all the changes or none. Every new file is written on the stage first, so a full disk
// shows before an old file is touched. What is left is renaming, which can be undone: Windows
// refuses it for a file that another program has open.
func (f Folder) apply(changes []change) error {
	t := transaction{folder: f, stage: f.pathOf(f.stageName())}
	if info, err := os.Lstat(t.stage); err == nil && !info.IsDir() {
		return f.refuse(f.stageName())
	}
	t.clearStage() // of what a killed run has left
	err := t.prepare(changes)
	if err == nil {
		err = t.commit(changes)
	}
	if err != nil {
		return errors.Join(err, t.rollBack())
	}
	t.clearStage()
	_ = os.Remove(t.stage) // the files are in place, and the next run takes over a stage that stays
	return nil
}

type transaction struct {
	folder Folder
	stage  string
	moves  []move
	made   []string // folders
}

type move struct{ from, to string }

func (t *transaction) staged(age string, i int) string {
	return filepath.Join(t.stage, fmt.Sprint(age, i))
}

func (t *transaction) clearStage() {
	entries, _ := os.ReadDir(t.stage) // there may be none
	for _, entry := range entries {
		_ = os.Remove(filepath.Join(t.stage, entry.Name()))
	}
}

func (t *transaction) prepare(changes []change) error {
	if err := t.makeFolder(t.stage); err != nil {
		return failure(t.folder.Path, err)
	}
	for i, c := range changes {
		if err := os.WriteFile(t.staged("new", i), c.content, 0o666); err != nil {
			return failure(t.folder.pathOf(c.name), err)
		}
	}
	return nil
}

func (t *transaction) commit(changes []change) error {
	for i, c := range changes {
		path := t.folder.pathOf(c.name)
		if err := t.replace(path, i, c); err != nil {
			return failure(path, err)
		}
	}
	return nil
}

func (t *transaction) replace(path string, i int, c change) error {
	if c.isForGood {
		return rename(t.staged("new", i), path)
	}
	if err := t.move(path, t.staged("old", i)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if c.isRemoval {
		return nil
	}
	if err := t.makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	return t.move(t.staged("new", i), path)
}

// rename is replaced by the tests, to fail at a chosen moment.
var rename = os.Rename

func (t *transaction) move(from, to string) error {
	err := rename(from, to)
	if err == nil {
		t.moves = append(t.moves, move{from, to})
	}
	return err
}

func (t *transaction) makeFolder(path string) error {
	for missing := path; missing != filepath.Dir(missing); missing = filepath.Dir(missing) {
		if _, err := os.Lstat(missing); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		t.made = append(t.made, missing)
	}
	return os.MkdirAll(path, 0o777)
}

func (t *transaction) rollBack() error {
	for _, done := range slices.Backward(t.moves) {
		if err := rename(done.to, done.from); err != nil {
			return fmt.Errorf("the earlier files could not all be put back, and are in %s: %w", t.stage, err)
		}
	}
	t.clearStage()
	slices.Sort(t.made)
	for _, folder := range slices.Backward(t.made) {
		_ = os.Remove(folder) // one that is not empty is in use
	}
	return nil
}

// failure names the file that the user knows, and not its stand-in on the stage.
func failure(path string, err error) error {
	return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
}
