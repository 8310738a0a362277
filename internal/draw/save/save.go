// Package save writes files completely or not at all, and replaces a file only when asked to.
package save

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// File is a path and what belongs in it.
type File struct {
	Path  string
	Write func(io.Writer) error
}

// These are the reasons why a path is never written, even when replacing is allowed.
var (
	ErrNotAFile = errors.New("not a regular file")
	ErrIsSource = errors.New("the file being read")
)

// Error says which file could not be written.
type Error struct {
	Path  string
	Cause error
	// Stranded are the old files that could not be put back, each under the name that it has now.
	Stranded []string
}

func (e *Error) Error() string { return e.Path + ": " + e.Cause.Error() }
func (e *Error) Unwrap() error { return e.Cause }

// Check finds out early what would stop a path from being written, such as being one of the sources.
func Check(path string, replace bool, sources ...fs.FileInfo) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return &Error{Path: path, Cause: ErrNotAFile}
	} else if err == nil && slices.ContainsFunc(sources, func(source fs.FileInfo) bool { return os.SameFile(info, source) }) {
		return &Error{Path: path, Cause: ErrIsSource}
	}
	if _, err := os.Lstat(path); err == nil && !replace {
		return &Error{Path: path, Cause: fs.ErrExist}
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return &Error{Path: path, Cause: err}
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return &Error{Path: path, Cause: err}
	}
	return nil
}

// Guard keeps a signal from leaving half a file. The command supplies it.
type Guard interface {
	Do(change func() error, undo func()) (release func(), err error)
	Shield(work func() error) error
}

// All writes every file under a temporary name first, and renames them only when all are
// complete. If one cannot be renamed, the earlier ones are rolled back.
func All(files []File, replace bool, guard Guard) error {
	drafts := make([]draft, len(files))
	for i, file := range files {
		drafts[i] = newDraft(file)
		discard, err := guard.Do(drafts[i].create, drafts[i].discard)
		if err == nil {
			defer discard()
			err = drafts[i].fill()
		}
		if err != nil {
			return &Error{Path: file.Path, Cause: err}
		}
	}
	return guard.Shield(func() error { return moveAllIn(drafts, replace) })
}

func moveAllIn(drafts []draft, replace bool) error {
	for i := range drafts {
		if err := drafts[i].moveIn(replace, i < len(drafts)-1); err != nil {
			failed := &Error{Path: drafts[i].Path, Cause: err}
			for _, d := range slices.Backward(drafts[:i+1]) {
				if d.withdraw() != nil && d.aside != "" {
					failed.Stranded = append(failed.Stranded, d.aside)
				}
			}
			return failed
		}
	}
	for _, d := range drafts {
		if d.aside != "" {
			_ = os.Remove(d.aside)
		}
	}
	return nil
}

// draft is a file under a temporary name.
type draft struct {
	File
	place    string // where the path leads, through any link
	replaced fs.FileInfo
	file     *os.File
	aside    string // where the old file is kept meanwhile
	isIn     bool
}

func newDraft(file File) draft {
	d := draft{File: file, place: file.Path}
	if linked, err := filepath.EvalSymlinks(file.Path); err == nil {
		d.place = linked
		d.replaced, _ = os.Stat(linked)
	}
	return d
}

// os.CreateTemp would make a file that only its owner can read, whatever the umask.
func (d *draft) create() (err error) {
	mode := fs.FileMode(0o666)
	if d.replaced != nil {
		mode = d.replaced.Mode().Perm()
	}
	d.file, err = os.OpenFile(filepath.Join(filepath.Dir(d.place), ".dari-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err == nil && d.replaced != nil {
		_ = d.file.Chmod(mode) // the umask has narrowed it; some file systems have no modes
	}
	return err
}

func (d *draft) fill() error { return cmp.Or(d.Write(d.file), d.file.Sync(), d.file.Close()) }

func (d *draft) discard() {
	_ = d.file.Close() // Windows cannot remove an open file
	_ = os.Remove(d.file.Name())
}

// moveIn sets the old file aside if it may have to be restored. Otherwise one rename replaces it.
func (d *draft) moveIn(replace, mayBeUndone bool) error {
	// A hard link fails if the name is taken, where a rename would not. Some file systems have none.
	if d.isIn = !replace && os.Link(d.file.Name(), d.place) == nil; d.isIn {
		return nil
	}
	if err := Check(d.place, replace); err != nil {
		return errors.Unwrap(err)
	}
	if aside := d.file.Name() + "-old" + filepath.Ext(d.place); mayBeUndone {
		if err := os.Rename(d.place, aside); err == nil {
			d.aside = aside
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	err := os.Rename(d.file.Name(), d.place)
	d.isIn = err == nil
	return err
}

func (d *draft) withdraw() error {
	if d.aside != "" {
		return os.Rename(d.aside, d.place)
	} else if d.isIn {
		return os.Remove(d.place)
	}
	return nil
}
