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
	NoExample Status = "no example yet"
	// NoConsole is a requirement that no console can show, so it counts neither for nor against.
	NoConsole Status = "no console"
)

var (
	statuses       = []Status{Passed, Failed, NotRun, PartlyRun, NoExample, NoConsole}
	koreanStatuses = map[Status]string{
		Passed: "통과", Failed: "실패", NotRun: "미실행", PartlyRun: "일부 실행", NoExample: "예시 없음", NoConsole: "콘솔 밖",
	}
)

func statusWithoutSteps(isExcused bool) Status {
	if isExcused {
		return NoConsole
	}
	return NoExample
}

// Korean is the status in Korean.
func (s Status) Korean() string { return koreanStatuses[s] }

// Statuses lists them all, for the search's filter.
func (*Site) Statuses() []Status { return statuses }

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

// Total counts all that could pass.
func (t Tally) Total() int { return t[Passed] + t[Failed] + t[NotRun] + t[PartlyRun] + t[NoExample] }

// Status sums the tally up. It is Passed only if everything ran.
func (t Tally) Status() Status {
	switch {
	case t[Failed] > 0:
		return Failed
	case t[NoExample] > 0:
		return NoExample
	case t.Total() == 0 && t[NoConsole] > 0:
		return NoConsole
	case t[NotRun] == t.Total():
		return NotRun
	case t[Passed] == t.Total():
		return Passed
	}
	return PartlyRun
}

// Korean is String in Korean.
func (t Tally) Korean() string {
	return t.list(func(status Status) string { return fmt.Sprintf("%s %d", status.Korean(), t[status]) })
}

func (t Tally) String() string {
	words := strings.NewReplacer(string(NoExample), "without an example", string(NoConsole), "that no console can show")
	return t.list(func(status Status) string { return fmt.Sprintf("%d %s", t[status], words.Replace(string(status))) })
}

// list always names the first three statuses, and the others if they occur.
func (t Tally) list(word func(Status) string) string {
	var parts []string
	for i, status := range statuses {
		if i < 3 || t[status] > 0 {
			parts = append(parts, word(status))
		}
	}
	return strings.Join(parts, ", ")
}
