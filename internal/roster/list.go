package roster

import (
	"slices"
	"strings"

	"dari/internal/draw"
	"dari/internal/label"
)

const separators = commas + "\t;"

// addLines takes a name per line.
func (l *List) addLines(text string, options Options) error {
	room := min(strings.Count(text, "\n")+1, draw.MaxNames)
	l.Names, l.lines = make([]string, 0, room), make([]int32, 0, room)
	number := 0
	for line := range strings.Lines(text) {
		number++
		if err := l.addUnderHeading(unquote(label.TrimASCII(line)), number, options); err != nil {
			return err
		}
	}
	return nil
}

// addUnderHeading is add for a single column, which may have a heading near its top. What stood
// above the heading was a title.
func (l *List) addUnderHeading(cell string, line int, options Options) error {
	count := len(l.Names)
	if err := l.add(cell, line); err != nil || len(l.Names) == count || options.EveryCell {
		return err
	}
	switch name := l.Names[count]; {
	case name == l.heading:
		l.Names, l.lines = l.Names[:count], l.lines[:count]
	case count < topRows && (l.heading == "" || count == 0) && isNameHeading(name):
		for _, title := range l.lines[:count] {
			l.skip(int(title))
		}
		l.heading, l.Names, l.lines = name, l.Names[:0], l.lines[:0]
	}
	return nil
}

// unquote undoes what a spreadsheet does to a cell, and leaves other quotes alone.
func unquote(line string) string {
	if len(line) < 2 || line[0] != '"' || line[len(line)-1] != '"' {
		return line
	}
	inner := line[1 : len(line)-1]
	if strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`) {
		return line
	}
	return strings.ReplaceAll(inner, `""`, `"`)
}

// addOneLine takes names between any of the separators, outside quotes.
func (l *List) addOneLine(text string, line int, options Options) error {
	isQuoted, isCellStart := false, true
	isSeparator := func(r rune) bool {
		if !isQuoted && strings.ContainsRune(separators, r) {
			isCellStart = true
			return true
		}
		// Only a cell that begins with a quote is quoted; a doubled quote closes and opens again.
		if r == '"' && (isQuoted || isCellStart) {
			isQuoted, isCellStart = !isQuoted, isQuoted
		} else if r != ' ' {
			isCellStart = false
		}
		return false
	}
	for cell := range strings.FieldsFuncSeq(text, isSeparator) {
		if err := l.add(unquote(strings.TrimSpace(cell)), line); err != nil {
			return err
		}
	}
	if isQuoted {
		return &LineError{line, ErrQuote}
	}
	// A header with nothing under it is a table without names.
	if slices.ContainsFunc(l.Names[:min(len(l.Names), topRows)], isNameHeading) && !options.EveryCell {
		l.Names = nil
	}
	return nil
}
