package check

import (
	"cmp"
	"slices"

	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/steps"
)

// finding is a mismatch attributed to a rule, which need not be the rule of its scenario.
type finding struct {
	*steps.Mismatch
	against  string
	unless   []string // rules that would explain it if they were broken
	from     string   // the rule of the scenario
	scenario *Scenario
}

// excuse is why a game says nothing of its rule: another rule is broken, or the checker has met its own limit.
type excuse struct {
	rule  string
	limit phrase.Phrase
}

// blame is the one place that decides whose fault a mismatch is.
type blame struct {
	*judge
	broken  map[string]*finding // with the best evidence
	culprit map[string]string   // the broken rule that excuses a finding which names this one as its possible cause
	shownBy map[string]string   // the broken rule that is behind each symptom
	excused map[*Scenario]excuse
}

// blame settles each finding after those that may explain it, and otherwise in teaching order. So
// whenever a game is excused by a rule, that rule is broken.
func (j *judge) blame() blame {
	b := blame{j, map[string]*finding{}, map[string]string{}, map[string]string{}, map[*Scenario]excuse{}}
	for _, rule := range j.Rules {
		for i := range rule.Scenarios {
			if limit := j.limitOn(&rule.Scenarios[i]); limit.En != "" {
				b.excused[&rule.Scenarios[i]] = excuse{limit: limit}
			}
		}
	}
	var atSubject, early []*finding
	for _, f := range j.findings {
		switch _, isExcused := b.excused[f.scenario]; {
		case isExcused:
		case f.IsEarly:
			early = append(early, f)
		default:
			atSubject = append(atSubject, f)
		}
	}
	// Any broken rule explains an early finding, so those wait.
	b.settleAll(atSubject)
	b.settleAll(early)
	for _, rule := range j.Rules {
		b.excuseIfItNeedsAnother(rule)
	}
	return b
}

// A game that goes right while a rule that it needs is broken may do so for the wrong reason.
func (b blame) excuseIfItNeedsAnother(rule Rule) {
	at := slices.IndexFunc(b.needs[rule.ID], func(id string) bool {
		return b.canExcuse(b.culprit[id], rule.ID) && !b.isLeftOut(b.culprit[id])
	})
	if at < 0 || b.broken[rule.ID] != nil {
		return
	}
	for i := range rule.Scenarios {
		scenario := &rule.Scenarios[i]
		b.excused[scenario] = cmp.Or(b.excused[scenario], excuse{rule: b.culprit[b.needs[rule.ID][at]]})
	}
}

func (b blame) settleAll(open []*finding) {
	accusations := map[string]int{} // that are still open, and could explain another
	count := func(f *finding, change int) {
		if !f.IsNonFatal {
			accusations[f.against] += change
		}
	}
	for _, f := range open {
		count(f, 1)
	}
	isFree := func(f *finding) bool {
		return !slices.ContainsFunc(f.unless, func(id string) bool { return accusations[id] > 0 })
	}
	for len(open) > 0 {
		next := slices.IndexFunc(open, isFree)
		if next < 0 {
			next = firstInACircle(open)
		}
		b.settle(open[next])
		count(open[next], -1)
		open = slices.Delete(open, next, next+1)
	}
}

// firstInACircle is for findings that all wait for another. It follows what they wait for, until it has gone
// round. Of the rules that need each other there, the first is broken.
func firstInACircle(open []*finding) int {
	var path []int
	for at := 0; ; {
		if from := slices.Index(path, at); from >= 0 {
			return slices.Min(path[from:])
		}
		path = append(path, at)
		at = slices.IndexFunc(open, func(f *finding) bool { return !f.IsNonFatal && slices.Contains(open[at].unless, f.against) })
	}
}

func (b blame) settle(f *finding) {
	cause := b.knownCause(f)
	if cause == "" && f.IsEarly {
		cause = b.likelyCause(f)
	}
	if cause == "" {
		b.accept(f)
	} else if !f.IsNonFatal {
		b.excused[f.scenario], b.culprit[f.against] = excuse{rule: cause}, cmp.Or(b.culprit[f.against], cause)
		b.shownBy[f.Symptom] = cmp.Or(b.shownBy[f.Symptom], cause)
	}
}

