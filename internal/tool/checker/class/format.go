package class

import (
	"encoding/json"
	"io"
	"slices"
	"strings"

	"dari/internal/text/spreadsheet"
	"dari/internal/tool/junit"
)

// WriteCSV writes the grid for a spreadsheet. Every rule of a learner who has no report is a skip.
func (c Class) WriteCSV(out io.Writer) error {
	ids := c.columns()
	var rows [][]string
	for _, l := range c.Learners {
		row := []string{l.Name()}
		for _, id := range ids {
			v, _ := l.verdict(id)
			row = append(row, string(v.Status))
		}
		rows = append(rows, append(row, string(l.Result), l.causeInOneLine()))
	}
	header := append([]string{c.Lang.Say("학습자", "learner")}, ids...)
	header = append(header, c.Lang.Say("결과", "result"), c.Lang.Say("원인", "cause"))
	return spreadsheet.Write(out, header, slices.Values(rows))
}

// causeInOneLine keeps a learner to one line of a table.
func (l Learner) causeInOneLine() string { return strings.Join(strings.Fields(l.briefCause()), " ") }

// WriteJSON writes each learner's usual report, for a program to read.
func (c Class) WriteJSON(out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	var waiting []string
	for _, s := range c.Waiting {
		waiting = append(waiting, s.Folder)
	}
	return encoder.Encode(struct {
		Game     string    `json:"game"`
		Learners []Learner `json:"learners"`
		Waiting  []string  `json:"unjudged,omitempty"`
	}{c.Name, c.Learners, waiting})
}

// WriteJUnit writes a suite for each learner. Having no verdict is an error there, so that it fails a build.
func (c Class) WriteJUnit(out io.Writer) error {
	var suites []junit.Suite
	for _, l := range c.Learners {
		cases := l.Report.Cases()
		if l.Result == NoVerdict {
			cases = append(cases, junit.Case{Name: c.Lang.Say("판정 불가",
				"no verdict"), Error: &junit.Note{Message: l.causeInOneLine(), Detail: l.Cause}})
		}
		// CI servers group cases by their class, and would mistake the learners for runs of one test.
		for i := range cases {
			cases[i].Class = l.Name()
		}
		suites = append(suites, junit.Suite{Name: l.Name(), Cases: cases})
	}
	return junit.WriteSuites(out, suites...)
}
