package site

import (
	"cmp"
	"slices"
	"strings"

	"dari/internal/text/phrase"
	"dari/internal/tool/docs/book"
)

// entry is something that the search can find.
type entry struct {
	Link, ID, Title string
	What            book.Kind // what sort of thing it is
	Kind            book.Kind // of its rule
	Cases           Tally
	Lines           []string
}

// Text is what is searched besides the id and the title.
func (e entry) Text() string {
	isSeen := map[string]bool{}
	return strings.Join(slices.DeleteFunc(slices.Clone(e.Lines), func(line string) bool {
		wasSeen := isSeen[line]
		isSeen[line] = true
		return wasSeen
	}), "\n")
}

var (
	aRequirement = book.Kind{ID: "requirement", Name: phrase.New("요구 사항", "requirement")}
	aFeature     = book.Kind{ID: "feature", Name: phrase.New("기능", "feature")}
	aRule        = book.Kind{ID: "rule", Name: phrase.New("규칙", "rule")}
	aScenario    = book.Kind{ID: "scenario", Name: phrase.New("시나리오", "scenario")}
)

// Entries lists the requirements, the features, the rules, and then the scenarios.
func (s *Site) Entries() []entry {
	var required, features, rules, scenarios []entry
	for _, c := range s.Chapters {
		for _, r := range c.Requirements {
			required = append(required, r.entry(cmp.Or(s.Book.Kinds...)))
		}
		for _, f := range c.Features {
			lines := append([]string{f.Description}, f.Tags...)
			features = append(features, entry{f.Link, "", f.Name, aFeature, book.Kind{}, f.Cases, lines})
			for _, r := range f.Rules {
				if !r.IsFeature {
					lines := append([]string{r.Description}, r.Tags...)
					rules = append(rules, entry{r.Link, r.ID, r.Title, aRule, r.Kind, r.Cases, lines})
				}
				for _, shown := range r.Scenarios {
					found := entry{shown.Link, r.ID, shown.Title(), aScenario, r.Kind, shown.Tally, shown.lines()}
					scenarios = append(scenarios, found)
				}
			}
		}
	}
	return slices.Concat(required, features, rules, scenarios)
}

func (r *requirement) entry(kind book.Kind) entry {
	lines := []string{strings.ReplaceAll(r.Note, "`", "")}
	for _, kept := range r.Rules {
		lines = append(lines, kept.Description)
	}
	ids := strings.Join(r.Requirement.Rules, " ")
	return entry{"index.html#" + r.Anchor, ids, r.Text, aRequirement, kind, r.Cases, lines}
}

func (s *scenario) lines() []string {
	lines := append([]string{s.Description}, s.Tags...)
	for _, ran := range s.Cases {
		lines = append(lines, ran.Name())
		for _, step := range ran.Steps {
			lines = append(lines, step.Keyword+step.Text, step.DocString)
			for _, row := range step.Table {
				lines = append(lines, rowText(row))
			}
		}
		lines = append(lines, strings.Split(textOf(ran.Transcript), "\n")...)
	}
	return lines
}
