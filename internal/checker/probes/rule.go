package probes

import (
	"fmt"
	"regexp"
	"strconv"

	"dari/internal/feature"
)

// Kind tells a requirement of the kata from a house rule, which the kata does not ask for.
type Kind string

// The kinds, as they stand in tags.
const (
	Kata  Kind = "kata"
	House Kind = "house"
)

// Rule is a line of the report, with the scenarios that try it.
type Rule struct {
	ID, Title, Korean string
	Kind              Kind
	Hint              string     // a concrete example
	Limits            string     // those that the course has changed
	Scenarios         []Scenario // those that a console can play

	IsPartlySeen  bool // a part of the rule is about what no console shows
	HasDomainPart bool // a scenario is tagged @domain
	LacksExample  bool // a scenario has no steps yet
}

// Scenario is a scenario, or one row of its examples, with its background.
type Scenario struct {
	Name  string
	Steps []feature.Step
	Games int // how often it is played
}

func kindOf(written feature.Rule) Kind {
	if written.HasTag("@" + string(House)) {
		return House
	}
	return Kata
}

func newRule(written feature.Rule) (rule Rule, mistakes feature.Mistakes) {
	rule = Rule{ID: written.ID, Title: written.Title, Korean: written.Description, Kind: kindOf(written), IsPartlySeen: written.HasTag("@partly")}
	for _, c := range written.Cases() {
		switch {
		case c.HasTag(feature.NoConsole):
			rule.IsPartlySeen = true
		case c.HasNoExample():
			rule.LacksExample = true
		case c.HasTag(feature.Domain):
			rule.IsPartlySeen, rule.HasDomainPart = true, true
		default:
			games, found := gamesOf(c)
			rule.Scenarios, mistakes = append(rule.Scenarios, Scenario{c.Pickle.Name, c.Steps, games}), append(mistakes, found...)
		}
	}
	return rule, mistakes
}

const mostGames = 1000

var gamesTag = regexp.MustCompile(`^@games-(\d+)$`)

// gamesOf takes the count from the nearest tag, which comes last.
func gamesOf(c feature.Case) (games int, mistakes feature.Mistakes) {
	games = 1
	for _, tag := range c.Pickle.Tags {
		if found := gamesTag.FindStringSubmatch(tag.Name); found != nil {
			games, _ = strconv.Atoi(found[1]) // too large a number becomes the largest
			if games < 1 || games > mostGames {
				return 0, feature.Mistakes{{
					Place:   c.Place,
					English: fmt.Sprintf("%s: a scenario can be played from 1 to %d times", tag.Name, mostGames),
					Korean:  fmt.Sprintf("%s: 시나리오는 1번에서 %d번까지 실행할 수 있습니다", tag.Name, mostGames),
				}}
			}
		}
	}
	return games, nil
}
