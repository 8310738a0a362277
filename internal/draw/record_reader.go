package draw

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// record is a draw as it is stored. Unlike encoding/json, this library refuses a key that appears
// twice and minds a key's case, so a record that passes means the same to every reader.
type record struct {
	Version     int                `json:"version"`
	Seed        string             `json:"seed"`
	LeftOut     int                `json:"left_out"`
	Title       jsontext.Value     `json:"title"` // the first release ignored it, so any value passes
	Names       []string           `json:"names"`
	Results     []storedShare      `json:"results"`
	Assignments []storedAssignment `json:"assignments"`
	Others      map[string]ignored `json:",inline"`
}

type storedShare struct {
	Share
	Others map[string]ignored `json:",inline"`
}

type storedAssignment struct {
	Assignment
	Others map[string]ignored `json:",inline"`
}

var (
	requiredKeys = []string{"version", "seed", "names", "results", "assignments"}
	keysByList   = map[string][]string{
		"":            append(requiredKeys, "left_out", "title"),
		"results":     {"text", "count"},
		"assignments": {"name", "result"},
	}
)

// ignored is the value of an unknown key, which may not be a known one in another case.
type ignored struct{}

func (*ignored) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	place := decoder.StackPointer()
	known := keysByList[place.Parent().Parent().LastToken()]
	if slices.ContainsFunc(known, func(key string) bool { return strings.EqualFold(key, place.LastToken()) }) {
		return errOtherCase
	}
	return decoder.SkipValue()
}

const mostValueBytes = 1 << 20

// recordReader refuses an endless record early, by limiting its lists and each of their entries.
type recordReader struct {
	record
	source io.LimitedReader
	keys   []string     // the record's own, as far as it was read
	start  bytes.Buffer // what was read before the version
}

func readRecord(in io.Reader) (record, error) {
	r := &recordReader{source: io.LimitedReader{R: in, N: mostValueBytes}}
	err := r.decode()
	if err == nil {
		err = r.validate()
	} else if isOfAField := errors.As(err, new(phrase.Error)); isOfAField && r.Version == 0 {
		r.Version = r.findVersion() // a later version may have any shape
	}
	if r.Version > RecordVersion {
		return record{}, LaterVersion(r.Version, RecordVersion)
	}
	return r.record, err
}

func (r *recordReader) Read(into []byte) (int, error) {
	size, err := r.source.Read(into)
	if r.Version == 0 && r.start.Len() < 64*mostValueBytes {
		r.start.Write(into[:size])
	}
	return size, err
}

func (r *recordReader) findVersion() int {
	var found struct {
		Version int `json:"version"`
	}
	r.source.N = 64 * mostValueBytes
	_ = json.UnmarshalRead(io.MultiReader(&r.start, &r.source), &found, jsontext.AllowDuplicateNames(true))
	return found.Version
}

// beforeValue sees each value first, and then leaves it to the library.
func (r *recordReader) beforeValue(decoder *jsontext.Decoder, value any) error {
	within, entries := decoder.StackIndex(decoder.StackDepth())
	if _, isUnknown := value.(*ignored); decoder.StackDepth() == 1 && !isUnknown {
		r.keys = append(r.keys, decoder.StackPointer().LastToken())
	}
	if within == '[' {
		r.source.N = mostValueBytes
		if entries == MaxNames {
			return ErrTooManyNames
		}
	}
	return json.SkipFunc
}

// readText cleans a text again, since a record may come back from a Mac in another normal form.
func (r *recordReader) readText(decoder *jsontext.Decoder, text *string) error {
	if decoder.PeekKind() != '"' {
		return json.SkipFunc
	}
	token, err := decoder.ReadToken()
	if err != nil {
		return err
	}
	clean := Clean
	if text == &r.Seed {
		clean = label.Normalize
	}
	*text, err = clean(token.String())
	if err != nil && !errors.Is(err, label.ErrEncoding) {
		return errInvalid
	}
	return err
}

func (r *recordReader) decode() error {
	decoder := jsontext.NewDecoder(r, jsontext.AllowInvalidUTF8(true)) // readText refuses it, in better words
	hooks := json.JoinUnmarshalers(json.UnmarshalFromFunc(r.beforeValue), json.UnmarshalFromFunc(r.readText))
	err := json.UnmarshalDecode(decoder, &r.record, json.WithUnmarshalers(hooks))
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	field, isOfAField := errors.AsType[*json.SemanticError](err)
	isCutShort := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
	switch {
	case isCutShort && r.source.N <= 0:
		return errTooLarge
	case isCutShort:
		return ErrCutShort
	case errors.Is(err, label.ErrEncoding):
		return ErrEncoding
	case isSyntax && errors.Is(err, jsontext.ErrDuplicateName):
		return fieldError(syntax.JSONPointer, errRepeated)
	case isSyntax && decoder.InputOffset() > 0:
		return errSyntax
	case isSyntax, isOfAField && field.JSONPointer == "":
		return ErrNotARecord
	case isOfAField && errors.As(err, new(phrase.Error)):
		return fieldError(field.JSONPointer, err)
	case isOfAField:
		return fieldError(field.JSONPointer, errInvalid)
	case err != nil:
		return err
	}
	if _, err := decoder.ReadToken(); !errors.Is(err, io.EOF) || r.source.N <= 0 {
		return errSyntax // something follows the record
	}
	return nil
}

func (r *recordReader) validate() error {
	if len(r.keys) == 0 {
		return ErrNotARecord
	}
	for _, key := range requiredKeys {
		if !slices.Contains(r.keys, key) {
			return fieldError(jsontext.Pointer("/"+key), errMissing)
		}
	}
	if place := r.findInvalid(); place != "" {
		return fieldError(jsontext.Pointer(place), errInvalid)
	}
	return nil
}

// findInvalid gives a null list the entry -1, which fieldError takes for the list itself.
func (r record) findInvalid() (place string) {
	name := slices.Index(r.Names, "")
	share := slices.IndexFunc(r.Results, func(s storedShare) bool { return s.Count < 1 || s.Count > MaxNames })
	assignment := slices.IndexFunc(r.Assignments, func(a storedAssignment) bool { return a.Name == "" })
	switch {
	case r.Version != RecordVersion:
		return "/version"
	case r.Seed == "":
		return "/seed"
	case r.LeftOut < 0 || r.LeftOut > MaxNames:
		return "/left_out"
	case name >= 0 || r.Names == nil:
		return fmt.Sprint("/names/", name)
	case share >= 0 || r.Results == nil:
		return fmt.Sprint("/results/", share)
	case assignment >= 0 || r.Assignments == nil:
		return fmt.Sprint("/assignments/", assignment)
	}
	return ""
}
