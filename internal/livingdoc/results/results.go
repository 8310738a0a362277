// Package results is the format of results.json: what one run of the scenarios recorded.
package results

import (
	"encoding/json"
	"fmt"
	"os"
	"time"

	"dari/internal/screen"
)

// Outcome is what happened to one scenario, or to one row of its examples.
type Outcome struct {
	Key        string            `json:"key"` // see spec.Key
	Driver     Driver            `json:"driver"`
	Failure    *Failure          `json:"failure,omitempty"`
	Transcript screen.Transcript `json:"transcript,omitempty"`
	Code       []string          `json:"code,omitempty"` // FILE:LINE for each step, or "" if it has none
	Stamp      Stamp             `json:"stamp,omitzero"` // on every outcome, since the file is a bare list
}

// Driver says what a scenario ran against.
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
	Step     int       `json:"step"` // from 0, background steps included
	Message  string    `json:"message"`
	Mismatch *Mismatch `json:"mismatch,omitempty"`
}

// Mismatch is the two sides of a comparison that failed.
type Mismatch struct {
	Expected string `json:"expected"`
	Actual   string `json:"actual"`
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

// Read reads a results file.
func Read(path string) (outcomes []Outcome, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if err := json.NewDecoder(file).Decode(&outcomes); err != nil {
		return nil, fmt.Errorf("%s is not the suite's results: %w", path, err)
	}
	return outcomes, nil
}
