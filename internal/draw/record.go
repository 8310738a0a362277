package draw

import (
	"bufio"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// RecordVersion is the version of the records that this release writes, and the latest it reads.
const RecordVersion = 1

// Clean text has no control characters, so these are all that JSON needs escaped.
var jsonText = strings.NewReplacer(`"`, `\"`, `\`, `\\`)

// WriteRecord writes the draw as JSON, an entry per line, without holding it all in memory.
func (d Draw) WriteRecord(out *bufio.Writer) {
	separator := ""
	begin := func(key string) { out.WriteString("  \"" + key + "\": ["); separator = "\n    " }
	entry := func(pieces ...string) {
		out.WriteString(separator)
		for _, piece := range pieces {
			out.WriteString(piece)
		}
		separator = ",\n    "
	}
	fmt.Fprintf(out, "{\n  \"version\": %d,\n  \"seed\": \"%s\",\n  \"left_out\": %d,\n", RecordVersion, jsonText.Replace(d.Seed), d.LeftOut)
	if d.Title != "" {
		fmt.Fprintf(out, "  \"title\": \"%s\",\n", jsonText.Replace(d.Title))
	}
	begin("names")
	for _, name := range d.Names {
		entry(`"`, jsonText.Replace(name), `"`)
	}
	out.WriteString("\n  ],\n")
	begin("results")
	for _, share := range d.Shares {
		entry(`{"text": "`, jsonText.Replace(share.Text), `", "count": `, fmt.Sprint(share.Count), `}`)
	}
	out.WriteString("\n  ],\n")
	begin("assignments")
	for assignment := range d.Assignments() {
		entry(`{"name": "`, jsonText.Replace(assignment.Name), `", "result": "`, jsonText.Replace(assignment.Result), `"}`)
	}
	out.WriteString("\n  ]\n}\n")
}

// record is a draw as it was stored, before it is verified.
type record struct {
	version     int
	seed        string
	leftOut     int
	title       string
	names       []string
	shares      []Share
	assignments []Assignment
}

// MismatchError says where a record differs from the draw made again.
type MismatchError struct {
	Number            int // from 1
	Recorded, Redrawn Assignment
}

func (e *MismatchError) Error() string {
	return fmt.Sprintf("assignment %d is %v, but drawing again gives %v", e.Number, e.Recorded, e.Redrawn)
}

// StrayError is for a name that is in only one of a record's names and assignments.
type StrayError struct {
	Name     string
	IsListed bool // among the names
}

func (e *StrayError) Error() string { return fmt.Sprintf("%q is in only one list", e.Name) }

// ErrCounts is for a record whose results are not one for each name.
var ErrCounts = errors.New("the counts do not add up to the names")

func (r record) redraw() (Draw, error) {
	d, err := New(r.seed, r.names, func(int) ([]Share, error) { return r.shares, nil })
	if err != nil {
		return Draw{}, err
	} else if stray := r.findStray(); stray != nil {
		return Draw{}, stray
	} else if len(r.shares) > 0 && total(r.shares) != len(r.names) {
		return Draw{}, ErrCounts
	}
	d.LeftOut, d.Title = r.leftOut, r.title

	number := 0
	for redrawn := range d.Assignments() {
		if number++; r.assignments[number-1] != redrawn {
			return Draw{}, &MismatchError{number, r.assignments[number-1], redrawn}
		}
	}
	if len(r.assignments) > number {
		return Draw{}, &TwiceError{r.assignments[number].Name}
	}
	return d, nil
}

// findStray explains lists of different lengths. Each name appears once, so if there are more of
// them, one has no assignment.
func (r record) findStray() *StrayError {
	if len(r.names) == len(r.assignments) {
		return nil
	}
	isAssigned := map[string]bool{}
	for _, name := range r.names {
		isAssigned[name] = false
	}
	for _, a := range r.assignments {
		if _, isListed := isAssigned[a.Name]; !isListed {
			return &StrayError{Name: a.Name}
		}
		isAssigned[a.Name] = true
	}
	if at := slices.IndexFunc(r.names, func(name string) bool { return !isAssigned[name] }); at >= 0 {
		return &StrayError{r.names[at], true}
	}
	return nil
}
