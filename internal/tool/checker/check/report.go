package check

import (
	"errors"
	"slices"
	"strings"
	"time"

	"dari/internal/text/phrase"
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
	ID        string `json:"id"`
	Status    Status `json:"status"`
	Kind      Kind   `json:"kind"`
	Title     string `json:"title"`
	Korean    string `json:"korean"`
	Reason    string `json:"reason,omitempty"` // for a skip
	Limits    string `json:"limits,omitempty"` // the changed limits at which it was tried
	IsPartial bool   `json:"partly,omitempty"` // it passes as far as a console shows
	*Evidence
	Examples []Example `json:"examples,omitempty"` // only a course's rule has them

	took          time.Duration
	isLostToHangs bool
	isBeyondUs    bool // it counts, but the program cannot be put into its scene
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
// returns one if nothing failed, but a kata rule could not be tried: for hangs in house rules, or for its scene.
func (r Report) Untried() error {
	if cause := r.Unscriptable(); cause != "" && r.Count(Fail) == 0 {
		return errors.New(cause)
	}
	for _, v := range r.with(Skip) {
		if v.Kind == Required && v.isLostToHangs && r.Count(Fail) == 0 {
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

// Unscriptable names the rules that are skipped because the program cannot be put into their scene, with the cause.
func (r Report) Unscriptable() string {
	var ids []string
	var reason string
	for _, v := range slices.Backward(r.Rules) {
		if v.isBeyondUs {
			ids, reason = slices.Insert(ids, 0, v.ID), v.Reason
		}
	}
	if ids == nil {
		return ""
	}
	return r.lang.Say("%s 규칙을 확인하지 못했습니다: %s", "%s could not be tried: %s", strings.Join(ids, ", "), reason)
}

// Next keeps only the first broken rule, and the rules that the program cannot be tried on.
func (r Report) Next() Report {
	first := r.FirstBroken()
	r.Rules = slices.DeleteFunc(slices.Clone(r.Rules), func(v Verdict) bool {
		return !v.isBeyondUs && (first == nil || v.ID != first.ID)
	})
	return r
}

// FirstBroken is the first rule that fails, or nil.
func (r Report) FirstBroken() *Verdict {
	if broken := r.with(Fail); len(broken) > 0 {
		return &broken[0]
	}
	return nil
}

func (r Report) with(status Status) []Verdict {
	return slices.DeleteFunc(slices.Clone(r.Rules), func(v Verdict) bool { return v.Status != status })
}
