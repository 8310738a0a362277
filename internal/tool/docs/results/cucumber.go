package results

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"

	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
	"dari/internal/harness/vocabulary"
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
		Embeddings    []struct{ Name, Data string }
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
	if slices.ContainsFunc(features.Features(), features.IsUnreadable) {
		return outcomes // the strangers are that file's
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
		outcome.Failure = s.Steps[at].failure(at, c, features.Lang)
	}
	for _, step := range s.Steps {
		outcome.Code = append(outcome.Code, features.Code.Find(c.Place.File, step.Match.Location))
		for _, attached := range step.Embeddings {
			outcome.take(attached.Name, attached.Data)
		}
	}
	return outcome
}

func (step reportedStep) failure(at int, c feature.Case, lang phrase.Lang) *Failure {
	failure := &Failure{Step: at, Message: screen.WithoutTrace(step.Result.Message)}
	if step.Result.Status == "undefined" {
		failure.Message = lang.Say("이 줄에 맞는 스텝이 없습니다. 오타를 고치거나, 이 스텝을 정의하세요.",
			"No step matches this line. Mend its typo, or define the step.")
		if slices.ContainsFunc(c.Steps, func(other feature.Step) bool { return vocabulary.IsKnown(other.Text) }) {
			failure.Message += lang.Say("\n가장 비슷한 스텝: %s", "\nThe nearest known step is: %s", vocabulary.Nearest(step.Name))
		}
	} else if failure.Message == "" { // a pending step has none
		failure.Message = lang.Say("스텝의 상태: %s", "the step is %s",
			cmp.Or(step.Result.Status, lang.Say("결과 없음", "without a result")))
	}
	return failure
}

// take reads what the player attaches. Another project's attachment of the same name is passed over.
func (o *Outcome) take(name, encoded string) {
	data, _ := base64.StdEncoding.DecodeString(encoded) // cucumber-js leaves a text as it is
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
