package draw

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"dari/internal/text/label"
)

// VersionError is for a record, or a page, from a later release.
type VersionError struct{ Version, Known int }

func (e *VersionError) Error() string { return fmt.Sprintf("record version %d", e.Version) }

// Replay reads a record in UTF-8, draws again, and checks that the assignments are the recorded ones.
func Replay(in io.Reader) (Draw, error) {
	r := recordReader{strictJSON: newStrictJSON(in)}
	err := r.readRecord()
	if _, isOfAField := errors.AsType[*FieldError](err); isOfAField && r.version == 0 {
		r.version = r.findNumberFurtherOn("version") // a later version may have any shape
	}
	if r.version > RecordVersion {
		return Draw{}, &VersionError{r.version, RecordVersion}
	} else if err != nil {
		return Draw{}, err
	}
	return r.redraw()
}

// recordReader takes a record a value at a time, so that a wrong or endless one is refused early.
type recordReader struct {
	record
	strictJSON
}

func (r *recordReader) readRecord() error {
	var seen []string
	required := []string{"version", "seed", "names", "results", "assignments"}
	err := r.object(append(required, "left_out", "title"), func(key string) error {
		seen = append(seen, key)
		return r.readField(key)
	})
	if err != nil {
		return r.explain(err)
	} else if _, err := r.ReadToken(); !errors.Is(err, io.EOF) || r.source.N <= 0 {
		return ErrSyntax // something follows the record
	} else if len(seen) == 0 {
		return ErrNotARecord
	}
	for _, key := range required {
		if !slices.Contains(seen, key) {
			return &FieldError{Key: key, Cause: ErrMissing}
		}
	}
	return nil
}

func (r *recordReader) readField(key string) (err error) {
	switch key {
	case "version":
		r.version, err = r.number()
		return check(err, r.version == RecordVersion)
	case "seed":
		r.seed, err = r.text(label.Normalize)
		return check(err, r.seed != "")
	case "left_out":
		r.leftOut, err = r.number()
		return check(err, r.leftOut >= 0 && r.leftOut <= MaxNames)
	case "title": // the first release ignored it, so any value passes
		if r.PeekKind() != '"' {
			return r.SkipValue()
		}
		title, err := r.ReadToken()
		r.title, _ = Clean(title.String())
		return err
	case "names":
		return r.list(r.readName)
	case "results":
		return r.list(r.readShare)
	}
	return r.list(r.readAssignment)
}

// Texts are cleaned again, since a record may come back from a Mac in another normal form.
func (r *recordReader) readName() error {
	name, err := r.text(Clean)
	r.names = append(r.names, name)
	return check(err, name != "")
}

func (r *recordReader) readShare() error {
	var share Share
	err := r.object([]string{"text", "count"}, func(key string) (err error) {
		if key == "text" {
			share.Text, err = r.text(Clean)
		} else {
			share.Count, err = r.number()
		}
		return err
	})
	r.shares = append(r.shares, share)
	return check(err, share.Count > 0 && share.Count <= MaxNames)
}

func (r *recordReader) readAssignment() error {
	var a Assignment
	err := r.object([]string{"name", "result"}, func(key string) (err error) {
		if key == "name" {
			a.Name, err = r.text(Clean)
		} else {
			a.Result, err = r.text(Clean)
		}
		return err
	})
	r.assignments = append(r.assignments, a)
	return check(err, a.Name != "")
}

func check(err error, isValid bool) error {
	if err == nil && !isValid {
		return ErrInvalid
	}
	return err
}
