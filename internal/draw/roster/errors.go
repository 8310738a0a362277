package roster

import (
	"errors"
	"fmt"
)

// These are the reasons for refusing a whole file.
var (
	ErrTooLarge = errors.New("too large")
	ErrDocument = errors.New("a formatted document, not text")
	ErrNoSheets = errors.New("a sheet was chosen in what is no workbook")
	ErrNotText  = errors.New("NUL bytes: binary, or UTF-16 without a mark")
)

// These are the reasons for refusing a line. Each is wrapped in a LineError.
var (
	ErrEncoding     = errors.New("in no known encoding")
	ErrQuote        = errors.New("a quote is not closed")
	ErrWideRow      = errors.New("more cells than the header has")
	ErrStrayHeading = errors.New("a heading stands under names")
	ErrLoneHeader   = errors.New("a heading has nothing under it")
	ErrSecondHeader = errors.New("another header has the names in another column")
	ErrSecondTable  = errors.New("a second table begins, with other columns")
	ErrDrawnTable   = errors.New("columns are laid out with spaces or bars")
	ErrLongRow      = errors.New("a row is too long")
)

// ErrErrorValue is for a name such as #N/A, inside a NameError.
var ErrErrorValue = errors.New("a spreadsheet's error value")

// LineError says which line is at fault.
type LineError struct {
	Line  int
	Cause error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }
func (e *LineError) Unwrap() error { return e.Cause }

// NameError says which name is at fault.
type NameError struct {
	Place
	Typed string
	Cause error
}

func (e *NameError) Error() string { return fmt.Sprintf("name %d: %v", e.Number, e.Cause) }
func (e *NameError) Unwrap() error { return e.Cause }

// ColumnError is for a table in which the names could not be found.
type ColumnError struct {
	Columns []string // the cells of what looks like the header
	Wanted  string   // the column that was asked for, if any
	Matches int      // none, or too many
}

func (e *ColumnError) Error() string {
	return fmt.Sprintf("%d of the columns %q match %q", e.Matches, e.Columns, e.Wanted)
}
