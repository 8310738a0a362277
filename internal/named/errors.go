package named

import (
	"errors"
	"fmt"
)

// Why names or results are refused. The first four come inside a LabelError.
var (
	ErrTooLong  = errors.New("is too long")
	ErrTwice    = errors.New("stands twice")
	ErrReserved = errors.New("is reserved")
	ErrUnknown  = errors.New("is not playing")

	ErrEmptyName = errors.New("a name is empty")
	ErrAllAlike  = errors.New("all results are the same")
)

// LabelError says which name or result is at fault.
type LabelError struct {
	Label string
	Cause error
}

func (e *LabelError) Error() string { return fmt.Sprintf("%q %v", e.Label, e.Cause) }
func (e *LabelError) Unwrap() error { return e.Cause }

// PlayerCountError is for too few or too many players.
type PlayerCountError struct{ Players int }

func (e *PlayerCountError) Error() string { return fmt.Sprintf("%d players", e.Players) }

// ResultCountError is for results that do not match the players one to one.
type ResultCountError struct{ Players, Results int }

func (e *ResultCountError) Error() string {
	return fmt.Sprintf("%d results for %d players", e.Results, e.Players)
}
