package starter

import (
	"io/fs"
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
)

// kataRules returns a folder's feature files without our house rules (@house), and without the
// scenarios that name our own objects or seeds.
func kataRules(features fs.FS, folder string) (Files, error) {
	kata, err := fs.Sub(features, folder)
	if err != nil {
		return nil, err
	}
	found, mistakes := feature.Load(kata, folder)
	files := Files{}
	for _, f := range found {
		if slices.ContainsFunc(f.Rules, isKatas) {
			files["features/"+f.Path] = cut(f)
		}
	}
	return files, mistakes.Err(phrase.English)
}

func isKatas(rule feature.Rule) bool { return rule.HasTag("@kata") }

// cut keeps or drops the lines from the start of each rule or scenario to the start of the next.
func cut(f feature.Feature) string {
	keepsFrom := map[int]bool{1: true}
	for _, rule := range f.Rules {
		isKata := isKatas(rule)
		keepsFrom[feature.FirstLine(rule.Syntax.Tags, rule.Syntax.Location)] = isKata
		for _, scenario := range rule.Scenarios {
			tags := scenario.Syntax.Tags
			isOurs := slices.ContainsFunc(tags, func(tag *messages.Tag) bool { return tag.Name == feature.Domain })
			keepsFrom[feature.FirstLine(tags, scenario.Syntax.Location)] = isKata && !isOurs
		}
	}
	kept, keeps := "", true
	for i, line := range strings.SplitAfter(f.Text, "\n") {
		if next, isStart := keepsFrom[i+1]; isStart {
			keeps = next
		}
		if keeps {
			kept += line
		}
	}
	return strings.TrimRight(kept, "\n") + "\n"
}
