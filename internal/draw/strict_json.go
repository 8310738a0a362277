package draw

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"dari/internal/label"
)

// Why a record is refused as a whole. It may also be cut short, or in another encoding.
var (
	ErrNotARecord = errors.New("not a record")
	ErrSyntax     = errors.New("not valid JSON")
	ErrTooLarge   = errors.New("a value is over 1 MiB, or nested too deeply")
)

// Why a field is refused, inside a FieldError.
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

// strictJSON reads only what every JSON reader sees alike. encoding/json itself takes the last of
// two keys, and a key in any case.
type strictJSON struct {
	decoder  *json.Decoder
	source   *io.LimitedReader // keeps the decoder from buffering a value without end
	depth    int
	hasBegun bool
}

const mostValueBytes, mostDepth = 1 << 20, 100

func newStrictJSON(in io.Reader) *strictJSON {
	source := &io.LimitedReader{R: in, N: mostValueBytes}
	decoder := json.NewDecoder(source)
	decoder.UseNumber()
	return &strictJSON{decoder: decoder, source: source}
}

func (j *strictJSON) token() (json.Token, error) {
	token, err := j.decoder.Token()
	_, isSyntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case err != nil && j.source.N <= 0, j.depth > mostDepth:
		return nil, ErrTooLarge
	case isSyntax:
		return nil, ErrSyntax
	case errors.Is(err, io.EOF):
		return nil, io.ErrUnexpectedEOF
	case token == json.Delim('{'), token == json.Delim('['):
		j.depth, j.hasBegun = j.depth+1, true
	case token == json.Delim('}'), token == json.Delim(']'):
		j.depth--
	}
	return token, err
}

func (j *strictJSON) expect(delimiter json.Delim) error {
	token, err := j.token()
	return check(err, token == delimiter)
}

// end checks that nothing follows.
func (j *strictJSON) end() error {
	if _, err := j.decoder.Token(); !errors.Is(err, io.EOF) {
		return ErrSyntax
	} else if j.source.N <= 0 {
		return ErrTooLarge
	}
	return nil
}

// object calls read at the value of each known key, and skips the others.
func (j *strictJSON) object(known []string, read func(key string) error) error {
	if err := j.expect('{'); err != nil {
		return err
	}
	return j.members(known, read)
}

func (j *strictJSON) members(known []string, read func(key string) error) error {
	seen := map[string]string{}
	for j.decoder.More() {
		token, err := j.token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		folded := strings.ToLower(strings.ToUpper(key))
		earlier, isSeen := seen[folded]
		switch seen[folded] = key; {
		case isSeen && earlier == key:
			err = ErrRepeated
		case isSeen, key != folded && slices.Contains(known, folded):
			err = ErrOtherCase
		case slices.Contains(known, key):
			err = read(key)
		default:
			_, err = j.skip()
		}
		if err != nil {
			return blame(key, err)
		}
	}
	return j.expect('}')
}

func blame(key string, err error) error {
	if slices.Contains([]error{ErrRepeated, ErrOtherCase, ErrInvalid, ErrTooManyNames}, err) {
		return &FieldError{Key: key, Cause: err}
	}
	return err
}

// list calls read at each entry. Each has the limit of a value to itself.
func (j *strictJSON) list(key string, read func() error) error {
	if err := j.expect('['); err != nil {
		return err
	}
	for entry := 1; j.decoder.More(); entry++ {
		if entry > MaxNames {
			return ErrTooManyNames
		}
		j.source.N = mostValueBytes
		err := blame(key, read())
		if wrong, ok := errors.AsType[*FieldError](err); ok {
			wrong.List, wrong.Entry = key, entry
		}
		if err != nil {
			return err
		}
	}
	return j.expect(']')
}

// skip passes over any value, and returns it if it is a string.
func (j *strictJSON) skip() (string, error) {
	token, err := j.token()
	switch token {
	case json.Delim('{'):
		return "", j.members(nil, nil)
	case json.Delim('['):
		for err == nil && j.decoder.More() {
			_, err = j.skip()
		}
		if err == nil {
			err = j.expect(']')
		}
	}
	text, _ := token.(string)
	return text, err
}

// text takes null for an empty text.
func (j *strictJSON) text(clean func(string) (string, error)) (string, error) {
	token, err := j.token()
	text, isText := token.(string)
	text, cleanErr := clean(text)
	if errors.Is(cleanErr, label.ErrEncoding) {
		return "", cleanErr
	}
	return text, check(err, cleanErr == nil && (isText || token == nil))
}

// number takes null for 0.
func (j *strictJSON) number() (int, error) {
	token, err := j.token()
	digits, _ := token.(json.Number)
	number, parseErr := strconv.Atoi(string(digits))
	return number, check(err, parseErr == nil || token == nil)
}

// findNumberFurtherOn looks for a key of the outermost object, from wherever the reading stopped.
func (j *strictJSON) findNumberFurtherOn(key string) int {
	j.source.N = 64 * mostValueBytes
	for j.depth > 0 {
		if token, err := j.token(); err != nil {
			break
		} else if token == key && j.depth == 1 {
			number, _ := j.number()
			return number
		}
	}
	return 0
}
