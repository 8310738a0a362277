package roster

import (
	"errors"
	"slices"
	"strings"
)

// addToColumn blames a bad name by its line alone, since headings are not yet told from names.
func (l *List) addToColumn(cell string, line int) error {
	err := l.add(cell, line)
	if wrong, ok := errors.AsType[*NameError](err); ok {
		wrong.Number = 0
	}
	return err
}

// trimColumn takes the titles, headings and totals out of a single column that was read as names.
// The middle is searched only for more of what the top showed, so a plain list does not pay for it.
func (l *List) trimColumn() error {
	top := l.Names[:min(len(l.Names), topRows)]
	if at := slices.IndexFunc(top, isDrawnHeader); at >= 0 {
		return &LineError{int(l.lines[at]), ErrDrawnTable}
	}
	titles, headings, err := l.countHead(top)
	if err != nil {
		return err
	}
	names, lines := l.Names, l.lines
	start, end := titles+headings, len(names)
	for end > start && isRemark(names[end-1]) {
		end--
	}
	for at := range titles {
		l.skip(names[at], int(lines[at]))
	}
	l.Names, l.lines = names[start:end], lines[start:end]
	if headings > 0 {
		l.dropRepeats(names[start-1])
	}
	l.dropGroupTitles()
	for at := end; at < len(names); at++ {
		l.skip(names[at], int(lines[at]))
	}
	return nil
}

// countHead counts the titles that open a column, and the headings under them.
func (l *List) countHead(top []string) (titles, headings int, err error) {
	at := slices.IndexFunc(top, isNameHeading)
	if at < 0 {
		for titles < len(top) && isRemark(top[titles]) {
			titles++
		}
		if rest := top[titles:]; len(rest) > 1 && isLikelyHeading(rest[0], rest[1]) {
			titles++ // a guess, and so told like a title
		}
		return titles, 0, nil
	}
	// The first line may be any title. Several plain lines over a heading are more likely people.
	isPlain := func(line string) bool { return !isRemark(line) && !strings.ContainsAny(line, ":0123456789") }
	if at > 1 && slices.ContainsFunc(top[1:at], isPlain) {
		return 0, 0, &LineError{int(l.lines[at]), ErrStrayHeading}
	}
	for at+headings < len(top) && isNameHeading(top[at+headings]) {
		headings++
	}
	return at, headings, nil
}

// isLikelyHeading goes by what follows too, since no may be an answer.
func isLikelyHeading(first, second string) bool {
	if headingKey(first) == "no" {
		return isNumber(second)
	}
	return isAnyHeading(first)
}

// dropRepeats takes out the heading where a new page or section repeats it.
func (l *List) dropRepeats(heading string) {
	l.dropEach(func(name string) bool { return name == heading }, func(string, int) { l.dropSectionTitle() })
}

// dropGroupTitles takes out 1조, 2조 and so on where they stand over names, and are not themselves drawn.
func (l *List) dropGroupTitles() {
	if len(l.Names) > 2 && isSection(l.Names[0]) && !isSection(l.Names[1]) {
		l.dropEach(isSection, l.skip)
	}
}

// dropEach calls dropped when l holds the names kept so far.
func (l *List) dropEach(matches func(string) bool, dropped func(name string, line int)) {
	names, lines := l.Names, l.lines
	l.Names, l.lines = names[:0], lines[:0]
	for at, name := range names {
		if matches(name) {
			dropped(name, int(lines[at]))
		} else {
			l.Names, l.lines = append(l.Names, name), append(l.lines, lines[at])
		}
	}
}

// dropSectionTitle takes back the last name if it is a title such as 2반, now that a header follows it.
func (l *List) dropSectionTitle() {
	if last := len(l.Names) - 1; last >= 0 && (isSection(l.Names[last]) || isRemark(l.Names[last])) {
		l.skip(l.Names[last], int(l.lines[last]))
		l.Names, l.lines = l.Names[:last], l.lines[:last]
	}
}

// isDrawnHeader knows the header of a table that is laid out with spaces or bars.
func isDrawnHeader(line string) bool {
	words := strings.Fields(strings.ReplaceAll(line, "|", " "))
	return slices.ContainsFunc(words, isSureHeading) && (strings.Contains(line, "|") || slices.ContainsFunc(words, isNumberHeading))
}
