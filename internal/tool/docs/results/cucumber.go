package results

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
	"dari/internal/tool/docs/book"
)

// The parts that we need of godog's cucumber format.
type (
	reportedFeature struct {
		URI, Name string
		Elements  []reportedScenario
		Location  string // only behave writes it
	}
	reportedScenario struct {
		Name  string
		Line  int           // of the row, in an outline
		Tags  []reportedTag // godog leaves out those of its rule
		Steps []reportedStep
		foreignScenario
	}
	reportedTag  struct{ Name string }
	reportedStep struct {
		Keyword, Name string
		DocString     struct{ Value string } `json:"doc_string"`
		Rows          []reportedRow
		Match         struct{ Location string }
		Result        reportedResult
		Embeddings    []struct {
			Name string
			Data []byte
		}
		foreignStep
	}
	reportedResult struct {
		Status  string
		Message string `json:"error_message"`
	}
	reportedRow struct{ Cells []string }
)

// outcomesOf has no outcome for a scenario that was skipped, or that has no steps.
func outcomesOf(reported []reportedFeature, features book.Book) (outcomes []Outcome) {
	written := newIndex(features)
	var strangers []string
	for _, f := range reported {
		file := written.findFile(f)
		for _, scenario := range asGodogReports(f.Elements) {
			if c, isKnown := file.findCase(scenario); !isKnown {
				strangers = append(strangers, fmt.Sprintf("%s:%d: %s", f.URI, scenario.Line, scenario.Name))
			} else if scenario.failedStep() >= 0 || !scenario.isSkipped() {
				outcomes = append(outcomes, scenario.outcome(c, features))
			}
		}
	}
	return append(outcomes, reportStrangers(strangers, features.Lang)...)
}

func (s reportedScenario) outcome(c feature.Case, features book.Book) Outcome {
	outcome := Outcome{Key: Key(c.Pickle), Line: c.Place.Line}
	if c.HasTag(features.ProcessTag) {
		outcome.Driver = Binary
	} else if features.ProcessTag != "" {
		outcome.Driver = InProcess
	}
	if at := s.failedStep(); at >= 0 {
		outcome.Failure = s.Steps[at].failure(at, features.Lang)
	}
	for _, step := range s.Steps {
		outcome.Code = append(outcome.Code, features.Code.Find(c.Place.File, step.Match.Location))
		for _, attached := range step.Embeddings {
			outcome.take(attached.Name, attached.Data)
		}
	}
	return outcome
}

func (step reportedStep) failure(at int, lang phrase.Lang) *Failure {
	failure := &Failure{Step: at, Message: screen.WithoutTrace(step.Result.Message)}
	if failure.Message == "" { // an undefined or pending step has none
		failure.Message = lang.Say("스텝의 상태: %s", "the step is %s",
			cmp.Or(step.Result.Status, lang.Say("결과 없음", "without a result")))
	}
	return failure
}

// take reads what the player attaches. Another project's attachment of the same name is passed over.
func (o *Outcome) take(name string, data []byte) {
	var said screen.Transcript
	var mismatch screen.Mismatch
	var missing screen.Missing
	switch {
	case name == "transcript" && json.Unmarshal(data, &said) == nil:
		isForeign := func(e screen.Entry) bool { return e.Source == "" }
		o.Transcript = append(o.Transcript, slices.DeleteFunc(said, isForeign)...)
	case o.Failure == nil:
	case name == "mismatch" && json.Unmarshal(data, &mismatch) == nil:
		o.Failure.Mismatch = &mismatch
	case name == "missing" && json.Unmarshal(data, &missing) == nil:
		o.Failure.Missing = &missing
	}
}

// failedStep is the first step that neither passed nor was skipped, or -1. godog gives the error
// of an After hook to the last step that ran.
func (s reportedScenario) failedStep() int {
	return slices.IndexFunc(s.Steps, reportedStep.hasFailed)
}

func (s reportedScenario) isSkipped() bool {
	return len(s.Steps) == 0 || slices.ContainsFunc(s.Steps, reportedStep.isSkipped)
}

func (step reportedStep) hasFailed() bool { return step.Result.Status != "passed" && !step.isSkipped() }

func (step reportedStep) isSkipped() bool { return step.Result.Status == "skipped" }
