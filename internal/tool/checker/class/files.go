package class

import (
	"bytes"
	"errors"
	"fmt"
	"time"
)

const (
	pageName = "index.html"
	gridName = "index.csv"
)

// FileNames are the names of the files that Files makes for these learners.
func FileNames(submissions []Submission) []string {
	return append(reportNames(submissions), pageName, gridName)
}

// Files are a report to hand back to each learner, the grid for a spreadsheet, and one page to teach from.
func (c Class) Files(today time.Time) (map[string][]byte, error) {
	var submissions []Submission
	for _, l := range c.Learners {
		submissions = append(submissions, l.Submission)
	}
	names, date := reportNames(submissions), today.Format(time.DateOnly)
	files := map[string][]byte{}
	for row, l := range c.Learners {
		files[names[row]] = fmt.Appendf(nil, "%s · %s · %s\n\n%s", l.Name(), shown(c.Name), date, fullReport(l))
	}
	var html, grid bytes.Buffer
	err := errors.Join(page{c, date, names}.write(&html), c.WriteCSV(&grid))
	files[pageName], files[gridName] = html.Bytes(), grid.Bytes()
	return files, err
}

// fullReport is what the single check prints.
func fullReport(l Learner) (text string) {
	if len(l.Report.Rules) > 0 {
		text = l.Report.Text()
	}
	if l.Result == NoVerdict {
		text += "[ERROR] " + l.Cause + "\n"
	}
	return text
}
