package save

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dari/internal/text/phrase"
)

// Folder is where a command writes its files. A hidden file there lists them with their checksums,
// so a file that somebody has edited or replaced is no longer the command's own.
type Folder struct {
	Path    string
	Command string // such as "kata docs"

	isLocked bool
}

// Check reports a file of one of these names that Write would refuse to replace. It changes nothing.
func (f Folder) Check(names ...string) error {
	listed, err := f.readList()
	if err != nil {
		return err
	}
	return f.check(names, listed)
}

func (f Folder) check(names []string, listed list) error {
	for _, name := range names {
		if !filepath.IsLocal(name) {
			return fmt.Errorf("%q cannot be the name of a file in %s", name, f.Path)
		}
		_, err := os.Lstat(f.pathOf(name))
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		case !f.owns(name, listed):
			return f.refuse(name)
		}
	}
	return nil
}

// IsInUse reports whether the command has written into the folder before.
func (f Folder) IsInUse() bool {
	listed, _ := f.readList() // a list that cannot be read is not the command's
	return len(listed) > 0
}

func (f Folder) refuse(name string) error {
	return phrase.Errorf(
		"%s은(는) %s 명령이 만든 파일이 아니거나 그 뒤에 수정되어서 덮어쓰지 않았습니다. "+
			"파일을 옮기거나 다른 폴더를 지정해 주세요",
		"%s would be overwritten, but %s did not write it or it was edited since; "+
			"move it away, or choose another folder", f.pathOf(name), f.Command)
}

// Write writes the files, whose names may have slashes, and removes the command's other files.
// If it fails, or a file of one of these names is not the command's own, the folder stays as it was.
func (f Folder) Write(files map[string][]byte) error {
	return f.change(files, func(stage string) error {
		if err := f.Check(slices.Sorted(maps.Keys(files))...); err != nil {
			return err
		}
		both, _ := f.readList() // Check has read it
		isNew := len(both) == 0
		var stale []File
		for _, name := range f.OwnFiles() {
			if _, isWanted := files[name]; !isWanted {
				stale = append(stale, File{Path: f.pathOf(name)})
			}
		}
		// While files are moved, both the old and the new are listed, so even a run that is killed can be repeated.
		if err := allVia(stage, f.file(f.listName(), both.with(files).text())); err != nil {
			return err
		}
		written := f.file(f.listName(), list{}.with(files).text())
		err := allVia(stage, slices.Concat(stale, f.files(files), []File{written})...)
		if err != nil && isNew {
			_ = os.Remove(written.Path) // if it stays, it lists nothing that is there
		}
		return err
	})
}

// ErrNotEmpty is why Create refuses a folder.
var ErrNotEmpty = errors.New("the folder is not empty")

// Create is Write for a folder that is new or empty, and that is then its user's, so it gets no list.
func (f Folder) Create(files map[string][]byte) error {
	entries, err := os.ReadDir(f.Path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	wasKilled := slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == f.stageName() })
	if len(entries) > 0 && !wasKilled {
		return ErrNotEmpty
	}
	return f.change(files, func(stage string) error {
		if err := f.check(slices.Sorted(maps.Keys(files)), list{}.with(files)); err != nil {
			return err
		}
		return allVia(stage, f.files(files)...)
	})
}

// Overwrite gives each of the command's files a new content in place, which works on a full disk too.
// It removes one that it cannot write.
func (f Folder) Overwrite(contentOf func(name string) []byte) (err error) {
	if !f.IsInUse() {
		return nil
	}
	unlock, err := f.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	files := map[string][]byte{}
	for _, name := range f.OwnFiles() {
		files[name] = contentOf(name)
		if os.WriteFile(f.pathOf(name), files[name], 0o666) != nil {
			err = errors.Join(err, os.Remove(f.pathOf(name)))
		}
	}
	return errors.Join(err, os.WriteFile(f.pathOf(f.listName()), list{}.with(files).text(), 0o666))
}

// OwnFiles names the command's files that are in the folder now.
func (f Folder) OwnFiles() []string {
	listed, _ := f.readList() // a list that cannot be read names none
	return slices.DeleteFunc(slices.Sorted(maps.Keys(listed)), func(name string) bool { return !f.owns(name, listed) })
}

// owns is false for a link, since writing to one would change a file somewhere else.
func (f Folder) owns(name string, listed list) bool {
	info, err := os.Lstat(f.pathOf(name))
	if err != nil || !info.Mode().IsRegular() || !filepath.IsLocal(name) || len(listed[name]) == 0 {
		return false
	}
	if info.Size() == 0 {
		return true // a full disk has emptied it, and there is nothing in it to lose
	}
	file, err := os.Open(f.pathOf(name))
	if err != nil {
		return false
	}
	defer file.Close()
	return slices.Contains(listed[name], checksum(file))
}

func (f Folder) pathOf(name string) string { return filepath.Join(f.Path, filepath.FromSlash(name)) }

func (f Folder) hidden(ending string) string {
	return "." + strings.ReplaceAll(f.Command, " ", "-") + ending
}
