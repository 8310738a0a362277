// Package publish is the one way in which kata writes a folder: the new files appear whole or the
// old ones stay, and nobody else's file is harmed. It also holds the stylesheet of kata's pages.
package publish

import (
	"bufio"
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
	// IsOwn, if set, recognises by its first 4 KiB a file that is not on the list, such as an earlier release's.
	IsOwn func(name string, beginning []byte) bool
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
	if err := f.Check(slices.Sorted(maps.Keys(files))...); err != nil {
		return err
	}
	both, _ := f.readList() // Check has read it
	both.add(files)
	written := list{}
	written.add(files)

	// While files are moved, both the old and the new are listed, so even a run that is killed can be repeated.
	changes := []change{{name: f.listName(), content: both.text(), isForGood: f.IsInUse()}}
	for _, name := range f.OwnFiles() {
		if _, isWanted := files[name]; !isWanted {
			changes = append(changes, change{name: name, isRemoval: true})
		}
	}
	changes = append(changes, changesFor(files)...)
	return f.apply(append(changes, change{name: f.listName(), content: written.text(), isForGood: true}))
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
	same := list{}
	same.add(files)
	if err := f.check(slices.Sorted(maps.Keys(files)), same); err != nil {
		return err
	}
	return f.apply(changesFor(files))
}

// OwnFiles names the command's files that are in the folder now.
func (f Folder) OwnFiles() []string {
	listed, _ := f.readList()        // a list that cannot be read names none
	entries, _ := os.ReadDir(f.Path) // and so does a folder
	names := slices.Collect(maps.Keys(listed))
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return !f.owns(name, listed) })
}

// owns is false for a link, since writing to one would change a file somewhere else.
func (f Folder) owns(name string, listed list) bool {
	info, err := os.Lstat(f.pathOf(name))
	if err != nil || !info.Mode().IsRegular() || !filepath.IsLocal(name) {
		return false
	}
	if info.Size() == 0 && len(listed[name]) > 0 {
		return true // a full disk has emptied it, and there is nothing in it to lose
	}
	file, err := os.Open(f.pathOf(name))
	if err != nil {
		return false
	}
	defer file.Close()
	content := bufio.NewReaderSize(file, 4<<10)
	beginning, _ := content.Peek(content.Size())
	if f.IsOwn != nil && f.IsOwn(name, beginning) {
		return true
	}
	return len(listed[name]) > 0 && slices.Contains(listed[name], checksum(content))
}

func (f Folder) pathOf(name string) string { return filepath.Join(f.Path, filepath.FromSlash(name)) }

func (f Folder) hidden(ending string) string {
	return "." + strings.ReplaceAll(f.Command, " ", "-") + ending
}
