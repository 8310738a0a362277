// Package probes reads the scenarios that kata check plays against a stranger's program: a course's
// own, or ours. Ours are a file for each kata, with its rules in the order of the report. A rule has
// the id of one in the specification, which gives its kind, title, Korean sentence and hint.
//
// A rule with no scenario cannot be seen from outside, and one tagged @partly only in part. A
// scenario tagged @games-4 is played four times. {max-height+1} is a limit or the number next to
// it, and {name-length:james} is that many letters of the word; a rule is tagged with the limits
// that it is about.
package probes

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"dari/internal/livingdoc/spec"
)

//go:embed *.feature
var files embed.FS

// OfKata returns a kata's probes at the limits, under the rules of the specification.
func OfKata(kata string, limits Limits, specification fs.FS) ([]Rule, error) {
	book, err := spec.Load(specification)
	if err != nil {
		return nil, err
	}
	text, err := files.ReadFile(kata + ".feature")
	if err != nil {
		return nil, err
	}
	rules, err := parse(kata+".feature", limits.fillIn(string(text)))
	specified := slices.Collect(book.Rules())
	for i := range rules {
		r := &rules[i]
		at := slices.IndexFunc(specified, func(s spec.Rule) bool { return s.ID == r.ID })
		if at < 0 {
			return nil, fmt.Errorf("%s: the probes of %s have no rule", r.place, r.ID)
		}
		r.Kind, r.Title, r.Korean = specified[at].Kind, specified[at].Title, specified[at].Korean
		// An example would show the kata's limits, and not the course's.
		if r.Limits = limits.changed(kata, r.tags); r.Limits == "" {
			r.Hint = example(specified[at], kata)
		}
	}
	return rules, err
}

// example writes out the rule's first scenario, or its first about the kata if it has one.
func example(rule spec.Rule, kata string) string {
	isAboutKata := func(s spec.Scenario) bool { return len(s.Cases) > 0 && s.Cases[0].HasTag("@"+kata) }
	scenario := rule.Scenarios[max(0, slices.IndexFunc(rule.Scenarios, isAboutKata))]
	written := slices.Concat(scenario.Background, scenario.Syntax.Steps)
	var text strings.Builder
	for i, step := range scenario.Cases[0].Pickle.Steps {
		text.WriteString(written[i].Keyword + step.Text + "\n")
		if step.Argument == nil {
			continue
		}
		if shown := step.Argument.DocString; shown != nil {
			text.WriteString("  " + strings.ReplaceAll(shown.Content, "\n", "\n  ") + "\n")
		}
		if table := step.Argument.DataTable; table != nil {
			for _, row := range table.Rows {
				for _, cell := range row.Cells {
					text.WriteString("  | " + cell.Value)
				}
				text.WriteString("  |\n")
			}
		}
	}
	return strings.TrimSuffix(text.String(), "\n")
}
