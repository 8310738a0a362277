package results

import (
	"bytes"
	"encoding/json"
	"regexp"

	"dari/internal/tool/docs/book"
)

// Parse reads results in either format.
func Parse(text []byte, features book.Book) ([]Outcome, error) {
	recorded, reported, err := decode(text)
	return append(recorded, outcomesOf(reported, features)...), err
}

// decode reads a list: of outcomes in results.json, and of features in a cucumber report. The
// reports of several suites may follow each other.
func decode(text []byte) (recorded []Outcome, reported []reportedFeature, err error) {
	if bytes.HasPrefix(text, []byte(`{"meta":`)) {
		return nil, nil, errMessages
	}
	for {
		decoder := json.NewDecoder(bytes.NewReader(text))
		var entries []struct {
			Outcome
			reportedFeature
		}
		err := decoder.Decode(&entries) // a value of the wrong type leaves the others filled in
		for _, entry := range entries {
			if entry.Location != "" && entry.URI == "" {
				return nil, nil, errBehave
			}
			if entry.URI != "" {
				reported = append(reported, entry.reportedFeature)
			} else {
				recorded = append(recorded, entry.Outcome)
			}
		}
		if err != nil {
			return nil, nil, err
		}
		text = nextReport(text[decoder.InputOffset():])
		if len(recorded) > 0 || len(text) == 0 {
			return recorded, reported, nil
		}
	}
}

var reportStart = regexp.MustCompile(`(?m)^\s*\[\s*(?:\{|\z)`)

// nextReport skips what go test prints after a report, such as PASS.
func nextReport(text []byte) []byte {
	if at := reportStart.FindIndex(text); at != nil {
		return text[at[0]:]
	}
	return nil
}
