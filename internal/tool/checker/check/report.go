package check

import (
	"errors"
	"slices"
	"strings"
	"time"

	"dari/internal/text/phrase"
	"dari/internal/tool/checker/probes"
)

// Report is the verdicts on a game's rules, in teaching order.
type Report struct {
	Game  string    `json:"game"`
	Rules []Verdict `json:"rules"`
	Notes []string  `json:"notes,omitempty"`

	lang            phrase.Lang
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
	Examples []Example `json:"examples,omitempty"` // only a course's rule has them

	took          time.Duration
	isLostToHangs bool
}

// Example is the result of a scenario, or of one row of its Examples.
type Example struct {
	Name   string `json:"name"`
	Status Status `json:"status"`
	*Evidence
}

// Count counts the rules with a status.
func (r Report) Count(status Status) int {
	return len(r.with(status))
}

// Untried returns an error if no rule passed or failed, since that says nothing about the program. It also
// returns one if nothing failed, but hangs in house rules kept a kata rule from being tried.
func (r Report) Untried() error {
	for _, v := range r.with(Skip) {
		if v.Kind == probes.Kata && v.isLostToHangs && r.Count(Fail) == 0 {
			return errors.New(r.lang.Say("프로그램이 응답하지 않거나 끝없이 출력하는 일이 많아 %s 규칙을 확인하지 못했습니다",
				"the program hung or flooded so often that %s could not be tried", v.ID))
		}
	}
	if r.Count(Pass)+r.Count(Fail) > 0 {
		return nil
	}
	if r.Count(Advice) > 0 {
		return errors.New(r.lang.Say("자체 규칙만 확인할 수 있었고, 그중 통과한 규칙이 없습니다",
			"only house rules could be tried, and none of them passed"))
	}
	var reasons []string
	for _, v := range r.with(Skip) {
		if !slices.Contains(reasons, v.Reason) {
			reasons = append(reasons, v.Reason)
		}
	}
	return errors.New(r.lang.Say("확인할 수 있는 규칙이 없습니다: %s", "no rule could be tried: %s", strings.Join(reasons, "; ")))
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
