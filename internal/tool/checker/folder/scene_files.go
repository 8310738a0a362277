package folder

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dari/internal/text/phrase"
)

func writeAll(dir string, files map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := write(dir, name, files[name]); err != nil {
			return phrase.Errorf("시나리오의 파일 %s을(를) 만들 수 없습니다: %v", "cannot make the scenario's file %s: %v", name, err)
		}
	}
	return nil
}

// write first puts real folders in place of the links on the file's path, since those may lead out of the copy.
func write(dir, name, text string) error {
	local, err := filepath.Localize(name)
	if err != nil {
		return err
	}
	path := dir
	for part := range strings.SplitSeq(filepath.Dir(local), string(filepath.Separator)) {
		path = filepath.Join(path, part)
		if err := makeRealFolder(path); err != nil {
			return err
		}
	}
	path = filepath.Join(dir, local)
	if err := os.Remove(path); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o666)
}

func makeRealFolder(path string) error {
	if _, err := os.Readlink(path); err != nil {
		return os.MkdirAll(path, 0o777)
	}
	target, _ := filepath.EvalSymlinks(path) // a link that leads nowhere becomes an empty folder
	if err := os.Remove(path); err != nil {
		return err
	}
	entries, _ := os.ReadDir(target) // what cannot be listed is left out
	err := os.Mkdir(path, 0o777)
	for _, entry := range entries {
		err = errors.Join(err, os.Symlink(filepath.Join(target, entry.Name()), filepath.Join(path, entry.Name())))
	}
	return err
}