// A mismatch that was worked around stopped no game, so it explains nothing.
func (b blame) accept(f *finding) {
	if best := b.broken[f.against]; best == nil || best.from != f.against && f.from == f.against {
		b.broken[f.against] = f // a rule's own scenario is its best evidence
	}
	if !f.IsNonFatal {
		b.culprit[f.against], b.shownBy[f.Symptom] = f.against, f.against
		if f.from != f.against {
			b.excused[f.scenario] = excuse{rule: f.against}
		}
	}
}

// Advice explains no failure, or a skip would turn a wrong program green.
func (b blame) canExcuse(cause, id string) bool {
	return cause != "" && cause != id && (b.isBinding(cause) || !b.isBinding(id))
}

// knownCause looks for a broken rule among those that a finding needs, and those that have shown its symptom.
func (b blame) knownCause(f *finding) string {
	for _, id := range f.unless {
		if b.canExcuse(b.culprit[id], f.against) {
			return b.culprit[id]
		}
	}
	if id := b.shownBy[f.Symptom]; f.Symptom != "" && b.canExcuse(id, f.against) {
		return id
	}
	return ""
}

// likelyCause is for a game that any broken rule may have stopped on its way. The likeliest is one that
// broke at the same answer, and then one that expected the same. What follows an answer explains no crash at the start.
func (b blame) likelyCause(f *finding) string {
	var sameAnswer, sameExpectation, first string
	hasCrashedAtStart := f.Symptom != "" && !f.Transcript.HasAnswer()
	for _, other := range b.findings {
		if b.broken[other.against] == nil || !b.canExcuse(other.against, f.against) || b.isLeftOut(other.against) ||
			hasCrashedAtStart && other.Transcript.HasAnswer() {
			continue
		}
		if other.Transcript.LastAnswer() == f.Transcript.LastAnswer() {
			sameAnswer = cmp.Or(sameAnswer, other.against)
		}
		if other.Expected == f.Expected {
			sameExpectation = cmp.Or(sameExpectation, other.against)
		}
		first = cmp.Or(first, other.against)
	}
	return cmp.Or(sameAnswer, sameExpectation, first)
}

// excuseFor returns the excuse of the first of a rule's scenarios that has one.
func (b blame) excuseFor(rule Rule) (why excuse, isExcused bool) {
	for i := range rule.Scenarios {
		if why, isExcused = b.excused[&rule.Scenarios[i]]; isExcused {
			break
		}
	}
	return why, isExcused
}

var unscripted = map[string]phrase.Phrase{
	vocabulary.Drew: phrase.New(
		"프로그램이 과제의 라이브러리로 난수를 뽑은 적이 없어, 나올 값을 정해 줄 수 없음",
		"the program never drew through the kata's library, so its chance cannot be scripted"),
	vocabulary.Shuffled: phrase.New(
		"프로그램이 과제의 라이브러리로 섞은 적이 없어, 순서를 정해 줄 수 없음",
		"the program never shuffled through the kata's library, so the order cannot be scripted"),
	vocabulary.ReadClock: phrase.New(
		"프로그램이 과제의 라이브러리에서 날짜를 읽은 적이 없어, 날짜를 정해 줄 수 없음",
		"the program never took the date from the kata's library, so it cannot be scripted"),
}

// limitOn says what keeps the checker from judging a scenario, if anything does. A program goes round the script
// if a game went wrong without using it, and no game has used it. A game that went right then did so by luck.
func (j *judge) limitOn(scenario *Scenario) phrase.Phrase {
	for _, source := range scenario.Uses {
		if j.wasMissed[source] && !j.wasUsed[source] {
			return unscripted[source]
		}
	}
	return j.limits[scenario]
}

// isUnproven reports whether a scenario scripts something that no game has been seen to use yet.
func (j *judge) isUnproven(scenario Scenario) bool {
	return slices.ContainsFunc(scenario.Uses, func(source string) bool { return j.wasScripted[source] && !j.wasUsed[source] })
}
