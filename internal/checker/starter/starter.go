// Package starter writes a Go module in which a learner does a kata test-first.
package starter

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

//go:embed all:templates
var templates embed.FS

// Kata is one that has a starter.
type Kata struct {
	Name   string
	folder string   // in the features
	layers []string // in the templates; files of the same name are joined
}

// Katas lists them in teaching order.
var Katas = []Kata{
	{"bridge", "1-bridge", []string{"all", "bridge"}},
	{"numbered", "2-numbered", []string{"all", "ladders", "numbered"}},
	{"ladder", "3-ladder", []string{"all", "ladders", "ladder"}},
}

// Write makes the module in a folder that is new or empty. If it cannot finish, it takes back what it wrote.
func (k Kata) Write(dir string, features fs.FS) error {
	files, err := k.files(features)
	if err != nil {
		return err
	}
	if entries, err := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("the folder %s is not empty; name a new one", dir)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for name, text := range files {
		target := filepath.Join(dir, filepath.FromSlash(name))
		if err = os.MkdirAll(filepath.Dir(target), 0o777); err == nil {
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

func (k Kata) files(features fs.FS) (map[string]string, error) {
	files, err := kataRules(features, k.folder)
	if err != nil {
		return nil, err
	}
	for _, layer := range k.layers {
		root := path.Join("templates", layer)
		err = errors.Join(err, fs.WalkDir(templates, root, func(file string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			text, err := templates.ReadFile(file)
			name := strings.TrimSuffix(strings.TrimPrefix(file, root+"/"), ".tmpl")
			files[name] += strings.ReplaceAll(string(text), "{{kata}}", k.Name)
			return err
		}))
	}
	return files, err
}
