// Package site renders the features, with what one run of the suite recorded, as static pages.
package site

import (
	"cmp"
	"slices"

	messages "github.com/cucumber/messages/go/v34"

	"dari/internal/livingdoc/results"
	"dari/internal/livingdoc/spec"
	"dari/internal/transcript"
)

// Site is the book with each scenario's result beside it.
type Site struct {
	Games            []game
	Rules, Scenarios Tally
}

type game struct {
	spec.Game
	Features []feature
	Rules    Tally
}

type feature struct {
	spec.Feature
	Rules []rule
}

type rule struct {
	spec.Rule
	Scenarios []scenario
	Cases     Tally
}

type scenario struct {
	Name   string
	Steps  []step // as written, with any <placeholders>
	Header []*messages.TableCell
	Cases  []result
	Tally  Tally
}

type step struct {
	Keyword, Text string
	DocString     *messages.DocString
	Status        Status // set only in a scenario that failed
}

type result struct {
	spec.Case
	Status     Status
	Steps      []step
	Runs       []results.Outcome
	Failure    *results.Failure
	Transcript transcript.Transcript
}

// New joins a book to the outcomes of a run.
func New(book spec.Book, outcomes []results.Outcome) Site {
	runs := map[string][]results.Outcome{}
	for _, outcome := range outcomes {
		runs[outcome.Key] = append(runs[outcome.Key], outcome)
	}
	site := Site{Rules: Tally{}, Scenarios: Tally{}}
	for _, g := range book {
		page := game{Game: g, Rules: Tally{}}
		for _, f := range g.Features {
			section := feature{Feature: f}
			for _, r := range f.Rules {
				judged := newRule(r, runs)
				section.Rules = append(section.Rules, judged)
				page.Rules[judged.Cases.Status()]++
				site.Scenarios.add(judged.Cases)
			}
			page.Features = append(page.Features, section)
		}
		site.Games = append(site.Games, page)
		site.Rules.add(page.Rules)
	}
	return site
}

func newRule(r spec.Rule, runs map[string][]results.Outcome) rule {
	judged := rule{Rule: r, Cases: Tally{}}
	for _, s := range r.Scenarios {
		shown := scenario{Name: s.Syntax.Name, Tally: Tally{}}
		for _, written := range slices.Concat(s.Background, s.Syntax.Steps) {
			shown.Steps = append(shown.Steps, step{Keyword: written.Keyword, Text: written.Text, DocString: written.DocString})
		}
		if examples := s.Syntax.Examples; len(examples) > 0 && examples[0].TableHeader != nil {
			shown.Header = examples[0].TableHeader.Cells
		}
		for _, c := range s.Cases {
			ran := newResult(c, shown.Steps, runs[c.Key])
			shown.Cases = append(shown.Cases, ran)
			shown.Tally[ran.Status]++
		}
		judged.Scenarios = append(judged.Scenarios, shown)
		judged.Cases.add(shown.Tally)
	}
	return judged
}

// newResult shows the run that failed, if one did, and else the first.
func newResult(c spec.Case, written []step, runs []results.Outcome) result {
	r := result{Case: c, Status: NotRun, Steps: slices.Clone(written), Runs: runs}
	for i, filled := range c.Pickle.Steps {
		r.Steps[i].Text = filled.Text
	}
	if len(runs) == 0 {
		return r
	}
	shown := runs[max(0, slices.IndexFunc(runs, func(o results.Outcome) bool { return o.Failure != nil }))]
	r.Status, r.Failure, r.Transcript = Passed, shown.Failure, shown.Transcript.Excerpt(36, 24)
	if r.Failure == nil {
		return r
	}
	r.Status = Failed
	for i := range r.Steps {
		r.Steps[i].Status = []Status{Passed, Failed, NotRun}[1+cmp.Compare(i, r.Failure.Step)]
	}
	return r
}
