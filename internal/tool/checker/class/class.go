// Package class judges what a class has handed in, and shows a coach where the class is stuck.
package class

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"dari/internal/tool/checker/check"
	"dari/internal/tool/transcript"
)

// Result is a learner's overall result. Each value matches one exit status of a single check.
type Result string

// These are the results.
const (
	Passed    Result = "passed"
	Failed    Result = "failed"
	NoVerdict Result = "no verdict"
)

// Learner is one row of the grid.
type Learner struct {
	Submission
	Result Result       `json:"result"`
	Cause  string       `json:"cause,omitempty"` // why there is no verdict, or why the program was stopped
	Report check.Report `json:"report,omitzero"`
}

var namedError = regexp.MustCompile(`^[\w.]*(?:Error|Exception)\b.*: `)

// briefCause is the start of the cause, where a compiler puts its first error. An interpreter names its
// error only after quoting the code, so that line is kept too.
func (l Learner) briefCause() string {
	const most = 3
	lines := strings.Split(l.Cause, "\n")
	if at := slices.IndexFunc(lines, namedError.MatchString); at >= most {
		lines[most-1] = lines[at]
	}
	return strings.Join(lines[:min(len(lines), most)], "\n")
}

// verdict returns a skip if the report does not have the rule.
func (l Learner) verdict(id string) (v check.Verdict, isReported bool) {
	at := slices.IndexFunc(l.Report.Rules, func(v check.Verdict) bool { return v.ID == id })
	if at < 0 {
		return check.Verdict{ID: id, Status: check.Skip}, false
	}
	return l.Report.Rules[at], true
}

// Class is the learners who have been judged by one check.
type Class struct {
	check.Check
	Learners []Learner
	Waiting  []Submission // those that have not been judged yet
}

// Add records the result of checking the first submission that was still waiting.
func (c *Class) Add(report check.Report, err error) Learner {
	l := Learner{Submission: c.Waiting[0], Result: Passed}
	if err == nil {
		l.Report, err = report, report.Untried()
	}
	if err != nil {
		l.Result, l.Cause = NoVerdict, transcript.Abridge(strings.TrimSpace(err.Error()), 60, 40, c.Lang)
	}
	for _, v := range l.Report.Rules {
		if v.Status == check.Fail {
			l.Result, l.Cause = Failed, cmp.Or(l.Cause, v.Stopped)
		}
	}
	l.Cause = cmp.Or(l.Cause, l.Report.Unscriptable())
	c.Learners, c.Waiting = append(c.Learners, l), c.Waiting[1:]
	return l
}

// HasPassed reports whether everyone has passed.
func (c Class) HasPassed() bool { return c.count(Passed) == len(c.Learners)+len(c.Waiting) }

func (c Class) count(result Result) (count int) {
	for _, l := range c.Learners {
		if l.Result == result {
			count++
		}
	}
	return count
}

// columns are the ids of the rules that were asked for, and of any others that a report names.
func (c Class) columns() (ids []string) {
	for _, rule := range c.Rules {
		if len(c.Only) == 0 || slices.Contains(c.Only, rule.ID) || c.isReported(rule.ID) {
			ids = append(ids, rule.ID)
		}
	}
	return ids
}

func (c Class) isReported(id string) bool {
	return slices.ContainsFunc(c.Learners, func(l Learner) bool {
		_, isReported := l.verdict(id)
		return isReported
	})
}
