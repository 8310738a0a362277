// Package feature is the one reader of Gherkin. It turns feature files into rules, and reports
// each mistake with its line. It runs nothing, so it needs no godog.
package feature

import (
	"fmt"
	"regexp"
	"slices"

	messages "github.com/cucumber/messages/go/v34"
)

// These tags have a meaning wherever features are run.
const (
	// Domain marks a scenario whose steps reach into the code, so that only go test can run it.
	Domain = "@domain"
	// NoConsole marks a requirement that no console can show, and which therefore needs no example.
	NoConsole = "@no-console"
	// Sample marks the rule that shows a whole game. A reader meets it first, but it needs every other rule.
	Sample = "@sample"
	// Needs, with an id after it, names a rule that must be kept first.
	Needs = "@needs-"
)

// Feature is one file.
type Feature struct {
	Path              string // in the folder that was loaded
	Name, Description string
	Text              string // the file as Gherkin must be given it: UTF-8, with LF and no byte order mark
	Rules             []Rule
	Syntax            *messages.Feature

	prose []proseLine
}

// Rule is a Gherkin rule. Scenarios outside any rule make the feature itself a rule, with no Syntax.
type Rule struct {
	ID                 string // from a tag such as @B-09, or else numbered by its place: R-01
	IsIDWritten        bool
	Title, Description string
	Tags               []string // the feature's and its own, each with its @
	Place              Place
	Scenarios          []Scenario
	Syntax             *messages.Rule
}

// Scenario has one case, or a case for each row of its examples.
type Scenario struct {
	Background []*messages.Step
	Syntax     *messages.Scenario
	Cases      []Case
}

// Case is the unit that runs.
type Case struct {
	Place  Place              // of its row, or else of its scenario
	Row    *messages.TableRow // nil without examples
	Steps  []Step             // those of the backgrounds first
	Pickle *messages.Pickle
}

// Step is a step with the values of its row filled in.
type Step struct {
	Keyword, Text string // the keyword ends with its space, if the language has one
	Place         Place
	Argument      *messages.PickleStepArgument
	Kind          messages.PickleStepType // Given, When or Then; an And has the kind of the step before it
}

// Place is a line of a file.
type Place struct {
	File string
	Line int // 0 means the whole file
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// Rules lists the rules of all the features, in order.
func Rules(features []Feature) (rules []Rule) {
	for _, feature := range features {
		rules = append(rules, feature.Rules...)
	}
	return rules
}

// Cases lists the cases of all the features, in order.
func Cases(features []Feature) (cases []Case) {
	for _, rule := range Rules(features) {
		cases = append(cases, rule.Cases()...)
	}
	return cases
}

// Introduce finds the first sample game, and returns it with its feature's description and its case.
func Introduce(features []Feature) (about, game string, sample Case) {
	for _, f := range features {
		for _, c := range Cases([]Feature{f}) {
			if !c.HasTag(Sample) || c.HasNoExample() {
				continue
			}
			if below := c.Steps[len(c.Steps)-1].Argument; below != nil && below.DocString != nil {
				game = below.DocString.Content
			}
			return indentation.ReplaceAllString(f.Syntax.Description, ""), game, c
		}
	}
	return "", "", Case{}
}

var indentation = regexp.MustCompile(`(?m)^[ \t]+`)

// HasTag reports whether the rule or its feature has the tag.
func (r Rule) HasTag(tag string) bool { return slices.Contains(r.Tags, tag) }

// Cases lists the cases of all the rule's scenarios.
func (r Rule) Cases() (cases []Case) {
	for _, scenario := range r.Scenarios {
		cases = append(cases, scenario.Cases...)
	}
	return cases
}

// Tags lists the tags that the case has or inherits.
func (c Case) Tags() (tags []string) {
	for _, tag := range c.Pickle.Tags {
		tags = append(tags, tag.Name)
	}
	return tags
}

// HasTag reports whether the case has or inherits the tag.
func (c Case) HasTag(tag string) bool { return slices.Contains(c.Tags(), tag) }

// HasNoExample reports whether the scenario is only a name so far. That is not a mistake, but it does not pass either.
func (c Case) HasNoExample() bool { return len(c.Steps) == 0 }

// Table returns the values in a step's data table, row by row, or nil if the step has none.
func Table(argument *messages.PickleStepArgument) [][]string {
	if argument == nil || argument.DataTable == nil {
		return nil
	}
	table := make([][]string, len(argument.DataTable.Rows))
	for i, row := range argument.DataTable.Rows {
		for _, cell := range row.Cells {
			table[i] = append(table[i], cell.Value)
		}
	}
	return table
}

// FirstLine is where a rule or a scenario begins: at its tags, or else at its keyword.
func FirstLine(tags []*messages.Tag, keyword *messages.Location) int {
	if len(tags) > 0 {
		return int(tags[0].Location.Line)
	}
	return int(keyword.Line)
}
