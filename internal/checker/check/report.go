package check

import (
	"slices"

	"dari/internal/livingdoc/spec"
	"dari/internal/transcript"
)

// Report is the verdicts on a game's rules, in teaching order.
type Report struct {
	Game  string    `json:"game"`
	Rules []Verdict `json:"rules"`
	Notes []string  `json:"notes,omitempty"`
}

// Status is how a rule fared.
type Status string

// The statuses.
const (
	Pass   Status = "pass"
	Fail   Status = "fail"
	Advice Status = "advice" // a house rule is not kept
	Skip   Status = "skip"
)

// Verdict is the report on one rule.
type Verdict struct {
	ID     string    `json:"id"`
	Status Status    `json:"status"`
	Kind   spec.Kind `json:"kind"`
	Title  string    `json:"title"`
	Korean string    `json:"korean"`
	Reason string    `json:"reason,omitempty"` // for a skip
	*Evidence
}

// Evidence shows how a rule was broken. Its texts are abridged and have no control codes.
type Evidence struct {
	Scenario string `json:"scenario"`
	Step     string `json:"step"`
	Console  string `json:"console"` // the last game, with "> " before what was typed
	Expected string `json:"expected"`
	Actual   string `json:"actual"`
}

func newEvidence(c charge) *Evidence {
	failure, steps := c.outcome.Failure, c.scenario.Pickle.Steps
	return &Evidence{
		Scenario: c.scenario.Pickle.Name,
		Step:     steps[failure.Step].Text,
		Console:  c.outcome.Transcript.LastRun().Excerpt(10, 30).String(),
		Expected: transcript.Abridge(failure.Mismatch.Expected, 12, 6),
		Actual:   transcript.Abridge(failure.Mismatch.Actual, 12, 6),
	}
}

// Count counts the rules with a status.
func (r Report) Count(status Status) int {
	return len(r.with(status))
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
