package site

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"

	"dari/internal/livingdoc/results"
	"dari/internal/livingdoc/spec"
	"dari/internal/screen"
	"dari/internal/transcript"
)

type scenario struct {
	Name, Anchor, Link string
	Rule               *rule
	Source             place
	Steps              []step // as written, with any <placeholders>
	Header             []*messages.TableCell
	Cases              []*result
	Tally              Tally
}

type step struct {
	Keyword, Text string
	Argument      string // its doc string or table
	Source, Code  place
	Status        Status // set only in a scenario that failed
}

// result is how one case of a scenario fared.
type result struct {
	spec.Case
	Scenario   *scenario
	Status     Status
	Steps      []step
	Runs       []results.Outcome
	Failure    *results.Failure
	FailedStep step
	Transcript screen.Transcript
}

func (s *Site) addScenario(to *rule, written spec.Scenario, file place) {
	number := fmt.Sprint("-", len(to.Scenarios)+1)
	shown := &scenario{
		Name: written.Syntax.Name, Anchor: to.ID + number, Link: to.Link + number,
		Rule: to, Source: file.at(written.Syntax.Location.Line), Tally: Tally{},
	}
	for _, w := range slices.Concat(written.Background, written.Syntax.Steps) {
		shown.Steps = append(shown.Steps, step{Keyword: w.Keyword, Text: w.Text, Argument: argumentOf(w), Source: file.at(w.Location.Line)})
	}
	if examples := written.Syntax.Examples; len(examples) > 0 && examples[0].TableHeader != nil {
		shown.Header = examples[0].TableHeader.Cells
	}
	for _, c := range written.Cases {
		ran := s.newResult(c, shown)
		for i, filled := range ran.Steps {
			shown.Steps[i].Code = cmp.Or(shown.Steps[i].Code, filled.Code)
		}
		shown.Cases = append(shown.Cases, ran)
		shown.Tally[ran.Status]++
		s.cases = append(s.cases, ran)
		if ran.Failure != nil {
			s.Failures = append(s.Failures, ran)
		}
	}
	to.Scenarios = append(to.Scenarios, shown)
	to.Cases.add(shown.Tally)
}

func argumentOf(written *messages.Step) string {
	if written.DocString != nil {
		return written.DocString.Content
	}
	var rows []string
	if written.DataTable != nil {
		for _, row := range written.DataTable.Rows {
			rows = append(rows, rowText(row))
		}
	}
	return strings.Join(rows, "\n")
}

func rowText(row *messages.TableRow) string {
	var values []string
	for _, cell := range row.Cells {
		values = append(values, cell.Value)
	}
	return "| " + strings.Join(values, " | ") + " |"
}

// newResult shows the run that failed, if one did, and else the first.
func (s *Site) newResult(c spec.Case, of *scenario) *result {
	r := &result{Case: c, Scenario: of, Status: NotRun, Steps: slices.Clone(of.Steps), Runs: s.runs[c.Key]}
	for i, filled := range c.Pickle.Steps {
		r.Steps[i].Text = filled.Text
		if filled.Argument != nil && filled.Argument.DocString != nil {
			r.Steps[i].Argument = filled.Argument.DocString.Content
		}
	}
	if len(r.Runs) == 0 {
		return r
	}
	shown := r.Runs[max(0, slices.IndexFunc(r.Runs, func(o results.Outcome) bool { return o.Failure != nil }))]
	r.Status, r.Failure, r.Transcript = Passed, shown.Failure, transcript.Excerpt(shown.Transcript, 36, 24)
	for i, location := range shown.Code[:min(len(shown.Code), len(r.Steps))] {
		r.Steps[i].Code = s.sources.findCode(location)
	}
	if r.Failure == nil {
		return r
	}
	r.Status, r.FailedStep.Source = Failed, of.Source
	for i := range r.Steps {
		r.Steps[i].Status = []Status{Passed, Failed, NotRun}[1+cmp.Compare(i, r.Failure.Step)]
		if i == r.Failure.Step {
			r.FailedStep = r.Steps[i]
		}
	}
	return r
}

// Name tells the rows of an outline apart, if its own name does not.
func (r *result) Name() string {
	if r.Row == nil || r.Pickle.Name != r.Scenario.Name {
		return r.Pickle.Name
	}
	return r.Pickle.Name + " " + rowText(r.Row)
}

// Where is the failed step, after its file and line.
func (r *result) Where() string {
	return fmt.Sprintf("%s: %s%s", r.FailedStep.Source, r.FailedStep.Keyword, r.FailedStep.Text)
}

// Explanation is the failure's message, without the part that its two sides already show.
func (r *result) Explanation() string {
	if _, diff, hasDiff := strings.Cut(r.Failure.Message, "\nDiff:\n"); hasDiff && r.Failure.Mismatch != nil {
		return diff
	}
	return r.Failure.Message
}
