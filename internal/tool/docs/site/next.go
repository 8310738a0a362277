package site

import (
	"regexp"
	"slices"
	"strconv"

	"dari/internal/harness/feature"
	"dari/internal/tool/docs/results"
)

// problem is something that went wrong outside any scenario, with the line that its title begins with, if any.
type problem struct {
	results.Outcome
	Place place
}

var leadingPlace = regexp.MustCompile(`^(.+?):(\d+):`)

// addProblem comes after the features, whose pages it links to.
func (s *Site) addProblem(outcome results.Outcome) {
	p := problem{Outcome: outcome}
	if found := leadingPlace.FindStringSubmatch(outcome.Key); found != nil {
		line, _ := strconv.ParseInt(found[2], 10, 32) // a line that is out of reach gets a link to the top
		if _, hasPage := s.sources[found[1]]; !hasPage && outcome.IsFromLog {
			s.addExcerpt(found[1], int(line))
		}
		p.Place = s.sources[found[1]].at(line)
	}
	s.Problems = append(s.Problems, p)
}

// NextFailure is the failure to mend first, unless a problem comes before it. A sample game needs every other rule.
func (s *Site) NextFailure() *result {
	if len(s.Problems) > 0 || len(s.Failures) == 0 {
		return nil
	}
	isRule := func(r *result) bool { return !slices.Contains(r.Scenario.Rule.Tags, feature.Sample) }
	return s.Failures[max(0, slices.IndexFunc(s.Failures, isRule))]
}

// OtherFailures are folded, so that they do not hide the list of rules.
func (s *Site) OtherFailures() []*result {
	next := s.NextFailure()
	return slices.DeleteFunc(slices.Clone(s.Failures), func(r *result) bool { return r == next })
}

// NextToWrite is the first scenario that has no example yet, if there is one.
func (s *Site) NextToWrite() *scenario {
	if at := slices.IndexFunc(s.cases, func(r *result) bool { return r.Status == NoExample }); at >= 0 {
		return s.cases[at].Scenario
	}
	return nil
}
