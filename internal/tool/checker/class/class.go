// Package class gathers the reports on a class's programs, and shows a coach where the class is stuck.
package class

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"dari/internal/text/label"
	"dari/internal/tool/checker/check"
)

// Folders names the learners' folders that are directly under dir, in order.
func Folders(dir string) (folders []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		// Stat follows a link, which may lead to a folder. A link that leads nowhere is a missing submission.
		info, err := os.Stat(filepath.Join(dir, entry.Name()))
		if isFolder := err != nil || info.IsDir(); isFolder && !strings.HasPrefix(entry.Name(), ".") {
			folders = append(folders, entry.Name())
		}
	}
	slices.SortStableFunc(folders, func(a, b string) int { return strings.Compare(Name(a), Name(b)) })
	return folders, err
}

// Name is a folder's name as it is shown. It is in NFC, since macOS may store Hangul decomposed.
func Name(folder string) string { return label.Printable(norm.NFC.String(folder)) }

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
	Folder string       `json:"name"`
	Result Result       `json:"result"`
	Cause  string       `json:"cause,omitempty"` // why there is no verdict, or why the program was stopped
	Report check.Report `json:"report,omitzero"`
}

// Name is the learner's name as it is shown.
func (l Learner) Name() string { return Name(l.Folder) }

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
	Waiting  []string // the folders that have not been judged yet
}

// Add records the result of checking the first folder that was still waiting.
func (c *Class) Add(report check.Report, err error) Learner {
	l := Learner{Folder: c.Waiting[0], Result: Passed}
	if err == nil {
		l.Report, err = report, report.Untried()
	}
	if err != nil {
		l.Result, l.Cause = NoVerdict, check.Abridge(strings.TrimSpace(err.Error()), 60, 40, c.Lang)
	}
	for _, v := range l.Report.Rules {
		if v.Status == check.Fail {
			l.Result, l.Cause = Failed, cmp.Or(l.Cause, v.Stopped)
		}
	}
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

// hurdle is a rule that some learners fail.
type hurdle struct {
	Heading string
	Count   int
}

// hurdles returns the failed rules, with the most often failed first and ties in teaching order.
func (c Class) hurdles() (hurdles []hurdle) {
	for _, id := range c.columns() {
		var h hurdle
		for _, l := range c.Learners {
			if v, _ := l.verdict(id); v.Status == check.Fail {
				h = hurdle{l.Report.Heading(v), h.Count + 1}
			}
		}
		if h.Count > 0 {
			hurdles = append(hurdles, h)
		}
	}
	slices.SortStableFunc(hurdles, func(a, b hurdle) int { return b.Count - a.Count })
	return hurdles
}
