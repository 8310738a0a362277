package player

import (
	"slices"

	"dari/internal/harness/feature"
)

type status int

// These are the statuses of a rule. A rule gets the last one in this list that any of its cases has.
const (
	noConsole status = iota
	green
	notRun
	noExample
	red
)

// verdict is a rule's status, with the first case that has it.
type verdict struct {
	feature.Rule
	language string
	status   status
	first    feature.Case
	cases    int // that have the status
}

func (r *run) judge(features []feature.Feature, chosen map[feature.Place]bool) (rules []verdict) {
	for _, f := range features {
		for _, rule := range f.Rules {
			v := verdict{Rule: rule, language: f.Syntax.Language}
			for _, c := range rule.Cases() {
				if s := r.statusOf(c); chosen[c.Place] && (s > v.status || v.cases == 0) {
					v.status, v.first, v.cases = s, c, 1
				} else if chosen[c.Place] && s == v.status {
					v.cases++
				}
				if r.isStuckAt(c) {
					v.first = c
				}
			}
			if r.isStuckAt(v.first) {
				rules = slices.Insert(rules, 0, v) // it explains why the run ended, so it is always shown
			} else if v.cases > 0 {
				rules = append(rules, v)
			}
		}
	}
	return rules
}

func (r *run) isStuckAt(c feature.Case) bool { return r.stuckAt != nil && *r.stuckAt == c.Place }

func (r *run) statusOf(c feature.Case) status {
	switch outcome, hasRun := r.outcomes[c.Place]; {
	case c.HasNoExample() && c.HasTag(feature.NoConsole):
		return noConsole
	case c.HasNoExample():
		return noExample
	case !hasRun:
		return notRun
	case outcome.err != nil:
		return red
	}
	return green
}

func having(rules []verdict, s status) []verdict {
	return slices.DeleteFunc(slices.Clone(rules), func(v verdict) bool { return v.status != s })
}

func count(rules []verdict, s status) int { return len(having(rules, s)) }
