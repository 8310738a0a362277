// Package save is the one way in which both programs write a user's files: the new ones appear whole or the
// old ones stay, and a file is replaced only on request, or in a Folder that lists it as the command's own.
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

	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// File is a path and what belongs in it. Without Write, the file is removed.
type File struct {
	Path  string
	Write func(io.Writer) error
}

// Check finds out early what would stop a path from being written, such as being one of the sources.
// Its errors, like those of All, have words for the user.
func Check(path string, replace bool, sources ...fs.FileInfo) error {
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return phrase.Errorf("일반 파일이 아니어서 덮어쓸 수 없습니다: %s",
				"%s is not a regular file, and cannot be replaced.", label.Printable(path))
		}
		if slices.ContainsFunc(sources, func(source fs.FileInfo) bool { return os.SameFile(info, source) }) {
			return phrase.Errorf("읽고 있는 파일에는 덮어쓸 수 없습니다: %s",
				"%s is the file being read, and is never replaced.", label.Printable(path))
		}
	}
	_, err := os.Lstat(path)
	if err == nil && !replace {
		return failure(path, fs.ErrExist)
	}
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		_, err = os.Stat(filepath.Dir(path))
	}
	return failure(path, err)
}

// failure words the system's error about a path.
func failure(path string, err error) error {
	path = label.Printable(path)
	switch {
	case err == nil, errors.As(err, new(phrase.Error)):
		return err
	case errors.Is(err, fs.ErrExist):
		return phrase.Errorf("파일이 이미 있습니다: %s (덮어쓰려면 --force를 붙여주세요)",
			"%s already exists; give --force to replace it.", path)
	case errors.Is(err, fs.ErrNotExist):
		return phrase.Errorf("파일을 저장할 폴더가 없습니다: %s", "The folder for %s does not exist.", path)
	}
	return phrase.Errorf("파일을 저장하지 못했습니다: %s (%s)", "Cannot write %s (%s)", path, label.SystemCause(err))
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
			err = cmp.Or(file.Write(drafts[i].file), drafts[i].file.Sync(), drafts[i].file.Close())
		}
		if err != nil {
			return failure(file.Path, err)
		}
	}
	return guard.Shield(func() error { return moveAllIn(drafts, replace) })
}

// allVia keeps the drafts in a folder of their own, so that what a killed run has left can be found. Its
// files are many and can be made again, so it does not wait for the disk.
func allVia(stage string, files ...File) error {
	drafts := make([]draft, len(files))
	for i, file := range files {
		drafts[i] = draft{File: file, place: file.Path, temporary: filepath.Join(stage, rand.Text())}
		if file.Write == nil {
			continue
		}
		err := drafts[i].create()
		if err == nil {
			defer drafts[i].discard()
			err = cmp.Or(file.Write(drafts[i].file), drafts[i].file.Close())
		}
		if err != nil {
			return failure(file.Path, err)
		}
	}
	return moveAllIn(drafts, true)
}

func moveAllIn(drafts []draft, replace bool) error {
	for i := range drafts {
		if err := drafts[i].moveIn(replace, i < len(drafts)-1); err != nil {
			failed := failure(drafts[i].Path, err)
			for _, d := range slices.Backward(drafts[:i+1]) {
				if d.withdraw() != nil && d.aside != "" {
					failed = phrase.Errorf("%s 되돌리지 못한 이전 파일은 %s에 있습니다.",
						"%s An old file could not be put back, and is now %s.",
						phrase.Of(failed), label.Printable(d.aside))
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
	place     string // where the path leads, through any link
	temporary string
	replaced  fs.FileInfo
	file      *os.File
	aside     string // where the old file is kept meanwhile
	isIn      bool
}

func newDraft(file File) draft {
	d := draft{File: file, place: file.Path}
	if linked, err := filepath.EvalSymlinks(file.Path); err == nil {
		d.place = linked
		d.replaced, _ = os.Stat(linked)
	}
	d.temporary = filepath.Join(filepath.Dir(d.place), ".dari-"+rand.Text())
	return d
}

// os.CreateTemp would make a file that only its owner can read, whatever the umask.
func (d *draft) create() (err error) {
	mode := fs.FileMode(0o666)
	if d.replaced != nil {
		mode = d.replaced.Mode().Perm()
	}
	d.file, err = os.OpenFile(d.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err == nil && d.replaced != nil {
		_ = d.file.Chmod(mode) // the umask has narrowed it; some file systems have no modes
	}
	return err
}

func (d *draft) discard() {
	_ = d.file.Close() // Windows cannot remove an open file
	_ = os.Remove(d.temporary)
}

// rename is replaced by the tests, to fail at a chosen moment.
var rename = os.Rename

// moveIn sets the old file aside if it may have to be restored. Otherwise one rename replaces it.
func (d *draft) moveIn(replace, mayBeUndone bool) error {
	// A hard link fails if the name is taken, where a rename would not. Some file systems have none.
	if !replace && os.Link(d.temporary, d.place) == nil {
		d.isIn = true
		return nil
	}
	if err := Check(d.Path, replace); err != nil {
		return err
	}
	if mayBeUndone {
		aside := d.temporary + "-old" + filepath.Ext(d.place)
		if err := rename(d.place, aside); err == nil {
			d.aside = aside
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if d.Write == nil {
		return nil
	}
	err := rename(d.temporary, d.place)
	d.isIn = err == nil
	return err
}

func (d *draft) withdraw() error {
	if d.aside != "" {
		return rename(d.aside, d.place)
	}
	if d.isIn {
		return os.Remove(d.place)
	}
	return nil
}
