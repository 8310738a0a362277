// Package starter writes a Go module in which a learner does a kata test-first.
//
// A module is put together from layers. Their Go files are real, so they are compiled and linted in place;
// a copy differs only in its import paths. A step file has the build tag "starter", since its scenarios are
// meant to fail. Other files end in .tmpl, and may contain {{kata}} and {{rules}}.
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
	"dari/internal/text"
)

//go:embed all:layers
var layers embed.FS

// Files is a module, by the paths of its files.
type Files map[string]string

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
	return files, module{k.Name, k.Name, k.layers, []string{"player", "feature", "screen", "terminal"}}.addTo(files)
}

type module struct {
	name     string
	rules    string // the arguments that tell kata check what to check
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
		if isOurTest := to != "" && strings.HasSuffix(file, "_test.go"); err != nil || entry.IsDir() || isOurTest {
			return err
		}
		source, err := fs.ReadFile(from, file)
		if err != nil {
			return err
		}
		name, isTemplate := strings.CutSuffix(path.Join(to, strings.TrimPrefix(file, root+"/")), ".tmpl")
		if isTemplate {
			files[name] += strings.NewReplacer("{{kata}}", m.name, "{{rules}}", m.rules).Replace(string(source))
			return nil
		}
		code := layerImport.ReplaceAllString(strings.TrimPrefix(string(source), "//go:build starter\n\n"), `"dari/`)
		code = strings.ReplaceAll(code, "internal/text/phrase", "internal/harness/phrase")
		source, err = format.Source([]byte(strings.ReplaceAll(code, `"dari/`, `"`+m.name+"/"))) // which sorts the imports again
		files[name] = string(source)
		return err
	})
}
