package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dari/internal/livingdoc/results"
	"dari/internal/livingdoc/spec"
	"dari/internal/screen"
)

// The parts that we need of godog's cucumber format.
type (
	reportedFeature struct {
		URI      string
		Elements []reportedScenario
	}
	reportedScenario struct {
		Line  int64 // of the row, in an outline
		Steps []reportedStep
	}
	reportedStep struct {
		Match  struct{ Location string }
		Result struct {
			Status  string
			Message string `json:"error_message"`
		}
		Embeddings []struct {
			Name string
			Data []byte
		}
	}
)

// readReport turns the report of one folder into outcomes. The steps' code is looked up in tree.
func readReport(report []byte, game spec.Game, tree fs.FS) ([]results.Outcome, error) {
	var reported []reportedFeature
	if err := json.Unmarshal(report, &reported); err != nil {
		return nil, err
	}
	cases := map[string]spec.Case{}
	for rule := range (spec.Book{game}).Rules() {
		for _, c := range rule.Cases() {
			cases[fmt.Sprintf("features/%s:%d", c.Pickle.Uri, c.Line)] = c
		}
	}
	var outcomes []results.Outcome
	for _, feature := range reported {
		for _, scenario := range feature.Elements {
			place := fmt.Sprintf("%s:%d", feature.URI, scenario.Line)
			c, isKnown := cases[place]
			if !isKnown {
				outcomes = append(outcomes, results.Problem("A scenario ran that no rule shows", place))
				continue
			}
			outcome := results.Outcome{Key: c.Key, Driver: results.InProcess, Failure: scenario.failure()}
			if outcome.Failure == nil && scenario.isSkipped() {
				continue
			}
			if c.HasTag("@process") {
				outcome.Driver = results.Binary
			}
			for _, step := range scenario.Steps {
				outcome.Code = append(outcome.Code, findCode(tree, game.Folder, step.Match.Location))
				said, err := step.transcript()
				if err != nil {
					return nil, err
				}
				outcome.Transcript = append(outcome.Transcript, said...)
			}
			outcomes = append(outcomes, outcome)
		}
	}
	return outcomes, nil
}

// failure is the first step that did not pass, unless it was skipped. An undefined or pending step
// has no message, and an After hook's error is given to the last step that ran.
func (s reportedScenario) failure() *results.Failure {
	for i, step := range s.Steps {
		if status := step.Result.Status; status != "passed" && status != "skipped" {
			message := withoutTrace(cmp.Or(step.Result.Message, "the step is "+status))
			return &results.Failure{Step: i, Message: message, Mismatch: findMismatch(message)}
		}
	}
	return nil
}

func (s reportedScenario) isSkipped() bool {
	return len(s.Steps) == 0 || slices.ContainsFunc(s.Steps, func(step reportedStep) bool { return step.Result.Status == "skipped" })
}

func (s reportedStep) transcript() (whole screen.Transcript, err error) {
	for _, attached := range s.Embeddings {
		if attached.Name == "transcript" {
			var said screen.Transcript
			err = cmp.Or(err, json.Unmarshal(attached.Data, &said))
			whole = append(whole, said...)
		}
	}
	return whole, err
}

// testify prints a column of labels beside its message, and paths of the machine that it ran on.
var (
	trace      = regexp.MustCompile(`(?m)^\t(?:Error Trace|Test): *\t.*\n?(?:\t +\t.*\n)*`)
	labels     = regexp.MustCompile(`(?m)^\t(?:Error:|Messages:)? +\t`)
	comparison = regexp.MustCompile(`(?m)^expected: (.*)\nactual  : (.*)$`)
)

func withoutTrace(message string) string {
	return strings.TrimSpace(labels.ReplaceAllString(trace.ReplaceAllString(message, ""), ""))
}

func findMismatch(message string) *results.Mismatch {
	sides := comparison.FindStringSubmatch(message)
	if sides == nil {
		return nil
	}
	for i, side := range sides {
		if text, err := strconv.Unquote(side); err == nil {
			sides[i] = text
		}
	}
	return &results.Mismatch{Expected: sides[1], Actual: sides[2]}
}
