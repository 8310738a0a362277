package ladder

import "fmt"

// The limits of a ladder are inclusive.
const (
	MinPoles  = 2
	MaxPoles  = 1_000
	MinHeight = 1
	MaxHeight = 10_000
)

// ValidNumber is a number that has passed its check. It counts up from the least that the check
// allows, so even its zero value is valid.
type ValidNumber struct{ aboveLeast int }

// Poles is a valid number of poles.
type Poles struct{ poles ValidNumber }

// Count is that number.
func (p Poles) Count() int { return MinPoles + p.poles.aboveLeast }

// Height is a valid number of rows.
type Height struct{ rows ValidNumber }

// Count is that number.
func (h Height) Count() int { return MinHeight + h.rows.aboveLeast }

// NotValidNumberError is the kata's NotValidNumberException.
type NotValidNumberError struct{ Value, Min, Max int }

func (e *NotValidNumberError) Error() string {
	return fmt.Sprintf("%d is not from %d to %d", e.Value, e.Min, e.Max)
}

func newValidNumber(value, least, most int) (ValidNumber, error) {
	if value < least || value > most {
		return ValidNumber{}, &NotValidNumberError{value, least, most}
	}
	return ValidNumber{aboveLeast: value - least}, nil
}
