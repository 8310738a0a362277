package sheet

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/draw"
	"dari/internal/draw/roster"
	"dari/internal/label"
)

func TestNoCellCanRunAsAFormula(t *testing.T) {
	for cell, want := range map[string]string{
		"=1+1": "'=1+1", "+82": "'+82", "-1": "'-1", "@a": "'@a", "＝1": "'＝1", "a;=1": "a;'=1", `a; "=1`: `a;' "=1`, "1+1": "1+1", "a;b-c": "a;b-c",
	} {
		assert.Equal(t, want, defuse(cell))
	}
}

func TestEachFaultOfAListHasItsOwnWordsInBothLanguages(t *testing.T) {
	seen := map[string]bool{}
	for _, err := range []error{
		roster.ErrTooLarge, roster.ErrWorkbook, roster.ErrNotText, draw.ErrTooManyNames,
		&roster.LineError{Cause: roster.ErrEncoding}, &roster.LineError{Cause: roster.ErrQuote},
		&roster.LineError{Cause: roster.ErrWideRow}, &roster.LineError{Cause: roster.ErrLongRow},
		&roster.LineError{Cause: roster.ErrStrayHeading}, &roster.LineError{Cause: roster.ErrLoneHeader},
		&roster.LineError{Cause: roster.ErrSecondHeader}, &roster.LineError{Cause: roster.ErrDrawnTable},
		&roster.NameError{Cause: draw.ErrTooLong}, &roster.NameError{Cause: label.ErrEncoding},
		&roster.ColumnError{}, &roster.ColumnError{Matches: 2}, &roster.ColumnError{Wanted: "x"},
	} {
		cause := ListCause(err, "list.txt")
		for _, words := range []string{cause.Ko, cause.En} {
			assert.False(t, seen[words] || strings.Contains(words, "%!") || strings.Contains(words, "list.txt") || strings.HasSuffix(words, " "), words)
			seen[words] = true
		}
	}
}
