package draw

import (
	"bufio"
	"errors"
	"fmt"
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

// record is a draw as it was stored, not yet believed.
type record struct {
	version     int
	seed        string
	leftOut     int
	names       []string
	shares      []Share
	assignments []Assignment
}

// MismatchError says where a record differs from the draw made again. A side that has ended is empty.
type MismatchError struct {
	Number            int // from 1
	Recorded, Redrawn Assignment
}

func (e *MismatchError) Error() string {
	return fmt.Sprintf("assignment %d is %v, but drawing again gives %v", e.Number, e.Recorded, e.Redrawn)
}

func (r record) redraw() (Draw, error) {
	if len(r.shares) > 0 && total(r.shares) != len(r.names) {
		return Draw{}, &MalformedError{"results", errors.New("the counts do not add up to the names")}
	}
	d, err := New(r.seed, r.names, func(int) ([]Share, error) { return r.shares, nil })
	if err != nil {
		return Draw{}, &MalformedError{"names", err}
	}
	d.LeftOut = r.leftOut

	number, recorded := 1, r.assignments
	recorded = append(recorded, Assignment{}) // a record that ends early differs at this blank
	for redrawn := range d.Assignments() {
		if recorded[number-1] != redrawn {
			return Draw{}, &MismatchError{number, recorded[number-1], redrawn}
		}
		number++
	}
	if len(r.assignments) > len(r.names) {
		return Draw{}, &MismatchError{Number: number, Recorded: recorded[number-1]}
	}
	return d, nil
}
