package results

import (
	"encoding/json"
	"slices"
)

// Other tools call their JSON "cucumber" too, but report hooks, backgrounds and doc strings in ways
// of their own. These fields, which godog never writes, give them away.
type (
	foreignFeature  struct{ Location string }
	foreignScenario struct {
		Type          string
		Before, After json.RawMessage
		Start         string `json:"start_timestamp"`
	}
	foreignStep struct {
		Arguments, Before, After json.RawMessage
		Hidden                   bool
	}
)

// foreignReport is an error that names the tool which wrote a report.
type foreignReport string

func (tool foreignReport) Error() string { return "it is a report of " + string(tool) }

// checkAuthor fails for a feature that godog did not report.
func (f reportedFeature) checkAuthor() error {
	isFromJS := func(step reportedStep) bool { return step.Arguments != nil || step.Hidden }
	hasHooks := func(step reportedStep) bool { return step.Before != nil || step.After != nil }
	if f.Location != "" {
		return foreignReport("behave")
	}
	for _, s := range f.Elements {
		switch {
		case slices.ContainsFunc(s.Steps, isFromJS):
			return foreignReport("cucumber-js")
		case s.Start != "":
			return foreignReport("cucumber-jvm")
		case s.Type == "background", s.Before != nil, s.After != nil, slices.ContainsFunc(s.Steps, hasHooks):
			return foreignReport("cucumber-jvm / cucumber-ruby")
		}
	}
	return nil
}
