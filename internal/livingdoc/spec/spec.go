// Package spec reads the feature files as a tree of games, features, rules and scenarios.
package spec

import (
	"crypto/sha256"
	"fmt"
	"iter"
	"slices"

	messages "github.com/cucumber/messages/go/v34"
)

// Book is the whole specification, in teaching order.
type Book []Game

// Game is a folder of features, introduced by its README.md.
type Game struct {
	Folder, Title, Introduction string
	Features                    []Feature
}

// Feature is one file.
type Feature struct {
	Path, Name, Description string
	Text                    string // the whole file
	Rules                   []Rule
	Syntax                  *messages.Feature
}

// Kind tells a requirement of the kata from a ruling of our own.
type Kind string

// The kinds, as they stand in tags.
const (
	Kata  Kind = "kata"
	House Kind = "house"
)

// Rule is a Gherkin rule, with the id and kind of its tags and the Korean sentence under its title.
type Rule struct {
	ID, Title, Korean string
	Kind              Kind
	Scenarios         []Scenario
	Syntax            *messages.Rule
}

// Scenario has one case, or one for each row of its examples.
type Scenario struct {
	Background []*messages.Step
	Syntax     *messages.Scenario
	Cases      []Case
}

// Case is the unit that runs.
type Case struct {
	Key    string
	Line   int64              // of its row, or else of its scenario
	Row    *messages.TableRow // nil without examples
	Pickle *messages.Pickle
}

// HasTag reports whether the case has or inherits the tag.
func (c Case) HasTag(tag string) bool {
	return slices.ContainsFunc(c.Pickle.Tags, func(t *messages.PickleTag) bool { return t.Name == tag })
}

// Rules yields every rule of the book.
func (b Book) Rules() iter.Seq[Rule] {
	return func(yield func(Rule) bool) {
		for _, game := range b {
			for _, feature := range game.Features {
				for _, rule := range feature.Rules {
					if !yield(rule) {
						return
					}
				}
			}
		}
	}
}

// Cases lists the cases of all the rule's scenarios.
func (r Rule) Cases() []Case {
	var cases []Case
	for _, scenario := range r.Scenarios {
		cases = append(cases, scenario.Cases...)
	}
	return cases
}

// Key names a case by what it says, so that an outcome never vouches for a scenario edited since.
func Key(pickle *messages.Pickle) string {
	hash := sha256.New()
	for _, tag := range pickle.Tags {
		fmt.Fprintln(hash, tag.Name)
	}
	for _, step := range pickle.Steps {
		fmt.Fprintln(hash, step.Text)
		if step.Argument == nil {
			continue
		}
		if text := step.Argument.DocString; text != nil {
			fmt.Fprintln(hash, text.Content)
		}
		if table := step.Argument.DataTable; table != nil {
			for _, row := range table.Rows {
				for _, cell := range row.Cells {
					fmt.Fprintln(hash, cell.Value)
				}
			}
		}
	}
	return fmt.Sprintf("%s: %s #%x", pickle.Uri, pickle.Name, hash.Sum(nil)[:6])
}
