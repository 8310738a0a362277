package results

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
	"dari/internal/tool/docs/book"
)

// Read reads the results of a book's scenarios from a file. One that does not hold results is an error.
func Read(path string, features book.Book) ([]Outcome, error) {
	text, written, err := readText(path)
	if err != nil {
		return nil, err
	}
	outcomes, err := Parse(text, features)
	if err != nil {
		return nil, fmt.Errorf("%s is not the suite's results: %w", path, err)
	}
	return stamped(outcomes, written), nil
}

// ReadRun is Read for a run that may have gone wrong in any way. A file that is empty, cut short or
// about other scenarios is then a problem of the run. The log, if one is named, is what the tests printed.
func ReadRun(path, logPath string, features book.Book) ([]Outcome, error) {
	text, written, err := readText(path)
	if err != nil {
		return nil, err
	}
	var log []byte
	if logPath != "" {
		log, _, err = readText(logPath)
		if err != nil {
			return nil, err
		}
	}
	recorded, reported, err := decode(text)
	hasSteps := func(c feature.Case) bool { return !c.HasNoExample() }
	hasNothingToRun := !slices.ContainsFunc(feature.Cases(features.Features()), hasSteps)
	if err == nil && len(recorded)+len(reported) == 0 && !hasNothingToRun {
		err = io.EOF
	}
	switch cause, isInLog := causeIn(withoutRoot(log), compileError, placedCause); {
	case errors.Is(err, io.EOF) && len(features.Problems) > 0:
		return nil, nil // the mistake in the features is why nothing ran
	case err != nil && isInLog:
		return stamped([]Outcome{cause}, written), nil
	case err != nil:
		return stamped([]Outcome{explain(err, filepath.Base(path), withoutRoot(log), features.Lang)}, written), nil
	}
	outcomes := slices.Concat(recorded, findStrangers(recorded, features), outcomesOf(reported, features))
	return stamped(append(outcomes, brokenBeside(outcomes, withoutRoot(log), features.Lang)...), written), nil
}

func explain(err error, file, log string, lang phrase.Lang) Outcome {
	switch {
	case errors.Is(err, errBehave):
		return Problem(
			lang.Say("%s은(는) behave의 리포트입니다", "%s is a report of behave", file),
			lang.Say("kata docs는 godog과 Cucumber의 JSON 리포트만 읽습니다.",
				"kata docs reads only the JSON reports of godog and Cucumber."))
	case errors.Is(err, errMessages):
		return Problem(
			lang.Say("%s은(는) Cucumber의 message(NDJSON) 형식입니다", "%s is in Cucumber's message format (NDJSON)", file),
			lang.Say("json 형식으로 다시 만드세요: --format json:FILE", "Write it in the format json instead: --format json:FILE"))
	case errors.Is(err, io.EOF):
		return Problem(
			lang.Say("%s에 기록된 시나리오가 없습니다", "No scenario was recorded in %s", file),
			cmp.Or(log, lang.Say(
				"테스트가 리포트를 쓰지 못했습니다. 테스트의 출력을 --log로 넘기면 원인이 여기에 나옵니다.",
				"The tests wrote no report. Pass their output as --log, and the cause is shown here.")))
	case errors.Is(err, io.ErrUnexpectedEOF):
		return Problem(
			lang.Say("%s이(가) 중간에 끊겼습니다", "%s is cut short", file),
			cmp.Or(log, lang.Say("리포트를 쓰는 도중에 테스트가 멈췄습니다. 다시 실행해 주세요.",
				"The tests stopped while they were writing their report. Run them again.")))
	}
	return Problem(
		lang.Say("%s은(는) godog의 cucumber 리포트가 아닙니다", "%s is not godog's cucumber report", file),
		lang.Say("%v\n출력 형식을 cucumber:FILE로 지정해 만드세요.",
			"%v\nWrite one with the format cucumber:FILE.", err))
}

// A site is published, so the paths of a stack trace lose the working directory.
func withoutRoot(log []byte) string {
	text := strings.Trim(string(log), "\r\n")
	if root, err := os.Getwd(); err == nil && root != filepath.Dir(root) {
		return strings.ReplaceAll(text, filepath.ToSlash(root)+"/", "")
	}
	return text
}

func readText(path string) (text []byte, written time.Time, err error) {
	saved, err := os.ReadFile(path)
	if err != nil {
		return nil, written, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, written, err
	}
	text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), saved)
	return text, info.ModTime(), err
}

// stamped gives the file's time to outcomes that have none, as in a cucumber report.
func stamped(outcomes []Outcome, written time.Time) []Outcome {
	for i := range outcomes {
		if outcomes[i].Stamp.Time.IsZero() {
			outcomes[i].Stamp.Time = written
		}
	}
	return outcomes
}

// findStrangers reports the outcomes of results.json that are about no scenario of the book.
func findStrangers(outcomes []Outcome, features book.Book) []Outcome {
	if len(outcomes) == 0 {
		return nil
	}
	isKnown := map[string]bool{}
	for _, rule := range features.Rules() {
		for _, c := range rule.Cases() {
			isKnown[Key(c.Pickle)] = true
		}
	}
	var strangers []string
	for _, outcome := range outcomes {
		if outcome.Driver != WholeRun && !isKnown[outcome.Key] {
			strangers = append(strangers, outcome.Key)
		}
	}
	return reportStrangers(strangers, features.Lang)
}

func reportStrangers(names []string, lang phrase.Lang) []Outcome {
	if len(names) == 0 {
		return nil
	}
	title := lang.Say("다른 피처 파일의 결과이거나, 실행한 뒤에 피처 파일이 바뀌었습니다",
		"The results are from other features, or the features were edited after the run")
	advice := lang.Say("테스트를 다시 실행하세요. 다음 시나리오가 실행했을 때의 모습으로는 피처 파일에 없습니다.",
		"Run the tests again. The features do not have these scenarios as they ran:")
	return []Outcome{Problem(title, advice+"\n"+strings.Join(names, "\n"))}
}
