package check

import (
	"slices"

	"dari/internal/tool/checker/probes"
)

// verdicts returns a verdict for each rule that was asked for, and for any broken rule that those need.
func (j *judge) verdicts() (verdicts []Verdict) {
	breaches := j.breaches()
	failed := map[*probes.Scenario]finding{}
	for _, f := range j.findings {
		failed[f.scenario] = f
	}
	for _, r := range j.Rules {
		isNeeded := func(asked string) bool { return j.needs(asked, breaches) == r.ID }
		if !j.isAskedFor(r.ID) && !slices.ContainsFunc(j.Only, isNeeded) {
			continue
		}
		verdict := j.verdictOn(r, breaches)
		if j.isCourse() {
			verdict.Examples = j.examplesOf(r, failed)
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts
}

func (j *judge) verdictOn(r probes.Rule, breaches map[string]breach) Verdict {
	v := Verdict{ID: r.ID, Status: Skip, Kind: r.Kind, Title: r.Title, Korean: r.Korean, Limits: r.Limits}
	v.took = j.took[r.ID]
	found, isBroken := breaches[r.ID]
	switch needed := j.needs(r.ID, breaches); {
	case slices.Contains(j.Skip, r.ID):
		v.Reason = j.Lang.Say("--skip으로 뺌", "left out by --skip")
	case isBroken:
		v.Status, v.Evidence = j.statusOfBroken(r), j.evidence(found.finding, r.Hint)
	case r.LacksExample:
		v.Reason = j.Lang.Say("아직 예시가 없음", "no example yet")
	case len(r.Scenarios) == 0 && r.HasDomainPart:
		v.Reason = j.Lang.Say("@domain 시나리오라서 go test로만 실행할 수 있음", "tagged @domain, so only go test can play it")
	case len(r.Scenarios) == 0:
		v.Reason = j.Lang.Say("밖에서는 확인할 수 없음", "cannot be seen from outside")
	case needed != "":
		v.Reason = j.Lang.Say("%s부터 지켜야 함", "needs %s", needed)
	case j.pending[r.ID] > 0 && j.isStuck:
		v.Reason = j.Lang.Say("%s부터 지켜야 함", "needs %s", j.Game.FirstRule)
	case j.pending[r.ID] > 0:
		v.Reason = j.Lang.Say("처음 어긴 규칙에서 멈춤", "not tried, after the first broken rule")
	case j.unplayed[r.ID]:
		v.Reason = j.Lang.Say("응답 없는 경우가 많아 확인하지 않음", "not tried, after so many hangs")
		v.isLostToHangs = true
	default:
		v.Status, v.IsPartial = Pass, r.IsPartlySeen
	}
	return v
}

func (j *judge) statusOfBroken(r probes.Rule) Status {
	if j.isBinding(r) {
		return Fail
	}
	return Advice
}

func (j *judge) examplesOf(r probes.Rule, failed map[*probes.Scenario]finding) (examples []Example) {
	for i := range r.Scenarios {
		scenario := &r.Scenarios[i]
		example := Example{Name: scenario.Example, Status: Skip}
		if found, hasFailed := failed[scenario]; hasFailed {
			example.Status, example.Evidence = j.statusOfBroken(r), j.evidence(found, "")
		} else if j.passes[scenario] == scenario.Games {
			example.Status = Pass
		}
		examples = append(examples, example)
	}
	return examples
}

// needs names the broken or skipped rule that ended one of this rule's games, if any did.
func (j *judge) needs(id string, breaches map[string]breach) string {
	at := slices.IndexFunc(j.findings, func(f finding) bool { return f.from == id && !f.IsNonFatal })
	if at < 0 {
		return ""
	}
	suspects := append([]string{j.findings[at].against}, j.findings[at].unless...)
	for _, suspect := range suspects {
		if breaches[suspect].stopsGames || j.isLeftOut(suspect) {
			return suspect
		}
	}
	return slices.DeleteFunc(suspects, func(other string) bool { return other == id })[0]
}
