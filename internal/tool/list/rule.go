package list

import (
	"regexp"
	"slices"
	"strings"

	"dari/internal/text/label"
)

var (
	// errorHeading is an item that only heads the error cases under it.
	errorHeading = regexp.MustCompile(`(?i)^\PL*(?:(?:예외|에러|오류|유효성|검증)` +
		`(?: ?(?:처리|사항|상황|케이스|발생|조건|목록|검사|검증|기능))*` +
		`|(?:error|exception|validation)s?(?: cases| handling)?)\PL*$`)
	errorCase = regexp.MustCompile(`(?i)예외|에러|오류|잘못|(?:아닌|아닐|않[은는을]|벗어[난날]|벗어나는) ?(?:경우|때)` +
		`|error|exception|invalid|\b(?:reject|refus)`)
)

// rule begins with a scenario of its own name, unless its items give a case that works.
func (e *entry) rule() Rule {
	scenarios := scenariosOf(e.children, nil, false)
	hasOnlyErrors := !slices.ContainsFunc(scenarios, func(s Scenario) bool { return !s.isError })
	if len(scenarios) == 0 || hasOnlyErrors && !errorCase.MatchString(e.text) && !errorHeading.MatchString(e.text) {
		scenarios = slices.Insert(scenarios, 0, Scenario{Name: e.text})
	}
	scenarios[0].Outputs = slices.Concat(e.takeOutputs(), scenarios[0].Outputs)
	return Rule{e.text, scenarios}
}

// A deeper item is named with its nearest parents. A long parent is cut short, since its own scenario has all of it.
func scenariosOf(entries []*entry, parents []string, areErrors bool) (scenarios []Scenario) {
	const mostParents, mostCells = 4, 160
	parents = slices.Clip(parents[max(0, len(parents)-mostParents):])
	for _, e := range entries {
		if len(e.children) > 0 && errorHeading.MatchString(e.text) {
			under := scenariosOf(e.children, parents, true)
			under[0].Outputs = slices.Concat(e.takeOutputs(), under[0].Outputs)
			scenarios = append(scenarios, under...)
			continue
		}
		isError := areErrors || errorCase.MatchString(e.text)
		scenarios = append(scenarios, Scenario{strings.Join(append(parents, e.text), " > "), e.takeOutputs(), isError})
		path := slices.Concat(parents, []string{label.Shorten(e.text, mostCells)})
		scenarios = append(scenarios, scenariosOf(e.children, path, isError)...)
	}
	return scenarios
}

// takeOutputs marks the item's blocks as kept.
func (e *entry) takeOutputs() (outputs [][]string) {
	for _, l := range e.blocks {
		l.leftOut = isKept
		outputs = append(outputs, l.output)
	}
	return outputs
}
