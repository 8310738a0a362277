package starter

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Write makes the module in a folder that is new or empty. If it cannot finish, it removes what it wrote.
func (files Files) Write(dir string) error {
	if entries, err := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("the folder %s is not empty; name a new one", dir)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for name, text := range files {
		target := filepath.Join(dir, filepath.FromSlash(name))
		err := os.MkdirAll(filepath.Dir(target), 0o777)
		if err == nil {
			err = os.WriteFile(target, []byte(text), 0o666)
		}
		if err != nil {
			for name := range files {
				_ = os.RemoveAll(filepath.Join(dir, strings.Split(name, "/")[0]))
			}
			return err
		}
	}
	return nil
}
