package named

import (
	"errors"
	"fmt"
)

// These are the reasons for refusing names or results. The first four are wrapped in a LabelError.
var (
	ErrTooLong  = errors.New("is too long")
	ErrTwice    = errors.New("appears twice")
	ErrReserved = errors.New("is reserved")
	ErrUnknown  = errors.New("is not playing")

	ErrEmptyName  = errors.New("a name is empty")
	ErrNoCommas   = errors.New("the names have no commas between them")
	ErrCapitalAll = errors.New("the word for everyone has a capital letter")
	ErrAllAlike   = errors.New("all results are the same")
)

// LabelError says which name or result is at fault.
type LabelError struct {
	Label string
	Cause error
}

func (e *LabelError) Error() string { return fmt.Sprintf("%q %v", e.Label, e.Cause) }
func (e *LabelError) Unwrap() error { return e.Cause }

// PlayerCountError is returned when there are too few or too many players.
type PlayerCountError struct{ Players int }

func (e *PlayerCountError) Error() string { return fmt.Sprintf("%d players", e.Players) }

// ResultCountError is returned when the number of results differs from the number of players.
type ResultCountError struct{ Players, Results int }

func (e *ResultCountError) Error() string {
	return fmt.Sprintf("%d results for %d players", e.Results, e.Players)
}
