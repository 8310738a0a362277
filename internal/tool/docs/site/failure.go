package site

import (
	"cmp"
	"slices"
	"strings"

	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
	"dari/internal/tool/docs/results"
)

// finding is one check that failed: the two screens that it compares, if it does, and what else it says.
type finding struct {
	Comparison *comparison
	IsNearest  bool // the actual side is only the printed line that is most like the expected one
	Text       string
}

func (r *result) fail(failure *results.Failure, said screen.Transcript, lang phrase.Lang) {
	r.Status, r.Failure, r.FailedStep.Source = Failed, failure, r.Scenario.Source
	for i := range r.Steps {
		r.Steps[i].Status = []Status{Passed, Failed, NotRun}[1+cmp.Compare(i, failure.Step)]
		if i == failure.Step {
			r.FailedStep = r.Steps[i]
		}
	}
	r.Findings = findingsOf(failure, lang)

	const fewestLines, mostLines = 8, 5000
	lines := consoleOf(said, mostLines, mostLines, lang)
	nearest := markNearest(lines, failure.Missing)
	if nearest >= 0 {
		r.Transcript = shorten(lines, firstLines, lastLines, nearest, lang)
		r.LastLines = shorten(lines, 0, fewestLines, nearest, lang)
	} else if !slices.ContainsFunc(r.Findings, func(f finding) bool { return f.Comparison != nil }) {
		r.LastLines = shorten(lines, 0, min(lastLines, max(fewestLines, sinceTheAnswer(lines))), nearest, lang)
	}
}

func findingsOf(failure *results.Failure, lang phrase.Lang) (findings []finding) {
	without := func(part string) string { return strings.TrimSpace(strings.Replace(failure.Message, part, "", 1)) }
	if m := failure.Missing; m != nil && m.Nearest != "" {
		lines := &screen.Mismatch{Expected: m.Wanted, Actual: m.Nearest}
		return []finding{{compare(lines, lang), true, without(strings.TrimSpace(m.Error()))}}
	}
	checks := screen.ReadChecks(failure.Message)
	isCompared := func(check screen.Check) bool { return check.Compared != nil }
	if m := failure.Mismatch; m != nil && !slices.ContainsFunc(checks, isCompared) {
		checks = []screen.Check{{Message: failure.Message, Compared: m, Rest: without(strings.TrimSpace(m.Error()))}}
	}
	for _, check := range checks {
		if check.Compared == nil || check.Compared.Expected == check.Compared.Actual {
			findings = append(findings, finding{Text: check.Message})
			continue
		}
		if check.IsContains {
			lacks := lang.Say("실제 내용에 기대한 내용이 없습니다.",
				"The actual text does not contain the expected text.")
			check.Rest = strings.TrimSpace(lacks + "\n" + check.Rest)
		}
		findings = append(findings, finding{Comparison: compare(check.Compared.AsLines(), lang), Text: check.Rest})
	}
	return findings
}
