package roster

import (
	"slices"
	"strings"

	"dari/internal/label"
)

const separators = commas + "\t;"

// addLines takes a name per line.
func (l *List) addLines(text string, options Options) error {
	number := 0
	for line := range strings.Lines(text) {
		number++
		// An open quote is how a spreadsheet saves a cell of two lines.
		if line = label.TrimASCII(line); strings.HasPrefix(line, `"`) && strings.Count(line, `"`)%2 == 1 {
			return &LineError{number, ErrQuote}
		} else if err := l.addToColumn(unquote(line), number); err != nil {
			return err
		}
	}
	if options.EveryCell {
		return nil
	}
	return l.trimColumn()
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
	if slices.ContainsFunc(l.Names[:min(len(l.Names), topRows)], isNameHeading) && !options.EveryCell {
		return &LineError{line, ErrLoneHeader}
	}
	return nil
}
