// Package site renders a book of features, with what one run of its scenarios recorded, as static pages.
package site

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"dari/internal/harness/feature"
	"dari/internal/tool/docs/book"
	"dari/internal/tool/docs/results"
)

// Site is the book with each scenario's result beside it.
type Site struct {
	Book             book.Book
	Chapters         []*chapter
	Rules, Scenarios Tally
	Stamp            results.Stamp
	Problems         []problem
	Failures         []*result

	cases   []*result
	runs    map[runKey][]results.Outcome
	sources map[string]source // by path
	pages   names
}

// runKey has no line if the results have none.
type runKey struct {
	key  string
	line int
}

type chapter struct {
	book.Chapter
	Page         string
	Features     []*section
	Rules        Tally
	Requirements []*requirement
	anchors      names
}

// section is a feature.
type section struct {
	Name, Description string
	Anchor, Link      string
	Tags              []string
	Source            place
	Rules             []*rule
	Cases             Tally
}

type rule struct {
	ID                 string // empty unless the author wrote one
	Title, Description string
	Kind               book.Kind
	Tags               []string
	IsFeature          bool // it holds the scenarios that stand directly under a feature
	Anchor, Link       string
	Scenarios          []*scenario
	Cases              Tally
	Requirements       []*requirement
}

type requirement struct {
	book.Requirement
	Anchor string
	Rules  []*rule
	Cases  Tally // empty if only the code keeps it
}

// New joins a book to the outcomes of a run.
func New(features book.Book, outcomes []results.Outcome) *Site {
	s := &Site{
		Book: features, Rules: Tally{}, Scenarios: Tally{}, Stamp: results.Stamp{Time: time.Now()},
		runs: map[runKey][]results.Outcome{}, sources: map[string]source{}, pages: names{"index": 1, "search": 1},
	}
	for _, outcome := range outcomes {
		s.addOutcome(outcome)
	}
	rules := map[string]*rule{}
	for _, written := range features.Chapters {
		c := &chapter{Chapter: written, Rules: Tally{}, anchors: names{"run": 1, "content": 1}}
		c.Page = s.pages.take(cmp.Or(strings.TrimPrefix(written.Folder, "."), "features")) + ".html"
		for _, f := range written.Features {
			s.addFeature(c, f, path.Join(features.Folder, f.Path), rules)
		}
		s.Chapters = append(s.Chapters, c)
		s.Rules.add(c.Rules)
	}
	for _, c := range s.Chapters {
		c.addRequirements(rules)
	}
	for _, problem := range features.Problems {
		s.addProblem(results.Problem(problem, ""))
	}
	for _, outcome := range outcomes {
		if outcome.Driver == results.WholeRun && outcome.Failure != nil {
			s.addProblem(outcome)
		}
	}
	return s
}

// addOutcome keeps one run of a case for each driver and verdict.
func (s *Site) addOutcome(outcome results.Outcome) {
	if !outcome.Stamp.Time.IsZero() {
		s.Stamp = outcome.Stamp
	}
	key := runKey{outcome.Key, outcome.Line}
	isAlike := func(other results.Outcome) bool {
		return other.Driver == outcome.Driver && (other.Failure == nil) == (outcome.Failure == nil)
	}
	if !slices.ContainsFunc(s.runs[key], isAlike) {
		s.runs[key] = append(s.runs[key], outcome)
	}
}

// Status is Failed if anything at all went wrong, and Passed only if every rule is kept.
func (s *Site) Status() Status {
	if len(s.Problems) > 0 {
		return Failed
	}
	return s.Rules.Status()
}

func (s *Site) addFeature(to *chapter, f feature.Feature, file string, rules map[string]*rule) {
	stem := strings.TrimSuffix(path.Base(file), ".feature")
	shown := &section{
		Name: cmp.Or(f.Name, path.Base(file)), Description: prose(f.Syntax.Description), Tags: tags(f.Syntax.Tags),
		Anchor: to.anchors.take("feature-" + stem), Source: s.addSource(file, f.Text), Cases: Tally{},
	}
	shown.Link = to.Page + "#" + shown.Anchor
	for _, written := range f.Rules {
		r := s.newRule(written, shown.Name)
		// A link lasts if it comes from an id, or else from the names of the file and the rule.
		r.Anchor = to.anchors.take(cmp.Or(r.ID, stem+"--"+r.Title))
		r.Link = to.Page + "#" + r.Anchor
		if r.ID != "" {
			rules[r.ID] = r
		}
		for _, scenario := range written.Scenarios {
			s.addScenario(to, r, scenario, shown.Source)
		}
		s.Scenarios.add(r.Cases)
		if s.Book.IsUnreadable(f) {
			r.Cases[Unreadable]++
		} else if len(written.Scenarios) == 0 {
			r.Cases[statusWithoutSteps(written.HasTag(feature.NoConsole))]++
		}
		shown.Rules = append(shown.Rules, r)
		shown.Cases.add(r.Cases)
		to.Rules[r.Cases.Status()]++
	}
	to.Features = append(to.Features, shown)
}

func (s *Site) newRule(written feature.Rule, featureName string) *rule {
	r := &rule{Title: featureName, IsFeature: written.Syntax == nil, Kind: s.Book.KindOf(written), Cases: Tally{}}
	if written.IsIDWritten {
		r.ID = written.ID
	}
	if !r.IsFeature {
		isShownOtherwise := func(tag string) bool { return strings.EqualFold(tag, "@"+r.ID) || tag == "@"+r.Kind.ID }
		r.Title, r.Description = written.Title, prose(written.Syntax.Description)
		r.Tags = slices.DeleteFunc(tags(written.Syntax.Tags), isShownOtherwise)
	}
	return r
}

func (c *chapter) addRequirements(rules map[string]*rule) {
	for i, row := range c.Chapter.Requirements {
		required := &requirement{Requirement: row, Anchor: fmt.Sprintf("%s-%d", c.Folder, i+1), Cases: Tally{}}
		for _, id := range row.Rules {
			kept, isKnown := rules[id]
			if !isKnown {
				required.Cases[NotRun]++
				continue
			}
			required.Rules = append(required.Rules, kept)
			required.Cases.add(kept.Cases)
			kept.Requirements = append(kept.Requirements, required)
		}
		c.Requirements = append(c.Requirements, required)
	}
}

// HasRules reports whether the author wrote any Rule, which many projects never do.
func (s *Site) HasRules() bool {
	return s.Rules[Unreadable] > 0 || slices.ContainsFunc(s.cases, func(r *result) bool { return !r.Scenario.Rule.IsFeature })
}

// HasRequirements reports whether the first page can lead from requirement lists to the rules.
func (s *Site) HasRequirements() bool {
	return slices.ContainsFunc(s.Chapters, func(c *chapter) bool { return len(c.Requirements) > 0 })
}

// Label is the rule's title, after its id if it has one.
func (r *rule) Label() string { return strings.TrimSpace(r.ID + " " + r.Title) }

// IsItsOwnScenario reports whether the rule's only scenario repeats its title, as for a list's plain item.
func (r *rule) IsItsOwnScenario() bool {
	return !r.IsFeature && len(r.Scenarios) == 1 && r.Scenarios[0].Name == r.Title
}
