package site

import (
	"fmt"
	"strings"

	"dari/internal/text/phrase"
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
	// PartlyWritten is a rule with some examples, and a scenario that has none yet.
	PartlyWritten Status = "partly written"
	// Unreadable is a rule in a file that Gherkin cannot parse.
	Unreadable Status = "unreadable"
	// NoConsole is a requirement that no console can show, so it counts neither for nor against.
	NoConsole Status = "no console"
)

var statuses = []Status{Passed, Failed, NotRun, PartlyRun, NoExample, PartlyWritten, Unreadable, NoConsole}

// statusWords has each status in Korean, and in English as it reads after a number.
var statusWords = map[Status]phrase.Phrase{
	Passed:        phrase.New("통과", "passed"),
	Failed:        phrase.New("실패", "failed"),
	NotRun:        phrase.New("미실행", "not run"),
	PartlyRun:     phrase.New("일부 실행", "partly run"),
	NoExample:     phrase.New("예시 없음", "without an example"),
	PartlyWritten: phrase.New("일부 예시 없음", "partly written"),
	Unreadable:    phrase.New("읽을 수 없음", "unreadable"),
	NoConsole:     phrase.New("콘솔 밖", "that no console can show"),
}

func statusWithoutSteps(isExcused bool) Status {
	if isExcused {
		return NoConsole
	}
	return NoExample
}

// Words is the status as a label.
func (s Status) Words() phrase.Phrase { return phrase.New(statusWords[s].Ko, string(s)) }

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
func (t Tally) Total() (total int) {
	for _, count := range t {
		total += count
	}
	return total - t[NoConsole]
}

// Status sums the tally up. It is Passed only if everything ran.
func (t Tally) Status() Status {
	switch {
	case t[Failed] > 0:
		return Failed
	case t[Unreadable] > 0:
		return Unreadable
	case t[NoExample] > 0 && t[NoExample] == t.Total():
		return NoExample
	case t[NoExample]+t[PartlyWritten] > 0:
		return PartlyWritten
	case t.Total() == 0 && t[NoConsole] > 0:
		return NoConsole
	case t[NotRun] == t.Total():
		return NotRun
	case t[Passed] == t.Total():
		return Passed
	}
	return PartlyRun
}

// Words always names the first three statuses, and the others if they occur.
func (t Tally) Words() phrase.Phrase {
	var ko, en []string
	for i, status := range statuses {
		if i < 3 || t[status] > 0 {
			ko = append(ko, fmt.Sprint(statusWords[status].Ko, " ", t[status]))
			en = append(en, fmt.Sprint(t[status], " ", statusWords[status].En))
		}
	}
	return phrase.New(strings.Join(ko, ", "), strings.Join(en, ", "))
}
