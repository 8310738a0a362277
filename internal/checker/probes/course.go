package probes

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// OfCourse reads the feature files in and below a folder, in the order of their names. A rule
// without an id is numbered by its place: R-01.
func OfCourse(folder string) ([]Rule, error) {
	var rules []Rule
	// The separator makes a link to a folder count as the folder.
	err := filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(path) != ".feature" || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		found, err := read(path)
		rules = append(rules, found...)
		return err
	})
	if err != nil {
		return nil, err
	}
	if len(rules) == 0 {
		return nil, fmt.Errorf("--features: there is no .feature file in %s", folder)
	}
	places := map[string]string{}
	for i := range rules {
		r := &rules[i]
		if r.ID == "" {
			r.ID = fmt.Sprintf("R-%02d", i+1)
		}
		if first, isTaken := places[r.ID]; isTaken {
			return nil, fmt.Errorf("%s: %s is already the id of %s", r.place, r.ID, first)
		} else if len(r.Scenarios) == 0 {
			return nil, fmt.Errorf("%s: %q has no scenario", r.place, r.Title)
		}
		places[r.ID] = r.place
	}
	return rules, nil
}

func read(path string) ([]Rule, error) {
	saved, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), saved)
	if err != nil || !utf8.Valid(text) {
		return nil, fmt.Errorf("%s: the file is not UTF-8; save it as that", path)
	}
	return parse(path, string(text))
}
