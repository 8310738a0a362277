package probes

import (
	"errors"
	"os"
	"path/filepath"

	"dari/internal/feature"
	"dari/internal/vocabulary"
)

// OfCourse reads the feature files in and below a folder, and finds every mistake that can be found
// without playing. To a strict reader, a scenario that has no example yet is one.
func OfCourse(folder string, isStrict bool) (rules []Rule, mistakes feature.Mistakes) {
	features, mistakes := feature.Load(os.DirFS(folder), filepath.ToSlash(folder))
	for _, f := range features {
		mistakes = append(mistakes, f.StraySteps(vocabulary.IsKnown)...)
	}
	for _, written := range feature.Rules(features) {
		rule, found := newRule(written)
		rules, mistakes = append(rules, rule), append(mistakes, found...)
	}
	if isStrict {
		mistakes = append(mistakes, feature.Unwritten(features)...)
	}
	return rules, append(mistakes, mistakenSteps(rules)...)
}

func mistakenSteps(rules []Rule) (mistakes feature.Mistakes) {
	isTold := map[feature.Place]bool{} // a line of a background or of an outline comes up many times
	for _, rule := range rules {
		for _, scenario := range rule.Scenarios {
			var reader vocabulary.Scenario
			for _, step := range scenario.Steps {
				_, err := reader.Next(Written(step))
				if mistake, isOne := errors.AsType[*vocabulary.Mistake](err); isOne && !isTold[step.Place] {
					mistakes = append(mistakes, feature.Mistake{Place: step.Place, English: mistake.English, Korean: mistake.Korean})
					isTold[step.Place] = true
				}
			}
		}
	}
	return mistakes
}

// Written is a step as the vocabulary reads it.
func Written(step feature.Step) vocabulary.Written {
	written := vocabulary.Written{Text: step.Text, HasTable: step.Argument != nil && step.Argument.DataTable != nil}
	if step.Argument != nil && step.Argument.DocString != nil {
		written.DocString = &step.Argument.DocString.Content
	}
	return written
}
