// Package probes holds the scenarios that kata check plays against someone else's program, which are called
// probes. They are a course's own or ours. Ours are one file per kata, with the rules in the order of the report.
// Each rule shares its id with a rule in the features, which supplies its kind, title, Korean sentence and hint.
//
// A rule tagged @no-console cannot be seen from outside, and one tagged @partly only in part. A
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

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
)

//go:embed *.feature
var files embed.FS

// OfKata returns a kata's probes at the limits, under the rules of the specification. A rule of the kata that
// has no probe yet comes last, so that the report shows it as skipped.
func OfKata(kata string, limits Limits, specification fs.FS) ([]Rule, error) {
	specified, mistakes := feature.Load(specification, "features")
	text, err := files.ReadFile(kata + ".feature")
	if err != nil {
		return nil, err
	}
	probed, found := feature.Parse(kata+".feature", []byte(limits.fillIn(string(text))))
	mistakes = append(mistakes, found...)
	var rules []Rule
	models := feature.Rules(specified)
	for _, written := range probed.Rules {
		at := slices.IndexFunc(models, func(model feature.Rule) bool { return model.ID == written.ID })
		if at < 0 {
			return nil, fmt.Errorf("%s: the probes of %s have no rule", written.Place, written.ID)
		}
		rule := newRule(written)
		rule.Kind, rule.Title, rule.Korean = kindOf(models[at]), models[at].Title, models[at].Description
		rule.Limits = limits.changed(kata, written.Tags)
		// An example would show the kata's limits, and not the course's.
		if rule.Limits == "" {
			rule.Hint = example(models[at], kata)
		}
		rules = append(rules, rule)
	}
	for _, model := range models {
		isProbed := slices.ContainsFunc(rules, func(r Rule) bool { return r.ID == model.ID })
		if kindOf(model) == Kata && model.HasTag("@"+kata) && !isProbed {
			rules = append(rules, Rule{
				ID: model.ID, Title: model.Title, Korean: model.Description, Kind: Kata, LacksExample: true,
			})
		}
	}
	return rules, mistakes.Err(phrase.English)
}

// example writes out the rule's first scenario, or its first about the kata if it has one.
func example(rule feature.Rule, kata string) string {
	cases := rule.Cases()
	var text strings.Builder
	ownCase := slices.IndexFunc(cases, func(c feature.Case) bool { return c.HasTag("@" + kata) })
	for _, step := range cases[max(0, ownCase)].Steps {
		text.WriteString(step.Keyword + step.Text + "\n")
		if step.Argument == nil {
			continue
		}
		if shown := step.Argument.DocString; shown != nil {
			text.WriteString("  " + strings.ReplaceAll(shown.Content, "\n", "\n  ") + "\n")
		}
		for _, row := range feature.Table(step.Argument) {
			for _, value := range row {
				text.WriteString("  | " + value)
			}
			text.WriteString("  |\n")
		}
	}
	return strings.TrimSuffix(text.String(), "\n")
}
