package spec

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"
)

// Lint finds the mistakes with which godog would pass while checking less than it seems to.
func (b Book) Lint() []string {
	l := linter{firstAt: map[string]string{}}
	for _, game := range b {
		for _, feature := range game.Features {
			l.feature(feature)
		}
	}
	return l.problems
}

// FindUnused returns the patterns that no step of the book matches.
func (b Book) FindUnused(patterns []*regexp.Regexp) []string {
	unused := slices.Clone(patterns)
	for rule := range b.Rules() {
		for _, c := range rule.Cases() {
			for _, step := range c.Pickle.Steps {
				unused = slices.DeleteFunc(unused, func(pattern *regexp.Regexp) bool { return pattern.MatchString(step.Text) })
			}
		}
	}
	var texts []string
	for _, pattern := range unused {
		texts = append(texts, pattern.String())
	}
	return texts
}

type linter struct {
	file     string
	firstAt  map[string]string // where each id was first seen
	problems []string
}

func (l *linter) place(at *messages.Location) string { return fmt.Sprintf("%s:%d", l.file, at.Line) }

func (l *linter) report(isWrong bool, at *messages.Location, problem string) {
	if isWrong {
		l.problems = append(l.problems, l.place(at)+": "+problem)
	}
}

var (
	hangul           = regexp.MustCompile(`\p{Hangul}`)
	looksLikeGherkin = regexp.MustCompile(`(?m)^\s*(?:(?:Given|When|Then|And|But) |\w+(?: \w+)?:)`)
)

const mistyped = "a mistyped keyword turned this into description: "

func (l *linter) feature(feature Feature) {
	l.file = feature.Path
	at := feature.Syntax.Location
	stray := strings.TrimSpace(looksLikeGherkin.FindString(feature.Syntax.Description))
	l.report(stray != "", at, mistyped+stray)
	l.report(len(feature.Rules) == 0, at, "the feature has no rule")
	for _, child := range feature.Syntax.Children {
		l.background(child.Background)
		if child.Scenario != nil {
			l.report(true, child.Scenario.Location, "the scenario belongs to no rule")
		}
	}
	for _, rule := range feature.Rules {
		l.rule(rule)
	}
}

func (l *linter) rule(rule Rule) {
	at := rule.Syntax.Location
	sentence, rest, _ := strings.Cut(rule.Syntax.Description, "\n")
	l.report(rule.ID == "", at, "the rule has no id, such as @B-09")
	l.report(rule.Kind == "", at, "the rule is neither @kata nor @house")
	l.report(!hangul.MatchString(sentence), at, "the rule has no Korean sentence")
	l.report(len(rule.Scenarios) == 0, at, "the rule has no scenario")
	l.noDescription(at, rest)
	if first, isTaken := l.firstAt[rule.ID]; isTaken {
		l.report(rule.ID != "", at, rule.ID+" is already the id of "+first)
	} else {
		l.firstAt[rule.ID] = l.place(at)
	}
	for _, child := range rule.Syntax.Children {
		l.background(child.Background)
	}
	for _, scenario := range rule.Scenarios {
		l.scenario(scenario.Syntax)
	}
}

func (l *linter) background(background *messages.Background) {
	if background != nil {
		l.noDescription(background.Location, background.Description)
	}
}

func (l *linter) scenario(scenario *messages.Scenario) {
	at := scenario.Location
	isThen := func(step *messages.Step) bool { return step.KeywordType == messages.StepKeywordType_OUTCOME }
	l.noDescription(at, scenario.Description)
	l.report(!slices.ContainsFunc(scenario.Steps, isThen), at, "the scenario has no Then")
	l.report(scenario.Keyword == "Scenario Outline" && len(scenario.Examples) == 0, at, "the outline has no Examples")
	for _, examples := range scenario.Examples {
		l.report(len(examples.TableBody) == 0, examples.Location, "the Examples table is empty")
	}
}

// Gherkin takes any line that it does not know as description, so only features may have prose.
func (l *linter) noDescription(at *messages.Location, description string) {
	first, _, _ := strings.Cut(strings.TrimSpace(description), "\n")
	l.report(first != "", at, mistyped+first)
}
