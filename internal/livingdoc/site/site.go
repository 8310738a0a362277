// Package site renders the features, with what one run of the suite recorded, as static pages.
package site

import (
	"fmt"
	"io/fs"
	"slices"
	"time"

	"dari/internal/livingdoc/requirements"
	"dari/internal/livingdoc/results"
	"dari/internal/livingdoc/spec"
)

// Site is the book with each scenario's result beside it.
type Site struct {
	Games            []*game
	Rules, Scenarios Tally
	Stamp            results.Stamp
	Problems         []results.Outcome // what went wrong outside any scenario
	Failures         []*result

	cases   []*result
	runs    map[string][]results.Outcome
	sources sources
}

type game struct {
	spec.Game
	Features     []feature
	Rules        Tally
	Requirements []*requirement
}

// The folders' own titles are in English. One that is not here goes by that alone.
var koreanTitles = map[string]string{
	"1-bridge": "다리 건너기", "2-numbered": "번호 사다리", "3-ladder": "이름 사다리",
	"4-console": "게임 공통", "5-draw": "제비뽑기", "6-terminal": "터미널",
}

func (g *game) Korean() string { return koreanTitles[g.Folder] }
func (g *game) Page() string   { return g.Folder + ".html" }

type feature struct {
	spec.Feature
	Source place
	Rules  []*rule
}

type rule struct {
	spec.Rule
	Link         string
	Scenarios    []*scenario
	Cases        Tally
	Requirements []*requirement
}

type requirement struct {
	requirements.Row
	Anchor string
	Rules  []*rule
	Cases  Tally // empty if only the code keeps it
}

// New joins a book to its requirement lists and the outcomes of a run. It shows the steps' code
// if the tree, which is the repository's root, has it.
func New(book spec.Book, tables []requirements.Table, outcomes []results.Outcome, tree fs.FS) *Site {
	s := &Site{
		Rules: Tally{}, Scenarios: Tally{}, Stamp: results.Stamp{Time: time.Now()},
		runs: map[string][]results.Outcome{}, sources: sources{tree, map[string]string{}},
	}
	for _, outcome := range outcomes {
		if !outcome.Stamp.Time.IsZero() {
			s.Stamp = outcome.Stamp
		}
		if outcome.Driver == results.WholeRun && outcome.Failure != nil {
			s.Problems = append(s.Problems, outcome)
		}
		s.runs[outcome.Key] = append(s.runs[outcome.Key], outcome)
	}
	for _, problem := range book.Lint() {
		s.Problems = append(s.Problems, results.Problem("features/"+problem, ""))
	}
	for _, problem := range requirements.Lint(tables, book) {
		s.Problems = append(s.Problems, results.Problem(problem, ""))
	}
	rules := map[string]*rule{}
	for _, g := range book {
		s.addGame(g, rules)
	}
	for _, table := range tables {
		if at := slices.IndexFunc(s.Games, func(g *game) bool { return g.Folder == table.Folder }); at >= 0 {
			s.Games[at].addRequirements(table.Rows, rules)
		}
	}
	return s
}

// Status is Failed if anything at all went wrong, and Passed only if every scenario passed.
func (s *Site) Status() Status {
	if len(s.Problems) > 0 {
		return Failed
	}
	return s.Scenarios.Status()
}

func (s *Site) addGame(written spec.Game, rules map[string]*rule) {
	g := &game{Game: written, Rules: Tally{}}
	for _, f := range written.Features {
		section := feature{Feature: f, Source: s.sources.add("features/"+f.Path, f.Text)}
		for _, r := range f.Rules {
			judged := &rule{Rule: r, Link: g.Page() + "#" + r.ID, Cases: Tally{}}
			for _, written := range r.Scenarios {
				s.addScenario(judged, written, section.Source)
			}
			rules[r.ID] = judged
			section.Rules = append(section.Rules, judged)
			g.Rules[judged.Cases.Status()]++
			s.Scenarios.add(judged.Cases)
		}
		g.Features = append(g.Features, section)
	}
	s.Games = append(s.Games, g)
	s.Rules.add(g.Rules)
}

func (g *game) addRequirements(rows []requirements.Row, rules map[string]*rule) {
	for i, row := range rows {
		required := &requirement{Row: row, Anchor: fmt.Sprintf("%s-%d", g.Folder, i+1), Cases: Tally{}}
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
		g.Requirements = append(g.Requirements, required)
	}
}
