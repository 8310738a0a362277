package site

import (
	"slices"
	"strings"

	"dari/internal/tool/docs/book"
	"dari/internal/tool/transcript"
)

// entry is something that the search can find.
type entry struct {
	Link, ID, Title string
	What, Korean    string // what sort of thing it is
	Kind            book.Kind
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

// Entries lists the requirements, the features, the rules, and then the scenarios.
func (s *Site) Entries() []entry {
	var required, features, rules, scenarios []entry
	for _, c := range s.Chapters {
		for _, r := range c.Requirements {
			lines := []string{strings.ReplaceAll(r.Note, "`", "")}
			for _, kept := range r.Rules {
				lines = append(lines, kept.Description)
			}
			required = append(required, entry{
				"index.html#" + r.Anchor, strings.Join(r.Requirement.Rules, " "), r.Text, "requirement", "요구 사항",
				book.Kata, r.Cases, lines,
			})
		}
		for _, f := range c.Features {
			features = append(features, entry{f.Link, "", f.Name, "feature", "기능", "", f.Cases, append([]string{f.Description}, f.Tags...)})
			for _, r := range f.Rules {
				if !r.IsFeature {
					rules = append(rules, entry{r.Link, r.ID, r.Title, "rule", "규칙", r.Kind, r.Cases, append([]string{r.Description}, r.Tags...)})
				}
				for _, shown := range r.Scenarios {
					scenarios = append(scenarios, entry{shown.Link, r.ID, shown.Name, "scenario", "시나리오", r.Kind, shown.Tally, shown.lines()})
				}
			}
		}
	}
	return slices.Concat(required, features, rules, scenarios)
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
		lines = append(lines, strings.Split(transcript.Text(ran.Transcript), "\n")...)
	}
	return lines
}
