package site

import (
	"fmt"
	"strings"
)

// Status is how a scenario, or all those of a rule, fared in this run.
type Status string

// The statuses.
const (
	Passed    Status = "passed"
	Failed    Status = "failed"
	NotRun    Status = "not run"
	PartlyRun Status = "partly run"
)

var koreanStatuses = map[Status]string{Passed: "통과", Failed: "실패", NotRun: "미실행", PartlyRun: "일부 실행"}

// Korean is the status in Korean.
func (s Status) Korean() string { return koreanStatuses[s] }

// Statuses lists them all, for the search's filter.
func (*Site) Statuses() []Status { return []Status{Passed, Failed, PartlyRun, NotRun} }

// Class is the status as a CSS class.
func (s Status) Class() string { return strings.ReplaceAll(string(s), " ", "-") }

// Tally counts statuses.
type Tally map[Status]int

func (t Tally) add(other Tally) {
	for status, count := range other {
		t[status] += count
	}
}

// Of counts one status.
func (t Tally) Of(status Status) int { return t[status] }

// Total counts them all.
func (t Tally) Total() int { return t[Passed] + t[Failed] + t[NotRun] + t[PartlyRun] }

// Status sums the tally up. It is Passed only if everything ran.
func (t Tally) Status() Status {
	switch {
	case t[Failed] > 0:
		return Failed
	case t[NotRun] == t.Total():
		return NotRun
	case t[Passed] == t.Total():
		return Passed
	}
	return PartlyRun
}

// Korean is String in Korean.
func (t Tally) Korean() string {
	text := fmt.Sprintf("통과 %d, 실패 %d, 미실행 %d", t[Passed], t[Failed], t[NotRun])
	if t[PartlyRun] > 0 {
		text += fmt.Sprintf(", 일부 실행 %d", t[PartlyRun])
	}
	return text
}

func (t Tally) String() string {
	text := fmt.Sprintf("%d passed, %d failed, %d not run", t[Passed], t[Failed], t[NotRun])
	if t[PartlyRun] > 0 {
		text += fmt.Sprintf(", %d partly run", t[PartlyRun])
	}
	return text
}
