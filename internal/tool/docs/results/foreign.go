package results

import (
	"errors"
	"slices"
)

// cucumber-jvm, cucumber-js and cucumber-ruby write godog's format too, but for these fields.
type (
	foreignScenario struct {
		Type                  string // a background is an element of its own, before each scenario
		Before, After, Around []hook
	}
	foreignStep struct {
		Before, After []hook
		IsHook        bool `json:"hidden"`
		Arguments     []struct {
			Content string
			Rows    []reportedRow
		}
	}
	hook struct{ Result reportedResult }
)

// These reports have other shapes altogether.
var (
	errBehave   = errors.New("it is a report of behave")
	errMessages = errors.New("it is in Cucumber's message format")
)

// asGodogReports gives each scenario the steps of its background and the errors of its hooks.
func asGodogReports(elements []reportedScenario) (scenarios []reportedScenario) {
	var steps []reportedStep
	for _, element := range elements {
		steps = append(steps, element.stepsAndHooks()...)
		if element.Type != "background" {
			element.Steps, steps = withoutHooks(steps), nil
			scenarios = append(scenarios, element)
		}
	}
	return scenarios
}

// stepsAndHooks lists both in the order in which they ran, as cucumber-js does.
func (s reportedScenario) stepsAndHooks() (steps []reportedStep) {
	addHooks := func(hooks []hook) {
		for _, h := range hooks {
			steps = append(steps, reportedStep{Result: h.Result, foreignStep: foreignStep{IsHook: true}})
		}
	}
	addHooks(s.Before)
	for _, step := range s.Steps {
		for _, argument := range step.Arguments {
			step.DocString.Value, step.Rows = argument.Content, argument.Rows
		}
		addHooks(step.Before)
		steps = append(steps, step)
		addHooks(step.After)
	}
	addHooks(slices.Concat(s.After, s.Around))
	return steps
}

// withoutHooks gives the first error, if it is a hook's, to the step before that hook, or else to the first step.
func withoutHooks(all []reportedStep) []reportedStep {
	isHook := func(step reportedStep) bool { return step.IsHook }
	steps := slices.DeleteFunc(slices.Clone(all), isHook)
	first := slices.IndexFunc(all, reportedStep.hasFailed)
	if first >= 0 && all[first].IsHook && len(steps) > 0 {
		before := slices.DeleteFunc(slices.Clone(all[:first]), isHook)
		steps[max(0, len(before)-1)].Result = all[first].Result
	}
	return steps
}
