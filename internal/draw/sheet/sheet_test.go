package sheet

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/draw"
	"dari/internal/draw/roster"
	"dari/internal/draw/workbook"
	"dari/internal/text/label"
)

func TestAHeadingStaysTextInTheCommandThatIsOffered(t *testing.T) {
	for text, want := range map[string]string{"Ism": "Ism", "a b": "'a b'", "$(it's)": `'$(it'\''s)'`} {
		assert.Equal(t, want, shellWord(text))
	}
}

func TestAColumnWhoseFormatCannotBeReadIsListedByItsStoredValue(t *testing.T) {
	cause := ListCause(&roster.ColumnError{Columns: []string{"36526 #FORMAT?", "a"}}, "list.xlsx")
	assert.Contains(t, cause.En, "Columns: 1 '36526', 2 'a'.")
}

func TestEachFaultOfAListHasItsOwnWordsInBothLanguages(t *testing.T) {
	seen := map[string]bool{}
	for _, err := range []error{
		roster.ErrTooLarge, roster.ErrDocument, roster.ErrNoSheets, roster.ErrNotText, draw.ErrTooManyNames,
		&roster.LineError{Cause: roster.ErrEncoding}, &roster.LineError{Cause: roster.ErrQuote},
		&roster.LineError{Cause: roster.ErrWideRow}, &roster.LineError{Cause: roster.ErrLongRow},
		&roster.LineError{Cause: roster.ErrStrayHeading}, &roster.LineError{Cause: roster.ErrLoneHeader},
		&roster.LineError{Cause: roster.ErrSecondHeader}, &roster.LineError{Cause: roster.ErrDrawnTable},
		&roster.NameError{Cause: draw.ErrTooLong}, &roster.NameError{Cause: label.ErrEncoding},
		workbook.ErrOther, workbook.ErrLocked, workbook.ErrBroken, workbook.ErrTooLarge, &workbook.SheetError{}, &workbook.SheetError{Wanted: "x"},
		&roster.NameError{Typed: "#N/A", Cause: roster.ErrErrorValue}, &roster.NameError{Typed: "####", Cause: roster.ErrErrorValue},
		&roster.ColumnError{}, &roster.ColumnError{Matches: 2}, &roster.ColumnError{Wanted: "x"},
	} {
		cause := ListCause(err, "list.txt")
		for _, words := range []string{cause.Ko, cause.En} {
			assert.False(t, seen[words] || strings.Contains(words, "%!") || strings.Contains(words, "list.txt") || strings.HasSuffix(words, " "), words)
			seen[words] = true
		}
	}
}
