package roster

import (
	"slices"
	"strings"
)

// addTable takes the name out of each row that holds one.
func (l *List) addTable(t table) error {
	start, heading, isColumn := len(l.Names), t.nameIn(t.header), t.columns == nil
	firstRows := t.top()
	if !isColumn && t.hasHeader && t.hasColumnAbove(firstRows, heading) {
		return &LineError{t.header.line, ErrSecondTable}
	}
	top, lastLine := t.namesIn(firstRows), 0
	guess := guessHeading(top)
	top = slices.DeleteFunc(top, func(name string) bool { return isRemark(name) || isAnyHeading(name) })
	hasGroups := isColumn && len(top) > 2 && isGroupTitle(top[0]) && !isGroupTitle(top[1])
	// Dates look like page numbers, and a list of them has one at its start too.
	isEnding := func(name string) bool {
		return isColumn && isRemark(name) || isPageNumber(name) && !isPageNumber(l.Names[start])
	}
	isTitle := func(name string) bool { return isEnding(name) || isGroupTitle(name) }
	l.shapes = slices.Grow(l.shapes, cap(l.Names)-start)
	for r, err := range t.rows() {
		if err != nil {
			return err
		}
		if t.from == 0 {
			l.doubtOpenQuote(r, t.delimiter)
		}
		followsGap := r.line > lastLine+1
		lastLine = r.line
		r = r.between(t.from, t.to)
		if len(r.cells) == 0 || t.hasHeader && r.line == t.header.line {
			continue
		}
		switch name, isFirst := t.nameIn(r), len(l.Names) == start; {
		case r.line < t.header.line:
			l.skip(r.first(), r.line)
		case t.hasHeader && (name == heading || !isColumn && isSureHeading(name)):
			l.takeBack(max(start, len(l.Names)-1), isTitle)
			if name != heading {
				l.skip(name, r.line) // it might be somebody's nickname
			}
			if l.otherHeader == 0 && !r.isLone() && !slices.EqualFunc(r.cells, t.header.cells, isSameHeading) {
				l.otherHeader = r.line
			}
		case isColumn && !t.hasHeader && !r.isLone():
			return &ColumnError{Columns: slices.Clone(r.cells)}
		case !isColumn && t.hasHeader && r.headsAnotherTable(t.header, followsGap):
			return &LineError{r.line, ErrSecondHeader}
		case isFiller(name):
			l.skip(name, r.line)
		case !isColumn && (r.holdsNobody(name) || isFirst && isBlank(r.cells[0]) && isSubheading(name)),
			isColumn && isFirst && (isRemark(name) || isNameHeading(name) || !t.hasHeader && name == guess),
			hasGroups && isGroupTitle(name):
			l.skip(r.first(), r.line)
		case l.otherHeader > 0 && len(r.cells) > t.header.width:
			return &LineError{l.otherHeader, ErrSecondTable}
		case isColumn && !r.isLone(), !isColumn && t.hasHeader && len(r.cells) > t.header.width:
			// An unquoted comma may have cut a name in two, or pushed another cell under the heading.
			return &LineError{r.line, ErrWideRow}
		default:
			if err := l.addRow(t, r, name); err != nil {
				return err
			}
		}
	}
	l.takeBack(start, isEnding)
	l.doubtRows(t, start)
	return nil
}

func isSameHeading(a, b string) bool { return a == b || isNameHeading(a) && isNameHeading(b) }

// takeBack removes names from the end of the list, back to start at most, while they turn out not
// to be names of people.
func (l *List) takeBack(start int, isNobody func(string) bool) {
	for last := len(l.Names) - 1; last >= start && isNobody(l.Names[last]); last-- {
		l.skip(l.Names[last], int(l.lines[last]))
		l.Names, l.lines, l.shapes = l.Names[:last], l.lines[:last], l.shapes[:last]
	}
}

func (t *table) nameIn(r row) string {
	if t.columns == nil {
		return r.first()
	}
	var cells []string
	for _, column := range t.columns {
		cells = append(cells, r.cell(column))
	}
	return strings.Join(slices.DeleteFunc(cells, isBlank), " ")
}

func (t table) namesIn(rows []row) (names []string) {
	for _, r := range rows {
		if !t.hasHeader || r.line > t.header.line {
			names = append(names, r.first())
		}
	}
	return names
}

// addRow looks into each of the joined cells, since the whole would hide an error value.
func (l *List) addRow(t table, r row, name string) error {
	var inSheet []int
	for _, column := range t.columns {
		if isErrorValue(r.cell(column)) {
			return nameError(Place{Line: r.line}, r.cell(column), ErrErrorValue)
		}
		if l.faults != nil && t.delimiter == ',' { // any other delimiter splits a sheet's cells further
			inSheet = append(inSheet, t.from+column)
		}
	}
	if err := l.checkFaults(r.line, inSheet); err != nil {
		return err
	}
	l.shapes = append(l.shapes, shapeOf(r, name))
	return l.add(name, r.line)
}

// holdsNobody recognises a row without a name, and from its first cell a total, a note or a title.
func (r row) holdsNobody(name string) bool {
	first := r.first()
	isBesideAName := first != name && isTag(first) && !isNote(first)
	return name == "" || isRemark(first) && !isBesideAName || !r.isLone() && isFigureLabel(first)
}

// headsAnotherTable requires proof, since one such word may be an answer: a second heading, or the
// header's own word after a blank line.
func (r row) headsAnotherTable(header row, followsGap bool) bool {
	at := slices.IndexFunc(r.cells, isSureHeading)
	if at < 0 || isNameHeading(header.cell(at)) {
		return false
	}
	others := slices.Concat(r.cells[:at], r.cells[at+1:])
	return followsGap && slices.Contains(header.cells, r.cells[at]) || slices.ContainsFunc(others, isAnyHeading)
}

// guessHeading looks at the line that opens a single column. "No" may be an answer, unless numbers follow.
func guessHeading(top []string) string {
	at := slices.IndexFunc(top, func(line string) bool { return !isRemark(line) && !isFiller(line) })
	if at >= 0 && at+1 < len(top) && isAnyHeading(top[at]) && (headingKey(top[at]) != "no" || isNumber(top[at+1])) {
		return top[at]
	}
	return ""
}
