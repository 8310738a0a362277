package check

import (
	"cmp"
	"slices"

	"dari/internal/checker/suite"
	"dari/internal/livingdoc/spec"
)

// judge turns the outcomes of scenarios into verdicts on rules.
type judge struct {
	rules        []rule
	skipped      []string
	outcomes     map[string]suite.Outcome
	heard, total int
}

func newJudge(rules []rule, skipped []string) *judge {
	j := &judge{rules: rules, skipped: skipped, outcomes: map[string]suite.Outcome{}}
	for _, r := range rules {
		if !slices.Contains(skipped, r.ID) {
			j.total += len(r.cases)
		}
	}
	return j
}

// hear takes an outcome, and returns the id of its rule.
func (j *judge) hear(outcome suite.Outcome) string {
	j.heard++
	j.outcomes[outcome.Key] = outcome
	isOwner := func(r rule) bool {
		return slices.ContainsFunc(r.cases, func(c spec.Case) bool { return c.Key == outcome.Key })
	}
	return j.rules[slices.IndexFunc(j.rules, isOwner)].ID
}

// charge is a failed scenario, laid at the door of a rule that need not be its own.
type charge struct {
	against  string
	unless   []string // rules whose breach would explain it
	from     rule
	scenario spec.Case
	outcome  suite.Outcome
}

func (j *judge) charges() []charge {
	var charges []charge
	for _, r := range j.rules {
		for _, c := range r.cases {
			outcome := j.outcomes[c.Key]
			if outcome.Failure == nil || outcome.Failure.Mismatch == nil {
				continue
			}
			mismatch := outcome.Failure.Mismatch
			against, unless := cmp.Or(mismatch.Rule, r.ID), slices.Clone(mismatch.Unless)
			// A house scenario asks for more than the kata does, so it can never break a kata rule.
			if r.Kind == spec.House {
				against, unless = r.ID, append(unless, against)
			}
			unless = slices.DeleteFunc(unless, func(id string) bool { return id == against })
			charges = append(charges, charge{against, unless, r, c, outcome})
		}
	}
	return charges
}

// convict upholds the charges that nothing else can explain, and then, in teaching order, those
// that no upheld charge explains. A rule's own scenario is its best evidence.
func (j *judge) convict(charges []charge) map[string]charge {
	upheld := map[string]charge{}
	isSuspect := func(id string) bool {
		return slices.Contains(j.skipped, id) || slices.ContainsFunc(charges, func(c charge) bool { return c.against == id })
	}
	isGuilty := func(id string) bool { _, found := upheld[id]; return found || slices.Contains(j.skipped, id) }
	for _, explains := range []func(string) bool{isSuspect, isGuilty} {
		for _, c := range charges {
			earlier, found := upheld[c.against]
			isBetter := !found || earlier.from.ID != c.against && c.from.ID == c.against
			if isBetter && !slices.ContainsFunc(c.unless, explains) {
				upheld[c.against] = c
			}
		}
	}
	return upheld
}

func (j *judge) verdicts(strict bool) []Verdict {
	charges := j.charges()
	upheld := j.convict(charges)
	var verdicts []Verdict
	for _, r := range j.rules {
		verdict := Verdict{ID: r.ID, Status: Skip, Kind: r.Kind, Title: r.Title, Korean: r.Korean}
		conviction, isBroken := upheld[r.ID]
		switch {
		case slices.Contains(j.skipped, r.ID):
			verdict.Reason = "left out by --skip"
		case isBroken && (strict || r.Kind == spec.Kata):
			verdict.Status, verdict.Evidence = Fail, newEvidence(conviction)
		case isBroken:
			verdict.Status, verdict.Evidence = Advice, newEvidence(conviction)
		case len(r.cases) == 0:
			verdict.Reason = "cannot be seen from outside"
		default:
			if verdict.Reason = j.obstacle(r, charges, upheld); verdict.Reason == "" {
				verdict.Status = Pass
			}
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts
}

// obstacle says what kept a rule from being tried in full, if anything did.
func (j *judge) obstacle(r rule, charges []charge, upheld map[string]charge) string {
	if at := slices.IndexFunc(charges, func(c charge) bool { return c.from.ID == r.ID }); at >= 0 {
		for _, id := range append([]string{charges[at].against}, charges[at].unless...) {
			if _, found := upheld[id]; found || slices.Contains(j.skipped, id) {
				return "needs " + id
			}
		}
	}
	for _, c := range r.cases {
		if outcome, ran := j.outcomes[c.Key]; !ran {
			return "needs " + j.rules[0].ID
		} else if outcome.Failure != nil {
			return outcome.Failure.Message
		}
	}
	return ""
}
