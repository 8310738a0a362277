package save

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"dari/internal/text/phrase"
)

// ErrLocked is why a folder is refused while another run has it.
var ErrLocked = phrase.Errorf("다른 실행이 이 폴더에 쓰고 있습니다. 끝난 뒤에 다시 실행하거나 다른 폴더를 지정해 주세요",
	"another run is writing into this folder; wait for it to end, or choose another folder")

// Lock keeps other runs out of a folder that exists. The system lifts the lock of a run that is killed.
func (f *Folder) Lock() (unlock func(), err error) {
	if f.isLocked {
		return func() {}, nil
	}
	release, err := lock(f.Path)
	f.isLocked = err == nil
	return func() { f.isLocked = false; release() }, err
}

// The stage is a hidden folder inside the folder, and so on the same disk.
func (f Folder) stageName() string { return f.hidden(".unfinished") }

// change locks the folder, and lets write move the files in from an empty stage. If that fails, the
// folders that were made for them go again.
func (f Folder) change(files map[string][]byte, write func(stage string) error) (err error) {
	var made []string
	defer func() {
		for _, dir := range slices.Backward(made) {
			if err != nil {
				_ = os.Remove(dir) // one that is not empty is in use
			}
		}
	}()
	if err := makeFolder(f.Path, &made); err != nil {
		return err
	}
	unlock, err := f.Lock()
	if err != nil {
		made = nil // it is the other run's now
		return err
	}
	defer unlock()
	for name := range files {
		if filepath.IsLocal(name) {
			err = errors.Join(err, makeFolder(filepath.Dir(f.pathOf(name)), &made))
		}
	}
	stage := f.pathOf(f.stageName())
	if info, err := os.Lstat(stage); err == nil && !info.IsDir() {
		return f.refuse(f.stageName())
	}
	left, _ := os.ReadDir(stage) // by a run that was killed
	for _, entry := range left {
		_ = os.Remove(filepath.Join(stage, entry.Name()))
	}
	if err == nil {
		err = makeFolder(stage, &made)
	}
	if err == nil {
		err = write(stage)
	}
	_ = os.Remove(stage) // it stays if it has a file that could not be put back
	return err
}

// makeFolder adds each folder that it makes to the list, the outermost first.
func makeFolder(path string, made *[]string) error {
	at := len(*made)
	for missing := path; missing != filepath.Dir(missing); missing = filepath.Dir(missing) {
		if _, err := os.Lstat(missing); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		*made = slices.Insert(*made, at, missing)
	}
	return failure(path, os.MkdirAll(path, 0o777))
}

func (f Folder) files(contents map[string][]byte) (files []File) {
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		files = append(files, f.file(name, contents[name]))
	}
	return files
}

func (f Folder) file(name string, content []byte) File {
	return File{Path: f.pathOf(name), Write: func(out io.Writer) error {
		_, err := out.Write(content)
		return err
	}}
}
