package check

// verdicts returns a verdict for each rule that was asked for, and for any broken rule that those need.
func (b blame) verdicts() (verdicts []Verdict) {
	isCause, failed := map[string]bool{}, map[*Scenario]*finding{}
	for _, r := range b.Rules {
		if why, isExcused := b.excuseFor(r); isExcused && b.isAskedFor(r.ID) {
			isCause[why.rule] = true
		}
	}
	for _, f := range b.findings {
		failed[f.scenario] = f
	}
	for _, r := range b.Rules {
		if !b.isAskedFor(r.ID) && !isCause[r.ID] {
			continue
		}
		verdict := b.verdictOn(r)
		if !b.HasProbes {
			verdict.Examples = b.examplesOf(r, failed)
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts
}

func (b blame) verdictOn(r Rule) Verdict {
	v := Verdict{ID: r.ID, Status: Skip, Kind: r.Kind, Title: r.Title, Korean: r.Korean, Limits: r.Limits}
	v.took = b.took[r.ID]
	switch why, isExcused := b.excuseFor(r); {
	case b.isLeftOut(r.ID):
		v.Reason = b.Lang.Say("--skip으로 뺌", "left out by --skip")
	case b.broken[r.ID] != nil:
		v.Status, v.Evidence = b.statusOfBroken(r), b.evidence(b.broken[r.ID])
	case r.LacksExample:
		v.Reason = b.Lang.Say("아직 예시가 없음", "no example yet")
	case len(r.Scenarios) == 0 && r.HasDomainPart:
		v.Reason = b.Lang.Say("@domain 시나리오라서 go test로만 실행할 수 있음", "tagged @domain, so only go test can play it")
	case len(r.Scenarios) == 0:
		v.Reason = b.Lang.Say("밖에서는 확인할 수 없음", "cannot be seen from outside")
	case isExcused && why.rule == "":
		v.Reason, v.isBeyondUs = why.limit.In(b.Lang), b.isBinding(r.ID)
	case isExcused:
		v.Reason = b.Lang.Say("%s부터 지켜야 함", "needs %s", why.rule)
	case b.pending[r.ID] > 0 && b.isStuck:
		v.Reason = b.Lang.Say("%s부터 지켜야 함", "needs %s", b.Rules[0].ID)
	case b.pending[r.ID] > 0:
		v.Reason = b.Lang.Say("처음 어긴 규칙에서 멈춤", "not tried, after the first broken rule")
	case b.unplayed[r.ID]:
		v.Reason = b.Lang.Say("응답 없는 경우가 많아 확인하지 않음", "not tried, after so many hangs")
		v.isLostToHangs = true
	default:
		v.Status, v.IsPartial = Pass, r.IsPartlySeen
	}
	return v
}

func (b blame) statusOfBroken(r Rule) Status {
	if b.isBinding(r.ID) {
		return Fail
	}
	return Advice
}

func (b blame) examplesOf(r Rule, failed map[*Scenario]*finding) (examples []Example) {
	for i := range r.Scenarios {
		scenario := &r.Scenarios[i]
		example := Example{Name: scenario.Example, Status: Skip}
		switch _, isExcused := b.excused[scenario]; {
		case isExcused || b.isLeftOut(r.ID):
		case failed[scenario] != nil:
			example.Status, example.Evidence = b.statusOfBroken(r), b.evidence(failed[scenario])
		case b.passes[scenario] == scenario.Games:
			example.Status = Pass
		}
		examples = append(examples, example)
	}
	return examples
}
