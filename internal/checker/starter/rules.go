package starter

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"

	"dari/internal/livingdoc/spec"
)

// kataRules returns a folder's feature files without our house rules, and without the scenarios
// that name our own objects or seeds.
func kataRules(features fs.FS, folder string) (map[string]string, error) {
	book, err := spec.Load(features)
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for _, feature := range book[slices.IndexFunc(book, func(g spec.Game) bool { return g.Folder == folder })].Features {
		if !slices.ContainsFunc(feature.Rules, func(r spec.Rule) bool { return r.Kind == spec.Kata }) {
			continue
		}
		text, err := fs.ReadFile(features, feature.Path)
		if err != nil {
			return nil, err
		}
		files["features/"+path.Base(feature.Path)] = cut(string(text), feature)
	}
	return files, nil
}

// cut keeps or drops the lines from the start of each rule or scenario to the start of the next.
func cut(text string, feature spec.Feature) string {
	keepsFrom := map[int]bool{1: true}
	for _, rule := range feature.Rules {
		isKata := rule.Kind == spec.Kata
		keepsFrom[firstLine(rule.Syntax.Tags, rule.Syntax.Location)] = isKata
		for _, scenario := range rule.Scenarios {
			tags := scenario.Syntax.Tags
			isOurs := slices.ContainsFunc(tags, func(tag *messages.Tag) bool { return tag.Name == "@domain" })
			keepsFrom[firstLine(tags, scenario.Syntax.Location)] = isKata && !isOurs
		}
	}
	kept, keeps := "", true
	for i, line := range strings.SplitAfter(text, "\n") {
		if next, isStart := keepsFrom[i+1]; isStart {
			keeps = next
		}
		if keeps {
			kept += line
		}
	}
	return strings.TrimRight(kept, "\n") + "\n"
}

func firstLine(tags []*messages.Tag, keyword *messages.Location) int {
	if len(tags) > 0 {
		return int(tags[0].Location.Line)
	}
	return int(keyword.Line)
}
