package site

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"dari/internal/tool/junit"
)

// writeJUnit puts what went wrong first.
func (s *Site) writeJUnit(out io.Writer) error {
	var cases []junit.Case
	for _, problem := range s.Problems {
		note := &junit.Note{Message: problem.Key, Detail: abridge(problem.Failure.Message, s.Book.Lang)}
		cases = append(cases, junit.Case{Class: "kata docs", Name: problem.Key, Failure: note})
	}
	for _, ran := range s.cases {
		c := junit.Case{Class: ran.Scenario.Rule.Label(), Name: ran.Name()}
		if ran.Status != Passed && ran.Status != Failed {
			c.Skipped = &junit.Note{Message: string(ran.Status)}
		}
		if ran.Failure != nil {
			c.Failure = &junit.Note{Message: ran.Where(), Detail: abridge(ran.Failure.Message, s.Book.Lang)}
			c.Output = textOf(ran.Transcript)
		}
		cases = append(cases, c)
	}
	numberNamesakes(cases)
	failed := slices.DeleteFunc(slices.Clone(cases), func(c junit.Case) bool { return c.Failure == nil })
	others := slices.DeleteFunc(cases, func(c junit.Case) bool { return c.Failure != nil })
	return junit.Write(out, "features", slices.Concat(failed, others),
		junit.Property{Name: "commit", Value: s.Stamp.Commit},
		junit.Property{Name: "dirty", Value: strconv.FormatBool(s.Stamp.IsDirty)},
		junit.Property{Name: "time", Value: s.Stamp.Time.UTC().Format(time.RFC3339)},
		junit.Property{Name: "only", Value: s.Stamp.Only})
}

// CI servers merge tests of one name, and so may hide the one that failed.
func numberNamesakes(cases []junit.Case) {
	isTaken, lastNumber := map[string]bool{}, map[string]int{}
	for i, c := range cases {
		for isTaken[cases[i].Name] {
			lastNumber[c.Name] = max(lastNumber[c.Name], 1) + 1
			cases[i].Name = fmt.Sprintf("%s (%d)", c.Name, lastNumber[c.Name])
		}
		isTaken[cases[i].Name] = true
	}
}
