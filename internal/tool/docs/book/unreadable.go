package book

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"

	"dari/internal/harness/feature"
)

var ruleLine = regexp.MustCompile(`(?m)^[ \t]*(?:Rule|규칙):[ \t]*(.*\S)`)

// withUnreadable keeps each file that Gherkin cannot parse in its place, with the titles of its rules.
func (b *Book) withUnreadable(features []feature.Feature, mistakes feature.Mistakes, files fs.FS) []feature.Feature {
	features = slices.Clone(features)
	for _, mistake := range mistakes {
		name := strings.TrimPrefix(mistake.Place.File, b.Folder+"/")
		if mistake.Place.Line == 0 || slices.ContainsFunc(features, func(f feature.Feature) bool { return f.Path == name }) {
			continue
		}
		text, _ := fs.ReadFile(files, name) // it has just been read
		broken := feature.Feature{Path: name, Text: string(text), Syntax: &messages.Feature{}}
		for _, found := range ruleLine.FindAllStringSubmatch(broken.Text, -1) {
			broken.Rules = append(broken.Rules, feature.Rule{Title: found[1], Syntax: &messages.Rule{}})
		}
		if broken.Rules == nil {
			broken.Rules = []feature.Rule{{}}
		}
		at := slices.IndexFunc(features, func(f feature.Feature) bool { return f.Path > name })
		if at < 0 {
			at = len(features)
		}
		features, b.unreadable = slices.Insert(features, at, broken), append(b.unreadable, name)
	}
	return features
}

// IsUnreadable reports whether the feature only stands for a file that could not be parsed.
func (b Book) IsUnreadable(f feature.Feature) bool { return slices.Contains(b.unreadable, f.Path) }
