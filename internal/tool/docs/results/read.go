package results

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"dari/internal/tool/docs/book"
)

// Read reads the results of a book's scenarios from a file.
//
// For anybody's features, a file that is empty, cut short or about other scenarios is a problem of
// the run. That gives a red site, where an error would leave an earlier green one in place.
// dari's own make docs turns its site red by itself, and there such a file is an error.
func Read(path string, features book.Book) ([]Outcome, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	outcomes, err := Parse(file, features)
	switch {
	case err != nil && (features.IsDari || info.IsDir()):
		return nil, fmt.Errorf("%s is not the suite's results: %w", path, err)
	case errors.Is(err, io.EOF), errors.Is(err, errNoScenario):
		outcomes = []Outcome{Problem("No scenario was recorded in "+info.Name(),
			"The tests did not compile, stopped before they wrote their report, or chose no scenario. Their own output tells which.")}
	case errors.Is(err, io.ErrUnexpectedEOF):
		outcomes = []Outcome{Problem(info.Name()+" is cut short", "The tests stopped while they were writing their report. Run them again.")}
	case err != nil:
		outcomes = []Outcome{Problem(info.Name()+" is not godog's cucumber report", err.Error()+"\nWrite one with the format cucumber:FILE.")}
	}
	for i := range outcomes {
		if outcomes[i].Stamp.Time.IsZero() && (outcomes[i].Line > 0 || !features.IsDari) {
			outcomes[i].Stamp.Time = info.ModTime() // a cucumber report does not say when it was made
		}
	}
	return outcomes, nil
}

var errNoScenario = errors.New("it holds no scenario")

// Parse reads either format. Each is a list: of outcomes in results.json, and of features in a
// cucumber report. The reports of several suites may follow each other.
func Parse(saved io.Reader, features book.Book) (outcomes []Outcome, err error) {
	var reported []reportedFeature
	text, err := io.ReadAll(transform.NewReader(saved, unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, err
	}
	for hasMore := true; hasMore; hasMore = len(outcomes) == 0 && len(text) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(text))
		var entries []struct {
			Outcome
			reportedFeature
		}
		if err := decoder.Decode(&entries); err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if entry.URI != "" {
				reported = append(reported, entry.reportedFeature)
			} else {
				outcomes = append(outcomes, entry.Outcome)
			}
		}
		text = nextReport(text[decoder.InputOffset():])
	}
	if !features.IsDari {
		if len(outcomes) == 0 && len(reported) == 0 {
			return nil, errNoScenario
		}
		outcomes = append(outcomes, findStrangers(outcomes, features)...)
	}
	return append(outcomes, outcomesOf(reported, features)...), nil
}

var reportStart = regexp.MustCompile(`(?m)^\s*\[\s*(?:\{|\z)`)

// nextReport skips what go test prints after a report, such as PASS.
func nextReport(text []byte) []byte {
	if at := reportStart.FindIndex(text); at != nil {
		return text[at[0]:]
	}
	return nil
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
	return reportStrangers(strangers)
}

func reportStrangers(names []string) []Outcome {
	if len(names) == 0 {
		return nil
	}
	return []Outcome{Problem("The results are from other features, or the features were edited after the run",
		"Run the tests again. The features do not have these scenarios as they ran:\n"+strings.Join(names, "\n"))}
}
