package probes

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"

	"dari/internal/livingdoc/spec"
)

// Rule is a line of the report, with the scenarios that try it.
type Rule struct {
	ID, Title, Korean string
	Kind              spec.Kind
	Hint              string // a concrete example
	Limits            string // those that the course has changed
	Scenarios         []Scenario

	tags  []string
	place string
}

// IsPartlySeen reports whether a part of the rule is about what no console shows.
func (r Rule) IsPartlySeen() bool { return slices.Contains(r.tags, "partly") }

// Scenario is a scenario, or one row of its examples, with its background.
type Scenario struct {
	Name  string
	Steps []Step
	Games int // how often it is played
}

// Step is a step, and its place as FILE:LINE.
type Step struct {
	Text, Place string
	Argument    *messages.PickleStepArgument
}

var (
	idTag      = regexp.MustCompile(`^[A-Za-z]+-\d+$`)
	gamesTag   = regexp.MustCompile(`^@games-([1-9]\d?)$`)
	parseError = regexp.MustCompile(`\((\d+):\d+\): (.*)`)
	strayStep  = regexp.MustCompile(`(?m)^\s*(?:Given|When|Then) (?:it|the) .*`)
)

// parser reads one file. Gherkin takes any line that it does not know for description, so a
// mistyped keyword would silently check less; the parser keeps such mistakes.
type parser struct {
	file     string
	pickles  []*messages.Pickle
	steps    map[string]*messages.Step
	mistakes []error
}

func parse(file, text string) ([]Rule, error) {
	newID := (&messages.Incrementing{}).NewId
	document, err := gherkin.ParseGherkinDocument(strings.NewReader(text), newID)
	if err != nil {
		if found := parseError.FindStringSubmatch(err.Error()); found != nil {
			return nil, fmt.Errorf("%s:%s: broken Gherkin: %s", file, found[1], found[2])
		}
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	feature := document.Feature
	if feature == nil {
		return nil, fmt.Errorf("%s:1: the file has no Feature", file)
	}
	p := parser{file: file, pickles: gherkin.Pickles(*document, file, newID), steps: map[string]*messages.Step{}}
	// Scenarios outside any rule make the feature itself a rule.
	rules := []Rule{p.rule(feature.Name, feature.Description, feature.Tags, feature.Location)}
	for _, child := range feature.Children {
		p.add(&rules[0], child.Background, child.Scenario)
		if written := child.Rule; written != nil {
			rule := p.rule(written.Name, written.Description, slices.Concat(feature.Tags, written.Tags), written.Location)
			if rule.ID == rules[0].ID {
				rule.ID = ""
			}
			for _, child := range written.Children {
				p.add(&rule, child.Background, child.Scenario)
			}
			rules = append(rules, rule)
		}
	}
	if len(rules) > 1 && len(rules[0].Scenarios) == 0 {
		rules = rules[1:]
	}
	return rules, errors.Join(p.mistakes...)
}

func (p *parser) place(at *messages.Location) string { return fmt.Sprintf("%s:%d", p.file, at.Line) }

func (p *parser) object(isWrong bool, at *messages.Location, mistake string) {
	if isWrong {
		p.mistakes = append(p.mistakes, errors.New(p.place(at)+": "+mistake))
	}
}

func (p *parser) rule(title, description string, tags []*messages.Tag, at *messages.Location) Rule {
	stray := strings.TrimSpace(strayStep.FindString(description))
	p.object(stray != "", at, "a mistyped keyword below has left this step outside any scenario: "+stray)
	rule := Rule{Title: title, Korean: strings.Join(strings.Fields(description), " "), Kind: spec.Kata, place: p.place(at)}
	for _, tag := range tags {
		name := tag.Name[1:]
		if rule.tags = append(rule.tags, name); name == string(spec.House) {
			rule.Kind = spec.House
		} else if idTag.MatchString(name) && !gamesTag.MatchString(tag.Name) {
			rule.ID = strings.ToUpper(name)
		}
	}
	return rule
}

func (p *parser) note(steps []*messages.Step, description string, at *messages.Location) {
	stray, _, _ := strings.Cut(strings.TrimSpace(description), "\n")
	p.object(stray != "", at, "a line below is not a step (start a comment with #): "+stray)
	for _, step := range steps {
		p.steps[step.Id] = step
	}
}

func (p *parser) add(rule *Rule, background *messages.Background, written *messages.Scenario) {
	if background != nil {
		p.note(background.Steps, background.Description, background.Location)
	}
	if written == nil {
		return
	}
	p.note(written.Steps, written.Description, written.Location)
	isThen := func(step *messages.Step) bool { return step.KeywordType == messages.StepKeywordType_OUTCOME }
	p.object(!slices.ContainsFunc(written.Steps, isThen), written.Location, "the scenario has no Then")
	for _, examples := range written.Examples {
		p.object(len(examples.TableBody) == 0, examples.Location, "the Examples table is empty")
	}
	for _, pickle := range p.pickles {
		if pickle.AstNodeIds[0] == written.Id {
			rule.Scenarios = append(rule.Scenarios, p.scenario(pickle))
		}
	}
}

func (p *parser) scenario(pickle *messages.Pickle) Scenario {
	scenario := Scenario{Name: pickle.Name, Games: 1}
	for _, tag := range pickle.Tags {
		if found := gamesTag.FindStringSubmatch(tag.Name); found != nil {
			scenario.Games, _ = strconv.Atoi(found[1]) // one or two digits
		}
	}
	for _, step := range pickle.Steps {
		scenario.Steps = append(scenario.Steps, Step{step.Text, p.place(p.steps[step.AstNodeIds[0]].Location), step.Argument})
	}
	return scenario
}
