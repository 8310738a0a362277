package screen

import (
	"slices"
	"strings"
)

// Source says where a piece of a transcript came from.
type Source string

// These are the sources.
const (
	Command Source = "command" // a program was started
	Typed   Source = "typed"
	Stdout  Source = "stdout"
	Stderr  Source = "stderr"
	Remark  Source = "remark" // something that no console shows, such as the end of input
)

// Entry is a piece of a transcript. Only printed text keeps its line ends.
type Entry struct {
	Source Source `json:"source"`
	Text   string `json:"text"`
}

// Transcript is everything that was typed and printed in a scenario.
type Transcript []Entry

// Add appends a piece, unless it is output and empty. Output that finishes a line joins the piece that began it.
func (t *Transcript) Add(source Source, text string) {
	if last := len(*t) - 1; last >= 0 && source == Stdout && (*t)[last].Source == Stdout && !strings.HasSuffix((*t)[last].Text, "\n") {
		*t, text = slices.Clone((*t)[:last]), (*t)[last].Text+text // a copy that was taken earlier must not change
	}
	if text != "" || source == Typed {
		*t = append(*t, Entry{source, text})
	}
}

// LastAnswer is the line that was typed last, if any was.
func (t Transcript) LastAnswer() string {
	for _, entry := range slices.Backward(t) {
		if entry.Source == Typed {
			return entry.Text
		}
	}
	return ""
}

// HasAnswer reports whether anything has been typed.
func (t Transcript) HasAnswer() bool {
	return slices.ContainsFunc(t, func(entry Entry) bool { return entry.Source == Typed })
}

// Console is standard output with the typed lines in it, each after "> ".
func (t Transcript) Console() string {
	var console strings.Builder
	for _, entry := range t {
		switch entry.Source {
		case Typed:
			console.WriteString("> " + entry.Text + "\n")
		case Stdout:
			console.WriteString(entry.Text)
		}
	}
	return console.String()
}
