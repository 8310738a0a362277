package draw

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"dari/internal/text/label"
)

// These are the reasons for refusing a whole record. It may also be truncated, or in another encoding.
var (
	ErrNotARecord = errors.New("not a record")
	ErrSyntax     = errors.New("not valid JSON")
	ErrTooLarge   = errors.New("a value is over 1 MiB")
)

// These are the reasons for refusing a field. Each is wrapped in a FieldError.
var (
	ErrMissing   = errors.New("missing")
	ErrRepeated  = errors.New("stands twice")
	ErrOtherCase = errors.New("in another case")
	ErrInvalid   = errors.New("invalid")
)

// FieldError says which field of a record is at fault, and in which entry of a list if it is in one.
type FieldError struct {
	List  string
	Entry int // from 1
	Key   string
	Cause error
}

func (e *FieldError) Error() string {
	return fmt.Sprintf("%s[%d] %q: %v", e.List, e.Entry, e.Key, e.Cause)
}

// strictJSON accepts only what every JSON reader interprets in the same way. encoding/json would take the
// last of two duplicate keys, which jsontext refuses, and would ignore the case of a key.
type strictJSON struct {
	*jsontext.Decoder
	source *io.LimitedReader // keeps the decoder from buffering a value without end
}

const mostValueBytes = 1 << 20

func newStrictJSON(in io.Reader) strictJSON {
	source := &io.LimitedReader{R: in, N: mostValueBytes}
	return strictJSON{jsontext.NewDecoder(source, jsontext.AllowInvalidUTF8(true)), source} // package label refuses invalid UTF-8 later
}

func (j strictJSON) expect(kind jsontext.Kind) error {
	token, err := j.ReadToken()
	return check(err, token.Kind() == kind)
}

// object calls read at the value of each known key, and skips the others.
func (j strictJSON) object(known []string, read func(key string) error) error {
	err := j.expect('{')
	for err == nil && j.PeekKind() != '}' {
		token, keyErr := j.ReadToken()
		switch key := token.String(); {
		case keyErr != nil:
			return keyErr
		case slices.Contains(known, key):
			err = read(key)
		case slices.ContainsFunc(known, func(other string) bool { return strings.EqualFold(key, other) }):
			return ErrOtherCase
		default:
			err = j.SkipValue()
		}
	}
	if err != nil {
		return err
	}
	return j.expect('}')
}

// list calls read at each entry. The size limit applies to each entry separately.
func (j strictJSON) list(read func() error) error {
	err := j.expect('[')
	for entry := 1; err == nil && j.PeekKind() != ']'; entry++ {
		j.source.N = mostValueBytes
		if err = read(); err == nil && entry > MaxNames {
			return ErrTooManyNames
		}
	}
	if err != nil {
		return err
	}
	return j.expect(']')
}

// text reads null as an empty text.
func (j strictJSON) text(clean func(string) (string, error)) (string, error) {
	token, err := j.ReadToken()
	if token.Kind() != '"' {
		return "", check(err, token.Kind() == 'n')
	}
	text, err := clean(token.String())
	if err != nil && !errors.Is(err, label.ErrEncoding) {
		return "", ErrInvalid
	}
	return text, err
}

// number reads null as 0.
func (j strictJSON) number() (int, error) {
	value, err := j.ReadValue()
	number, parseErr := strconv.Atoi(string(value))
	return number, check(err, parseErr == nil || value.Kind() == 'n')
}

// explain turns the error that stopped the reading into one of this package, with its place.
func (j strictJSON) explain(err error) error {
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		if j.source.N <= 0 {
			return ErrTooLarge
		}
		return io.ErrUnexpectedEOF
	case isSyntax && errors.Is(err, jsontext.ErrDuplicateName):
		return fieldAt(syntax.JSONPointer, ErrRepeated)
	case j.StackPointer() == "" && errors.Is(err, ErrInvalid), isSyntax && j.InputOffset() == 0:
		return ErrNotARecord
	case isSyntax:
		return ErrSyntax
	case slices.Contains([]error{ErrOtherCase, ErrInvalid, ErrTooManyNames}, err):
		return fieldAt(j.StackPointer(), err)
	}
	return err
}

func fieldAt(place jsontext.Pointer, cause error) *FieldError {
	field := &FieldError{Cause: cause}
	for step := range place.Tokens() {
		if index, err := strconv.Atoi(step); err == nil && field.Key != "" {
			field.List, field.Entry = field.Key, index+1
		} else {
			field.Key = step
		}
	}
	return field
}

// findNumberFurtherOn looks for a key of the outermost object, from wherever the reading stopped.
func (j strictJSON) findNumberFurtherOn(key string) int {
	j.source.N = 64 * mostValueBytes
	for j.StackDepth() > 0 {
		if token, err := j.ReadToken(); err != nil {
			break
		} else if j.StackDepth() == 1 && token.String() == key && j.StackPointer().LastToken() == key {
			number, _ := j.number()
			return number
		}
	}
	return 0
}
