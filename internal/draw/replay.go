package draw

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"dari/internal/label"
)

// VersionError is for a record from a later release.
type VersionError struct{ Version int }

func (e *VersionError) Error() string { return fmt.Sprintf("record version %d", e.Version) }

// MalformedError is for something that is not a record. Field is empty if it is not even a JSON object.
type MalformedError struct {
	Field string
	Cause error
}

func (e *MalformedError) Error() string {
	if e.Field == "" {
		return e.Cause.Error()
	}
	return fmt.Sprintf("field %q: %v", e.Field, e.Cause)
}

func (e *MalformedError) Unwrap() error { return e.Cause }

// Replay reads a record, draws again, and checks that the assignments are the recorded ones.
func Replay(in io.Reader) (Draw, error) {
	// PowerShell's > saves UTF-16, and Notepad may add a byte order mark.
	source := &rationed{in: transform.NewReader(in, unicode.BOMOverride(transform.Nop))}
	reader := recordReader{source: source, decoder: json.NewDecoder(source)}
	if field, err := reader.readObject(); err != nil {
		if reader.version > RecordVersion {
			return Draw{}, &VersionError{reader.version}
		}
		return Draw{}, &MalformedError{field, err}
	}
	return reader.redraw()
}

// recordReader takes a record a value at a time, so that a wrong or endless one is refused early.
type recordReader struct {
	record
	source  *rationed
	decoder *json.Decoder
}

var (
	errMissing = errors.New("missing")
	errInvalid = errors.New("empty, out of range, too long or not printable")
)

// readObject returns the field at fault with its error.
func (r *recordReader) readObject() (string, error) {
	const mostFields = 64
	if err := r.expect('{'); err != nil {
		return "", err
	}
	seen := map[string]bool{}
	for r.decoder.More() {
		token, err := r.decoder.Token()
		if err != nil {
			return "", err
		}
		field, _ := token.(string)
		if seen[field] || len(seen) == mostFields {
			return field, errors.New("stands twice, or is one field too many")
		}
		seen[field] = true
		if err := r.readField(field); err != nil {
			return field, err
		}
	}
	if err := r.expect('}'); err != nil {
		return "", err
	}
	if _, err := r.decoder.Token(); !errors.Is(err, io.EOF) {
		return "", errors.New("more follows the record")
	}
	for _, field := range []string{"version", "seed", "names", "results", "assignments"} {
		if !seen[field] {
			return field, errMissing
		}
	}
	return "", nil
}

func (r *recordReader) readField(field string) error {
	switch field {
	case "version":
		return readValue(r, &r.version, func(version *int) bool { return *version == RecordVersion })
	case "seed":
		return readValue(r, &r.seed, func(seed *string) bool { *seed, _ = label.Normalize(*seed); return *seed != "" })
	case "left_out":
		return readValue(r, &r.leftOut, func(count *int) bool { return *count >= 0 && *count <= MaxNames })
	case "names":
		return readList(r, &r.names, func(name *string) bool { return cleans(name) && *name != "" })
	case "results":
		return readList(r, &r.shares, func(s *Share) bool { return s.Count > 0 && s.Count <= MaxNames && cleans(&s.Text) })
	case "assignments":
		return readList(r, &r.assignments, func(a *Assignment) bool { return cleans(&a.Name) && a.Name != "" && cleans(&a.Result) })
	}
	return readValue(r, new(json.RawMessage), func(*json.RawMessage) bool { return true })
}

// cleans cleans a text in place, since a record may come back from a Mac in another normal form.
func cleans(text *string) bool {
	var err error
	*text, err = Clean(*text)
	return err == nil
}

func readValue[T any](r *recordReader, value *T, isValid func(*T) bool) error {
	r.source.sinceValue = 0
	if err := r.decoder.Decode(value); err != nil || isValid(value) {
		return err
	}
	return errInvalid
}

func readList[T any](r *recordReader, list *[]T, isValid func(*T) bool) error {
	if err := r.expect('['); err != nil {
		return err
	}
	for r.decoder.More() {
		if len(*list) == MaxNames {
			return ErrTooManyNames
		}
		var item T
		if err := readValue(r, &item, isValid); err != nil {
			return fmt.Errorf("entry %d: %w", len(*list)+1, err)
		}
		*list = append(*list, item)
	}
	return r.expect(']')
}

func (r *recordReader) expect(delimiter json.Delim) error {
	token, err := r.decoder.Token()
	if err == nil && token != delimiter {
		return fmt.Errorf("%v expected", delimiter)
	}
	return err
}

// rationed keeps the decoder from buffering a value without end.
type rationed struct {
	in         io.Reader
	sinceValue int
}

func (r *rationed) Read(into []byte) (int, error) {
	const mostBytes = 1 << 20
	if r.sinceValue > mostBytes {
		return 0, errors.New("a value is over 1 MiB")
	}
	size, err := r.in.Read(into)
	r.sinceValue += size
	return size, err
}
