// Package words puts the checker's sentences into the reader's language.
package words

import (
	"cmp"
	"fmt"
)

// Lang translates English formats. Its zero value is English.
type Lang map[string]string

// Say is fmt.Sprintf in the language.
func (l Lang) Say(english string, args ...any) string {
	return fmt.Sprintf(cmp.Or(l[english], english), args...)
}

// Code is the language's name in --lang.
func (l Lang) Code() string {
	if l == nil {
		return "en"
	}
	return "ko"
}
