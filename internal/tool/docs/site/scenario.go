package site

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"

	"dari/internal/harness/feature"
	"dari/internal/tool/docs/results"
)

type scenario struct {
	Name, Description string
	Anchor, Link      string
	Tags              []string
	Rule              *rule
	Source            place
	Steps             []step // as written, with any <placeholders>
	Examples          []examples
	Cases             []*result
	Tally             Tally
}

// examples is one table of an outline. Each has its own columns.
type examples struct {
	Name   string
	Header []string
	Cases  []*result
}

type step struct {
	Keyword, Text string
	DocString     string
	Table         [][]string
	Source, Code  place
	Status        Status // set only in a scenario that failed
}

// result is how one case of a scenario fared.
type result struct {
	Scenario   *scenario
	Row        []string // its values, in an outline
	Status     Status
	Steps      []step
	Drivers    []results.Outcome // the runs that say what they ran against
	Transcript []consoleLine

	Failure    *results.Failure
	FailedStep step
	Finding    finding
	LastLines  []consoleLine // which show where it had got to, unless a finding shows the screen

	name string
}

func (s *Site) addScenario(in *chapter, to *rule, written feature.Scenario, file place) {
	syntax := written.Syntax
	shown := &scenario{
		Name: cmp.Or(syntax.Name, syntax.Keyword), Description: prose(syntax.Description), Tags: tags(syntax.Tags),
		Anchor: fmt.Sprint(to.Anchor, "-", len(to.Scenarios)+1),
		Rule:   to, Source: file.at(syntax.Location.Line), Tally: Tally{},
	}
	if to.ID == "" {
		shown.Anchor = in.anchors.take(to.Anchor + "--" + shown.Name)
	}
	shown.Link = in.Page + "#" + shown.Anchor
	if len(syntax.Steps) > 0 { // Gherkin gives a scenario without steps no background either
		for _, w := range slices.Concat(written.Background, syntax.Steps) {
			shown.Steps = append(shown.Steps, newStep(w, file))
		}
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
	rest := shown.Cases
	for _, table := range syntax.Examples {
		if rows := len(table.TableBody); rows > 0 {
			shown.Examples = append(shown.Examples, examples{table.Name, valuesOf(table.TableHeader), rest[:rows]})
			rest = rest[rows:]
		}
	}
	to.Scenarios = append(to.Scenarios, shown)
	to.Cases.add(shown.Tally)
}

func newStep(written *messages.Step, file place) step {
	shown := step{Keyword: written.Keyword, Text: written.Text, Source: file.at(written.Location.Line)}
	if written.DocString != nil {
		shown.DocString = written.DocString.Content
	}
	if written.DataTable != nil {
		for _, row := range written.DataTable.Rows {
			shown.Table = append(shown.Table, valuesOf(row))
		}
	}
	return shown
}

// fill puts the values of a row in place of the step's placeholders.
func (s *step) fill(filled feature.Step) {
	s.Text = filled.Text
	if argument := filled.Argument; argument != nil && argument.DocString != nil {
		s.DocString = argument.DocString.Content
	} else {
		s.Table = feature.Table(argument)
	}
}

func valuesOf(row *messages.TableRow) (values []string) {
	for _, cell := range row.Cells {
		values = append(values, cell.Value)
	}
	return values
}

// rowText gives an empty cell one space, since two would be marked as if the cell held them.
func rowText(values []string) string {
	cells := []string{""}
	for _, value := range values {
		cells = append(cells, strings.TrimSuffix(" "+value, " ")+" ")
	}
	return strings.Join(cells, "|") + "|"
}

// newResult shows the run that failed, if one did, and else the first.
func (s *Site) newResult(c feature.Case, of *scenario) *result {
	r := &result{Scenario: of, Status: NotRun, Steps: slices.Clone(of.Steps), name: cmp.Or(c.Pickle.Name, of.Name)}
	if c.Row != nil {
		r.Row = valuesOf(c.Row)
	}
	if c.HasNoExample() {
		r.Status = statusWithoutSteps(c.HasTag(feature.NoConsole))
		return r
	}
	for i, filled := range c.Steps {
		r.Steps[i].fill(filled)
	}
	key := results.Key(c.Pickle)
	runs := slices.Concat(s.runs[runKey{key, c.Place.Line}], s.runs[runKey{key: key}])
	if len(runs) == 0 {
		return r
	}
	r.Drivers = slices.DeleteFunc(slices.Clone(runs), func(o results.Outcome) bool { return o.Driver == "" })
	shown := runs[max(0, slices.IndexFunc(runs, func(o results.Outcome) bool { return o.Failure != nil }))]
	r.Status, r.Transcript = Passed, consoleOf(shown.Transcript, firstLines, lastLines, s.Book.Lang)
	for i, location := range shown.Code[:min(len(shown.Code), len(r.Steps))] {
		r.Steps[i].Code = s.findCode(location)
	}
	if shown.Failure != nil {
		r.fail(shown.Failure, shown.Transcript, s.Book.Lang)
	}
	return r
}

// Title is the scenario's name. An outline's name with <placeholders> gives way to those of its first rows.
func (s *scenario) Title() string {
	const most = 3
	var names []string
	for _, row := range s.Cases {
		if len(names) <= most && !slices.Contains(names, row.name) {
			names = append(names, row.name)
		}
	}
	if len(names) > most {
		names[most] = "…"
	}
	return cmp.Or(strings.Join(names, " / "), s.Name)
}

// Name tells the rows of an outline apart, if its own name does not.
func (r *result) Name() string {
	if r.Row == nil || r.name != r.Scenario.Name {
		return r.name
	}
	return r.name + " " + rowText(r.Row)
}

// Where is the failed step, after its file and line.
func (r *result) Where() string {
	return fmt.Sprintf("%s: %s%s", r.FailedStep.Source, r.FailedStep.Keyword, r.FailedStep.Text)
}
