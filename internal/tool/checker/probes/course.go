package probes

import (
	"io/fs"

	"dari/internal/harness/feature"
	"dari/internal/harness/vocabulary"
)

// OfCourse reads the feature files in and below a folder, and finds every mistake and doubt that can be
// found without playing. In strict mode, a scenario that has no example yet is a mistake too.
func OfCourse(folder fs.FS, shownAs string, isStrict bool) (rules []Rule, mistakes, doubts feature.Mistakes) {
	features, mistakes := feature.Load(folder, shownAs)
	for _, written := range feature.Rules(features) {
		rules = append(rules, newRule(written))
	}
	if isStrict {
		mistakes = append(mistakes, feature.Unwritten(features)...)
	}
	return rules, append(mistakes, vocabulary.Lint(features)...), vocabulary.Doubts(features)
}
