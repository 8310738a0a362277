// Package results reads what a run of the scenarios recorded: results.json, or a cucumber report.
package results

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	messages "github.com/cucumber/messages/go/v34"

	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
)

// Outcome is what happened to one scenario, or to one row of its examples.
type Outcome struct {
	Key        string            `json:"key"` // see Key
	Driver     Driver            `json:"driver"`
	Failure    *Failure          `json:"failure,omitempty"`
	Transcript screen.Transcript `json:"transcript,omitempty"`
	Code       []string          `json:"code,omitempty"` // FILE:LINE for each step, or "" if it has none
	Stamp      Stamp             `json:"stamp,omitzero"` // on every outcome, since the file is a bare list
	// Line tells identical scenarios apart. Only a cucumber report knows it.
	Line int `json:"-"`
	// IsFromLog says that the compiler or a test named the place in Key, and not a file of results.
	IsFromLog bool `json:"-"`
}

// Driver says what a scenario ran against. It is empty if that is not known.
type Driver string

// The drivers.
const (
	InProcess Driver = "mocks"
	Binary    Driver = "binary"
	// WholeRun marks a failure outside any scenario. Its key says what went wrong.
	WholeRun Driver = "run"
)

// Failure is the step at which a scenario stopped.
type Failure struct {
	Step     int              `json:"step"` // from 0, background steps included
	Message  string           `json:"message"`
	Mismatch *screen.Mismatch `json:"mismatch,omitempty"`
	Missing  *screen.Missing  `json:"missing,omitempty"`
}

// Stamp says what was run, and when.
type Stamp struct {
	Commit  string    `json:"commit,omitempty"`
	IsDirty bool      `json:"dirty,omitempty"`
	Time    time.Time `json:"time"`
	Only    string    `json:"only,omitempty"` // the tags of a partial run
}

// Problem is the outcome for something that went wrong outside any scenario.
func Problem(title, detail string) Outcome {
	return Outcome{Key: title, Driver: WholeRun, Failure: &Failure{Message: detail}}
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
		for _, value := range slices.Concat(feature.Table(step.Argument)...) {
			fmt.Fprintln(hash, value)
		}
	}
	return fmt.Sprintf("%s: %s #%x", pickle.Uri, pickle.Name, hash.Sum(nil)[:6])
}
