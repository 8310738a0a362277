package check

import (
	"errors"
	"slices"
	"strings"
	"time"

	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/words"
)

// Report is the verdicts on a game's rules, in teaching order.
type Report struct {
	Game  string    `json:"game"`
	Rules []Verdict `json:"rules"`
	Notes []string  `json:"notes,omitempty"`

	lang            words.Lang
	hasEnglishSteps bool // true for our probes; a course may use any language
}

// Status is a rule's result.
type Status string

// These are the statuses.
const (
	Pass   Status = "pass"
	Fail   Status = "fail"
	Advice Status = "advice" // a house rule is broken
	Skip   Status = "skip"
)

// Verdict is the report on one rule.
type Verdict struct {
	ID        string      `json:"id"`
	Status    Status      `json:"status"`
	Kind      probes.Kind `json:"kind"`
	Title     string      `json:"title"`
	Korean    string      `json:"korean"`
	Reason    string      `json:"reason,omitempty"` // for a skip
	Limits    string      `json:"limits,omitempty"` // the changed limits at which it was tried
	IsPartial bool        `json:"partly,omitempty"` // it passes as far as a console shows
	*Evidence

	took time.Duration
}

// Count counts the rules with a status.
func (r Report) Count(status Status) int {
	return len(r.with(status))
}

// Untried returns an error if no rule passed or failed, since that says nothing about the program. It also
// returns one if nothing failed, but hangs in house rules kept a kata rule from being tried.
func (r Report) Untried() error {
	for _, v := range r.with(Skip) {
		if v.Kind == probes.Kata && v.Reason == r.lang.Say("not tried, after so many hangs") && r.Count(Fail) == 0 {
			return errors.New(r.lang.Say("the program hung or flooded so often that %s could not be tried", v.ID))
		}
	}
	if r.Count(Pass)+r.Count(Fail) > 0 {
		return nil
	} else if r.Count(Advice) > 0 {
		return errors.New(r.lang.Say("only house rules could be tried, and none of them passed"))
	}
	var reasons []string
	for _, v := range r.with(Skip) {
		if !slices.Contains(reasons, v.Reason) {
			reasons = append(reasons, v.Reason)
		}
	}
	return errors.New(r.lang.Say("no rule could be tried: %s", strings.Join(reasons, "; ")))
}

// Next keeps only the first broken rule, if there is one.
func (r Report) Next() Report {
	broken := r.with(Fail)
	r.Rules = broken[:min(1, len(broken))]
	return r
}

func (r Report) with(status Status) []Verdict {
	return slices.DeleteFunc(slices.Clone(r.Rules), func(v Verdict) bool { return v.Status != status })
}
