package site

import (
	"cmp"
	"strings"

	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
	"dari/internal/tool/docs/results"
)

// finding is what a failure says: the two screens that it compares, if it does, and what else it says.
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
	r.Finding = findingOf(failure, lang)

	const fewestLines, mostLines = 8, 5000
	lines := consoleOf(said, mostLines, mostLines, lang)
	nearest := markNearest(lines, failure.Missing)
	if nearest >= 0 {
		r.Transcript = shorten(lines, firstLines, lastLines, nearest, lang)
		r.LastLines = shorten(lines, 0, fewestLines, nearest, lang)
	} else if r.Finding.Comparison == nil {
		r.LastLines = shorten(lines, 0, min(lastLines, max(fewestLines, sinceTheAnswer(lines))), nearest, lang)
	}
}

func findingOf(failure *results.Failure, lang phrase.Lang) finding {
	without := func(part string) string { return strings.TrimSpace(strings.Replace(failure.Message, part, "", 1)) }
	if m := failure.Missing; m != nil && m.Nearest != "" {
		lines := &screen.Mismatch{Expected: m.Wanted, Actual: m.Nearest}
		return finding{compare(lines, lang), true, without(strings.TrimSpace(m.Error()))}
	}
	if m := failure.Mismatch; m != nil && m.Expected != m.Actual {
		return finding{Comparison: compare(m, lang), Text: without(strings.TrimSpace(m.In(lang)))}
	}
	return finding{Text: failure.Message}
}
