package site

import (
	"slices"
	"strings"

	"dari/internal/livingdoc/spec"
	"dari/internal/transcript"
)

// entry is something that the search can find.
type entry struct {
	Link, ID, Title string
	What, Korean    string // what sort of thing it is
	Kind            spec.Kind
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

// Entries lists the requirements, then the rules, and then the scenarios.
func (s *Site) Entries() []entry {
	var required, rules, scenarios []entry
	for _, g := range s.Games {
		for _, r := range g.Requirements {
			required = append(required, entry{
				"index.html#" + r.Anchor, strings.Join(r.Row.Rules, " "), r.Text, "requirement", "요구 사항",
				spec.Kata, r.Cases, []string{strings.ReplaceAll(r.Note, "`", "")},
			})
		}
		for _, f := range g.Features {
			for _, r := range f.Rules {
				rules = append(rules, entry{r.Link, r.ID, r.Title, "rule", "규칙", r.Kind, r.Cases, []string{r.Korean}})
				for _, shown := range r.Scenarios {
					scenarios = append(scenarios, entry{shown.Link, r.ID, shown.Name, "scenario", "시나리오", r.Kind, shown.Tally, shown.lines()})
				}
			}
		}
	}
	return slices.Concat(required, rules, scenarios)
}

func (s *scenario) lines() (lines []string) {
	for _, ran := range s.Cases {
		lines = append(lines, ran.Name())
		for _, step := range ran.Steps {
			lines = append(lines, step.Keyword+step.Text, step.Argument)
		}
		lines = append(lines, strings.Split(transcript.Text(ran.Transcript), "\n")...)
	}
	return lines
}
