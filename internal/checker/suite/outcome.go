package suite

import (
	"fmt"
	"strings"

	"dari/internal/transcript"
)

// Outcome is what happened when one driver ran one scenario, or one row of its examples.
type Outcome struct {
	Key        string                `json:"key"` // see spec.Key
	Driver     string                `json:"driver"`
	Failure    *Failure              `json:"failure,omitempty"`
	Transcript transcript.Transcript `json:"transcript,omitempty"`
}

// Failure is the step at which a scenario stopped.
type Failure struct {
	Step     int       `json:"step"` // from 0, background steps included
	Message  string    `json:"message"`
	Mismatch *Mismatch `json:"mismatch,omitempty"`
	Cause    error     `json:"-"`
}

// Mismatch is a step's verdict that the program did something other than the rules say.
type Mismatch struct {
	Expected string `json:"expected"`
	Actual   string `json:"actual"`
	// Rule is the rule that was broken, when that is not simply the scenario's own.
	Rule string `json:"-"`
	// Unless lists rules whose breach would look the same, and so take the blame if broken.
	Unless []string `json:"-"`
	// Cause is set when the program had to be stopped.
	Cause error `json:"-"`
}

func (m *Mismatch) Error() string {
	if strings.Contains(m.Expected+m.Actual, "\n") {
		return fmt.Sprintf("expected:\n%s\nactual:\n%s", m.Expected, m.Actual)
	}
	return fmt.Sprintf("expected %s, got %s", m.Expected, m.Actual)
}

func (m *Mismatch) Unwrap() error { return m.Cause }

// Under files the mismatch under a rule, unless one of the others is found broken.
func (m *Mismatch) Under(rule string, unless ...string) *Mismatch {
	m.Rule = rule
	return m.Barring(unless...)
}

// Barring names rules that take the blame if they are found broken.
func (m *Mismatch) Barring(rules ...string) *Mismatch {
	m.Unless = append(m.Unless, rules...)
	return m
}

// Equal returns a Mismatch if the two differ.
func Equal[T comparable](expected, actual T) error {
	if expected == actual {
		return nil
	}
	return &Mismatch{Expected: fmt.Sprint(expected), Actual: fmt.Sprint(actual)}
}

// Contains returns a Mismatch if text lacks part.
func Contains(text, part string) error {
	if strings.Contains(text, part) {
		return nil
	}
	return &Mismatch{Expected: fmt.Sprintf("text with %q", part), Actual: text}
}
