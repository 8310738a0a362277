package feature

import (
	"regexp"
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"
)

func (p *parser) rules(syntax *messages.Feature) []Rule {
	rules := []Rule{p.rule(syntax.Name, syntax.Description, syntax.Tags, syntax.Location)}
	var background []*messages.Step
	for _, child := range syntax.Children {
		background = p.add(&rules[0], background, child.Background, child.Scenario)
		if written := child.Rule; written != nil {
			rule := p.rule(written.Name, written.Description, written.Tags, written.Location)
			rule.Syntax, rule.Tags = written, slices.Concat(rules[0].Tags, rule.Tags)
			if rule.ID == rules[0].ID {
				rule.ID, rule.IsIDWritten = "", false
			}
			ownBackground := background
			for _, child := range written.Children {
				ownBackground = p.add(&rule, ownBackground, child.Background, child.Scenario)
			}
			rules = append(rules, rule)
		}
	}
	if len(rules) > 1 && len(rules[0].Scenarios) == 0 {
		rules = rules[1:]
	}
	for _, rule := range rules {
		if len(rule.Scenarios) == 0 && !rule.HasTag(NoConsole) {
			p.mistakes = append(p.mistakes, noScenario.at(rule.Place, rule.Title))
		}
	}
	return rules
}

var idTag = regexp.MustCompile(`^@[A-Za-z]+-\d+$`)

// rule takes its id from the last tag in capitals, or else from the last that looks like an id.
func (p *parser) rule(title, description string, tags []*messages.Tag, at *messages.Location) Rule {
	p.lintProse(p.proseOf(description, at))
	rule := Rule{Title: title, Description: oneLine(description), Place: p.place(at.Line)}
	hasCapitals := false
	for _, tag := range tags {
		rule.Tags = append(rule.Tags, tag.Name)
		isCapitals := tag.Name == strings.ToUpper(tag.Name)
		// @games-4 is how often kata check plays a scenario.
		if idTag.MatchString(tag.Name) && !strings.HasPrefix(tag.Name, "@games-") && (isCapitals || !hasCapitals) {
			rule.ID, rule.IsIDWritten, hasCapitals = strings.ToUpper(tag.Name[1:]), true, isCapitals
		}
	}
	return rule
}

// add records a background or a scenario, and returns the steps that the next scenario begins with.
func (p *parser) add(
	rule *Rule, before []*messages.Step, background *messages.Background, written *messages.Scenario,
) []*messages.Step {
	if background != nil {
		p.lintOnlySteps(p.proseOf(background.Description, background.Location))
		return slices.Concat(before, background.Steps)
	}
	if written != nil {
		scenario := Scenario{before, written, p.cases(before, written)}
		p.lintScenario(scenario)
		rule.Scenarios = append(rule.Scenarios, scenario)
	}
	return before
}

func (p *parser) cases(background []*messages.Step, written *messages.Scenario) (cases []Case) {
	var rows []*messages.TableRow
	for _, examples := range written.Examples {
		rows = append(rows, examples.TableBody...)
	}
	steps := slices.Concat(background, written.Steps)
	for i, pickle := range p.pickles[written.Id] {
		c := Case{Place: p.place(pickle.Location.Line), Pickle: pickle}
		if len(rows) > 0 {
			c.Row = rows[i]
		}
		for j, step := range pickle.Steps {
			at := p.place(steps[j].Location.Line)
			c.Steps = append(c.Steps, Step{steps[j].Keyword, step.Text, at, step.Argument, step.Type})
		}
		cases = append(cases, c)
	}
	return cases
}
