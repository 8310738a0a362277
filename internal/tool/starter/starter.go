// Package starter writes a Go module in which a learner does a kata test-first.
//
// A module is put together from layers. Their Go files are real, so they are compiled and linted in place;
// a copy differs only in its import paths. A step file has the build tag "starter", since its scenarios are
// meant to fail. Other files end in .tmpl, and may contain blanks such as {{kata}}.
package starter

import (
	"embed"
	"errors"
	"go/format"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"dari/internal/harness"
	"dari/internal/save"
	"dari/internal/text"
)

//go:embed all:layers
var layers embed.FS

// Files is a module, by the paths of its files.
type Files map[string]string

// Write makes the module in a folder that is new or empty: all of it, or nothing.
func (files Files) Write(dir string) error {
	contents := map[string][]byte{}
	for name, text := range files {
		contents[name] = []byte(text)
	}
	return save.Folder{Path: dir, Command: "kata init"}.Create(contents)
}

// Kata is one of ours that has a starter.
type Kata struct {
	Name   string
	folder string   // in the features
	layers []string // files of the same name are joined
}

// Katas lists them in teaching order.
var Katas = []Kata{
	{"bridge", "1-bridge", []string{"all", "katas", "bridge"}},
	{"numbered", "2-numbered", []string{"all", "katas", "ladders", "numbered"}},
	{"ladder", "3-ladder", []string{"all", "katas", "ladders", "ladder"}},
}

// Files is the kata's module, with its rules taken from our features.
func (k Kata) Files(features fs.FS) (Files, error) {
	files, err := kataRules(features, k.folder)
	if err != nil {
		return nil, err
	}
	packages := []string{"player", "feature", "screen", "terminal"}
	return files, module{name: k.Name, blanks: []string{"{{rules}}", k.Name}, layers: k.layers, packages: packages}.addTo(files)
}

type module struct {
	name     string
	blanks   []string // each blank, and then what fills it
	layers   []string
	packages []string // of harness.Sources
}

func (m module) addTo(files Files) (err error) {
	for _, layer := range m.layers {
		err = errors.Join(err, m.copy(files, layers, path.Join("layers", layer), ""))
	}
	for _, name := range m.packages {
		err = errors.Join(err, m.copy(files, harness.Sources, name, path.Join("internal/harness", name)))
	}
	return errors.Join(err, m.copy(files, text.Sources, "phrase", "internal/harness/phrase"))
}

var layerImport = regexp.MustCompile(`"dari/internal/tool/starter/layers/\w+/`)

func (m module) copy(files Files, from fs.FS, root, to string) error {
	return fs.WalkDir(from, root, func(file string, entry fs.DirEntry, err error) error {
		isOurTest := to != "" && strings.HasSuffix(file, "_test.go")
		if err != nil || entry.IsDir() || isOurTest {
			return err
		}
		source, err := fs.ReadFile(from, file)
		if err != nil {
			return err
		}
		name, isTemplate := strings.CutSuffix(path.Join(to, strings.TrimPrefix(file, root+"/")), ".tmpl")
		if isTemplate {
			blanks := strings.NewReplacer(append(m.blanks, "{{kata}}", m.name)...)
			files[name] += blanks.Replace(string(source))
			return nil
		}
		code := layerImport.ReplaceAllString(strings.TrimPrefix(string(source), "//go:build starter\n\n"), `"dari/`)
		code = strings.ReplaceAll(code, "internal/text/phrase", "internal/harness/phrase")
		code = strings.ReplaceAll(code, `"dari/`, `"`+m.name+"/")
		source, err = format.Source([]byte(code)) // which sorts the imports again
		files[name] = string(source)
		return err
	})
}
