package ladder

import "fmt"

// ValidNumber is a number that has passed its check. No ladder is made from a bare int.
type ValidNumber struct{ value int }

// NotValidNumberError is the kata's NotValidNumberException.
type NotValidNumberError struct{ Value, Min, Max int }

func (e *NotValidNumberError) Error() string {
	return fmt.Sprintf("%d is not from %d to %d", e.Value, e.Min, e.Max)
}

func newValidNumber(value, least, most int) (ValidNumber, error) {
	if value < least || value > most {
		return ValidNumber{}, &NotValidNumberError{value, least, most}
	}
	return ValidNumber{value}, nil
}
