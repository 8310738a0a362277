// Package save writes files whole or not at all, and never over another unless told to.
package save

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"dari/internal/interrupt"
)

// File is a path and what belongs in it.
type File struct {
	Path  string
	Write func(io.Writer) error
}

// Why a path is never written, even when replacing is allowed.
var (
	ErrNotAFile = errors.New("not a regular file")
	ErrIsSource = errors.New("the file being read")
)

// Error says which file could not be written.
type Error struct {
	Path  string
	Cause error
}

func (e *Error) Error() string { return e.Path + ": " + e.Cause.Error() }
func (e *Error) Unwrap() error { return e.Cause }

// Check finds out early what would stop a path from being written. The source may be nil.
func Check(path string, replace bool, source fs.FileInfo) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return &Error{path, ErrNotAFile}
	} else if err == nil && os.SameFile(info, source) {
		return &Error{path, ErrIsSource}
	}
	if _, err := os.Lstat(path); err == nil && !replace {
		return &Error{path, fs.ErrExist}
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return &Error{path, err}
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return &Error{path, err}
	}
	return nil
}

// All writes every file beside its place first, and moves them in only when all are complete.
func All(files []File, replace bool, guard *interrupt.Guard) error {
	drafts := make([]draft, len(files))
	for i, file := range files {
		drafts[i] = newDraft(file)
		discard, err := guard.Do(drafts[i].create, drafts[i].discard)
		if err == nil {
			defer discard()
			err = drafts[i].fill()
		}
		if err != nil {
			return &Error{file.Path, err}
		}
	}
	return guard.Shield(func() error {
		for i, d := range drafts {
			if err := d.moveIn(replace); err != nil {
				for _, done := range drafts[:i] {
					done.withdraw()
				}
				return &Error{d.Path, err}
			}
		}
		return nil
	})
}

// draft is a file under a temporary name.
type draft struct {
	File
	place    string // where the path leads, through any link
	replaced fs.FileInfo
	file     *os.File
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
	return err
}

func (d *draft) fill() error { return cmp.Or(d.Write(d.file), d.file.Sync(), d.file.Close()) }

func (d *draft) discard() {
	_ = d.file.Close() // Windows removes no open file
	_ = os.Remove(d.file.Name())
}

// A hard link fails if the name is taken, where a rename would not. Some file systems have none.
func (d *draft) moveIn(replace bool) error {
	if !replace && os.Link(d.file.Name(), d.place) == nil {
		return nil
	}
	if err := Check(d.place, replace, nil); err != nil {
		return errors.Unwrap(err)
	}
	return os.Rename(d.file.Name(), d.place)
}

func (d *draft) withdraw() {
	if d.replaced == nil {
		_ = os.Remove(d.place)
	}
}
