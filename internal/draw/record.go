package draw

import (
	"bufio"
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
	begin := func(key string) {
		out.WriteString("  \"" + key + "\": [")
		separator = "\n    "
	}
	entry := func(pieces ...string) {
		out.WriteString(separator)
		for _, piece := range pieces {
			out.WriteString(piece)
		}
		separator = ",\n    "
	}
	fmt.Fprintf(out, "{\n  \"version\": %d,\n  \"seed\": \"%s\",\n  \"left_out\": %d,\n",
		RecordVersion, jsonText.Replace(d.Seed), d.LeftOut)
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
	for a := range d.Assignments() {
		entry(`{"name": "`, jsonText.Replace(a.Name), `", "result": "`, jsonText.Replace(a.Result), `"}`)
	}
	out.WriteString("\n  ]\n}\n")
}
