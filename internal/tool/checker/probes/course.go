package probes

import (
	"os"
	"path/filepath"

	"dari/internal/harness/feature"
	"dari/internal/harness/vocabulary"
)

// OfCourse reads the feature files in and below a folder, and finds every mistake that can be found
// without playing. In strict mode, a scenario that has no example yet is a mistake too.
func OfCourse(folder string, isStrict bool) (rules []Rule, mistakes feature.Mistakes) {
	features, mistakes := feature.Load(os.DirFS(folder), filepath.ToSlash(folder))
	for _, written := range feature.Rules(features) {
		rules = append(rules, newRule(written))
	}
	if isStrict {
		mistakes = append(mistakes, feature.Unwritten(features)...)
	}
	return rules, append(mistakes, vocabulary.Lint(features)...)
}
