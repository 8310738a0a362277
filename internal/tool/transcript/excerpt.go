// Package transcript shortens the record of a conversation with a program, and writes it as text.
package transcript

import (
	"fmt"
	"slices"
	"strings"

	"dari/internal/harness/screen"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// LeftOut is the remark that stands in place of this many lines.
func LeftOut(lines int, lang phrase.Lang) screen.Entry {
	if lines == 1 {
		return remark(lang.Say("1줄 생략", "1 line left out"))
	}
	return remark(lang.Say("%d줄 생략", "%d lines left out", lines))
}

func remark(text string) screen.Entry { return screen.Entry{Source: screen.Remark, Text: text} }

// Excerpt returns the transcript with one line per entry, safe to print. It keeps the given number of lines from
// the beginning and the end of each run. If there are many runs, it keeps the first few and the last.
func Excerpt(t screen.Transcript, head, tail int, lang phrase.Lang) screen.Transcript {
	const mostRuns = 4
	runs := runsOf(t)
	if left := len(runs) - mostRuns; left > 1 {
		gap := remark(lang.Say("실행 %d번 생략", "%d more runs left out", left))
		runs = slices.Replace(runs, mostRuns-1, len(runs)-1, screen.Transcript{gap})
	}
	var lines screen.Transcript
	for _, run := range runs {
		lines = append(lines, shorten(run, head, tail, lang)...)
	}
	return lines
}

// runsOf cuts the transcript before each command, so that no excerpt ends one game with another.
func runsOf(t screen.Transcript) (runs []screen.Transcript) {
	for i, entry := range t {
		if i == 0 || entry.Source == screen.Command {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], entry)
	}
	return runs
}

// shorten counts the lines first, so that it need not hold the millions that a flood may have.
func shorten(t screen.Transcript, head, tail int, lang phrase.Lang) screen.Transcript {
	left := -head - tail
	for _, entry := range t {
		left += strings.Count(strings.TrimSuffix(entry.Text, "\n"), "\n") + 1
	}
	var lines screen.Transcript
	at := 0
	for _, entry := range t {
		for line := range strings.SplitSeq(strings.TrimSuffix(entry.Text, "\n"), "\n") {
			switch {
			case left <= 1 || at < head || at >= head+left:
				lines = append(lines, screen.Entry{Source: entry.Source, Text: printable(line)})
			case at == head:
				lines = append(lines, LeftOut(left, lang))
			}
			at++
		}
	}
	return lines
}

// Abridge is Excerpt for a plain text.
func Abridge(text string, head, tail int, lang phrase.Lang) string {
	return Text(Excerpt(screen.Transcript{{Source: screen.Stdout, Text: text}}, head, tail, lang))
}

func printable(line string) string {
	const mostBytes, mostCells = 1000, 160
	return label.Shorten(label.PrintableLines(strings.TrimSuffix(line[:min(len(line), mostBytes)], "\r")), mostCells)
}

// Text shows an excerpt as the rules do, with "> " before what was typed.
func Text(t screen.Transcript) string {
	formats := map[screen.Source]string{
		screen.Command: "$ dari %s",
		screen.Typed:   "> %s",
		screen.Stdout:  "%s",
		screen.Stderr:  "(stderr) %s",
		screen.Remark:  "(%s)",
	}
	var lines []string
	for _, entry := range t {
		lines = append(lines, fmt.Sprintf(formats[entry.Source], entry.Text))
	}
	return strings.Join(lines, "\n")
}
