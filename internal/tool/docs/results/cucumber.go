package results

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
	"dari/internal/tool/docs/book"
)

// The parts that we need of godog's cucumber format.
type (
	reportedFeature struct {
		URI, Name string
		Elements  []reportedScenario
	}
	reportedScenario struct {
		Name  string
		Line  int           // of the row, in an outline
		Tags  []reportedTag // all but those of its rule
		Steps []reportedStep
	}
	reportedTag  struct{ Name string }
	reportedStep struct {
		Keyword, Name string
		DocString     struct{ Value string } `json:"doc_string"`
		Rows          []reportedRow
		Match         struct{ Location string }
		Result        struct {
			Status  string
			Message string `json:"error_message"`
		}
		Embeddings []struct {
			Name string
			Data []byte
		}
	}
	reportedRow struct{ Cells []string }
)

// outcomesOf has no outcome for a scenario that was skipped, or that has no steps.
func outcomesOf(reported []reportedFeature, features book.Book) (outcomes []Outcome) {
	written := newIndex(features)
	var strangers []string
	for _, f := range reported {
		file := written.findFile(f)
		for _, scenario := range f.Elements {
			if c, isKnown := file.findCase(scenario); !isKnown {
				strangers = append(strangers, fmt.Sprintf("%s:%d: %s", f.URI, scenario.Line, scenario.Name))
			} else if scenario.failedStep() >= 0 || !scenario.isSkipped() {
				outcomes = append(outcomes, scenario.outcome(c, features.Code))
			}
		}
	}
	return append(outcomes, reportStrangers(strangers)...)
}

func (s reportedScenario) outcome(c feature.Case, code *book.Code) Outcome {
	outcome := Outcome{Key: Key(c.Pickle), Line: c.Place.Line, Driver: InProcess}
	if c.HasTag("@process") {
		outcome.Driver = Binary
	}
	if at := s.failedStep(); at >= 0 {
		// An undefined or pending step has no message.
		result := s.Steps[at].Result
		message := withoutTrace(cmp.Or(result.Message, "the step is "+cmp.Or(result.Status, "without a result")))
		outcome.Failure = &Failure{Step: at, Message: message, Mismatch: findMismatch(message)}
	}
	for _, step := range s.Steps {
		outcome.Code = append(outcome.Code, code.Find(c.Place.File, step.Match.Location))
		// The player attaches these two. Another project's attachment of the same name is passed over.
		for _, attached := range step.Embeddings {
			var said screen.Transcript
			var mismatch screen.Mismatch
			switch {
			case attached.Name == "transcript" && json.Unmarshal(attached.Data, &said) == nil:
				outcome.Transcript = append(outcome.Transcript, slices.DeleteFunc(said, func(e screen.Entry) bool { return e.Source == "" })...)
			case attached.Name == "mismatch" && json.Unmarshal(attached.Data, &mismatch) == nil && outcome.Failure != nil:
				outcome.Failure.Mismatch = &mismatch
			}
		}
	}
	return outcome
}

// failedStep is the first step that neither passed nor was skipped, or -1. godog gives the error
// of an After hook to the last step that ran.
func (s reportedScenario) failedStep() int {
	return slices.IndexFunc(s.Steps, func(step reportedStep) bool { return step.Result.Status != "passed" && step.Result.Status != "skipped" })
}

func (s reportedScenario) isSkipped() bool {
	return len(s.Steps) == 0 || slices.ContainsFunc(s.Steps, func(step reportedStep) bool { return step.Result.Status == "skipped" })
}
