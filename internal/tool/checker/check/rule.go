package check

import (
	"cmp"
	"slices"
	"strings"

	"dari/internal/harness/feature"
	"dari/internal/harness/vocabulary"
	"dari/internal/text/label"
)

// Kind distinguishes a requirement of the kata (@kata) from a house rule (@house), which the kata does not ask for.
type Kind string

// These are the kinds, spelled as in their tags.
const (
	Required Kind = "kata"
	House    Kind = "house"
)

// Rule is a line of the report, with the scenarios that try it.
type Rule struct {
	ID, Title, Korean string
	Kind              Kind
	Limits            string     // those that the course has changed
	Scenarios         []Scenario // those that a console can play
	Needs             []string   // the rules that must be kept before it can be judged

	IsPartlySeen  bool // part of the rule cannot be seen on a console
	HasDomainPart bool // a scenario is tagged @domain
	LacksExample  bool // a scenario has no steps yet
}

// Scenario is a scenario, or one row of its examples, with its background.
type Scenario struct {
	Name    string
	Example string // the name, with those values of its row that the name does not have
	Steps   []feature.Step
	Games   int      // how often it is played
	Needs   []string // the rules that explain its failure if they are broken
	Uses    []string // what a program must use of the scene for it to say anything
}

// KindOf reads a rule's kind from its tags.
func KindOf(written feature.Rule) Kind {
	if written.HasTag("@" + string(House)) {
		return House
	}
	return Required
}

// NewRule lists the scenarios of a rule that a console can play.
func NewRule(written feature.Rule) Rule {
	rule := Rule{ID: written.ID, Title: written.Title, Korean: written.Description, Kind: KindOf(written)}
	rule.Needs, rule.IsPartlySeen = needsIn(written.Tags), written.HasTag("@partly")
	for _, c := range written.Cases() {
		switch {
		case c.HasNoExample() && c.HasTag(feature.NoConsole):
			rule.IsPartlySeen = true
		case c.HasNoExample():
			rule.LacksExample = true
		case c.HasTag(feature.Domain):
			rule.IsPartlySeen, rule.HasDomainPart = true, true
		default:
			games, _ := vocabulary.Games(c) // the lint reports a wrong count
			rule.Scenarios = append(rule.Scenarios, Scenario{
				Name: c.Pickle.Name, Example: exampleName(c), Steps: c.Steps, Games: games, Needs: needsIn(c.Tags()),
			})
		}
	}
	return rule
}

func needsIn(tags []string) (ids []string) {
	for _, tag := range tags {
		if id, isNeed := strings.CutPrefix(tag, feature.Needs); isNeed {
			ids = append(ids, strings.ToUpper(id))
		}
	}
	return ids
}

// allNeeds lists, for each rule, the rules that it needs and those that they need in turn.
func allNeeds(rules []Rule) map[string][]string {
	direct, all := map[string][]string{}, map[string][]string{}
	for _, rule := range rules {
		direct[rule.ID] = rule.Needs
	}
	for _, rule := range rules {
		isSeen := map[string]bool{rule.ID: true}
		for queue := slices.Clone(rule.Needs); len(queue) > 0; queue = queue[1:] {
			if id := queue[0]; !isSeen[id] {
				isSeen[id] = true
				all[rule.ID] = append(all[rule.ID], id)
				queue = append(queue, direct[id]...)
			}
		}
	}
	return all
}

func exampleName(c feature.Case) string {
	if c.Row == nil {
		return c.Pickle.Name
	}
	var values []string
	for _, cell := range c.Row.Cells {
		if cell.Value == "" || !strings.Contains(c.Pickle.Name, cell.Value) {
			values = append(values, cmp.Or(label.Shorten(cell.Value, 40), `""`))
		}
	}
	if len(values) == 0 {
		return c.Pickle.Name
	}
	return c.Pickle.Name + " (" + strings.Join(values, " | ") + ")"
}
