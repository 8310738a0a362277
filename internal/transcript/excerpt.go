package transcript

import (
	"fmt"
	"slices"
	"strings"

	"dari/internal/label"
)

// Excerpt returns the transcript a line per entry, safe to print, and with only so many lines from
// the beginning and the end of each run. Of many runs it keeps the first few and the last.
func (t Transcript) Excerpt(head, tail int) Transcript {
	const mostRuns = 4
	runs := t.runs()
	if left := len(runs) - mostRuns; left > 1 {
		runs = slices.Replace(runs, mostRuns-1, len(runs)-1, Transcript{{Remark, fmt.Sprintf("%d more runs left out", left)}})
	}
	var lines Transcript
	for _, run := range runs {
		lines = append(lines, run.shorten(head, tail)...)
	}
	return lines
}

// runs cuts the transcript before each command, so that no excerpt ends one game with another.
func (t Transcript) runs() (runs []Transcript) {
	for i, entry := range t {
		if i == 0 || entry.Source == Command {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], entry)
	}
	return runs
}

func (t Transcript) shorten(head, tail int) Transcript {
	var lines Transcript
	for _, entry := range t {
		for line := range strings.SplitSeq(strings.TrimSuffix(entry.Text, "\n"), "\n") {
			lines = append(lines, Entry{entry.Source, line})
		}
	}
	if left := len(lines) - head - tail; left > 1 {
		lines = slices.Concat(lines[:head], Transcript{{Remark, fmt.Sprintf("%d lines left out", left)}}, lines[head+left:])
	}
	for i := range lines {
		lines[i].Text = printable(lines[i].Text)
	}
	return lines
}

// Abridge is Excerpt for a plain text.
func Abridge(text string, head, tail int) string {
	return Transcript{{Stdout, text}}.Excerpt(head, tail).String()
}

func printable(line string) string {
	const mostBytes, mostCells = 1000, 160
	return label.Shorten(label.PrintableLines(strings.TrimSuffix(line[:min(len(line), mostBytes)], "\r")), mostCells)
}

// String shows an excerpt as the rules do, with "> " before what was typed.
func (t Transcript) String() string {
	formats := map[Source]string{Command: "$ dari %s", Typed: "> %s", Stdout: "%s", Stderr: "(stderr) %s", Remark: "(%s)"}
	var lines []string
	for _, entry := range t {
		lines = append(lines, fmt.Sprintf(formats[entry.Source], entry.Text))
	}
	return strings.Join(lines, "\n")
}
