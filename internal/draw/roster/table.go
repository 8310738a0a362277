package roster

import (
	"slices"
	"strings"

	"dari/internal/text/phrase"
)

// addTable takes the name out of each row that holds one.
func (l *List) addTable(t table) error {
	start, isColumn, heading := len(l.Names), t.columns == nil, t.nameIn(t.header)
	hasTitle, loneLine := false, 0 // the line of the last name that had a row to itself
	for r, err := range t.rows() {
		if err != nil {
			return err
		}
		if r.swallowed != "" && t.from == 0 {
			l.mayHaveLost(r.line, r.swallowed, strayQuotes)
		}
		if r = r.between(t.from, t.to); len(r.cells) == 0 || t.hasHeader && r.line == t.header.line {
			continue
		}
		isWide := isColumn && !r.isLone() || !isColumn && t.hasHeader && len(r.cells) > t.header.width
		switch name, isFirst := t.nameIn(r), len(l.Names) == start; {
		case r.line < t.header.line:
			hasTitle = !t.header.isLone()
			l.skip(r.first(), r.line)
		case t.hasHeader && (r.isLone() && name == heading || !r.isLone() && r.repeats(t.header)):
			if hasTitle && !isFirst && int(l.lines[len(l.lines)-1]) == loneLine {
				l.suspects[l.Names[len(l.Names)-1]] = notAPerson // it stands where the first header has its title
			}
			l.takeBackRemarks(t, start)
			l.skip(name, r.line)
		case t.hasHeader && r.headsAnotherTable(name, heading):
			if isWide {
				return lineError(r.line, ErrSecondTable)
			}
			l.mayHaveLost(r.line, r.first(), phrase.Of(ErrSecondTable))
		case isWide && !t.hasHeader:
			return columnError(r, "", 0)
		case isFiller(name):
			l.skip(name, r.line)
		case isColumn && isFirst && (isRemark(name) || isSureHeading(name)),
			!isColumn && (name == "" || r.holdsNobody(r.cell(t.columns[0]))),
			!isColumn && isFirst && isBlank(r.cells[0]) && isSubheading(name):
			l.skip(r.first(), r.line)
		case isWide: // an unquoted comma may have cut a name in two, or pushed another cell under the heading
			return lineError(r.line, ErrWideRow)
		default:
			if err := l.addRow(t, r, name); err != nil {
				return err
			}
			if r.isLone() {
				loneLine = r.line
			}
		}
	}
	l.takeBackRemarks(t, start)
	return nil
}

// takeBackRemarks removes the totals and notes that turn out to close a single column, back to start at most.
func (l *List) takeBackRemarks(t table, start int) {
	for last := len(l.Names) - 1; t.columns == nil && last >= start && isRemark(l.Names[last]); last-- {
		l.skip(l.Names[last], int(l.lines[last]))
		l.Names, l.lines = l.Names[:last], l.lines[:last]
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

// addRow looks into each of the joined cells, since the whole would hide an error value.
func (l *List) addRow(t table, r row, name string) error {
	var inSheet []int
	for _, column := range t.columns {
		if isErrorValue(r.cell(column)) {
			return nameError(place(0, r.line), r.cell(column), ErrErrorValue)
		}
		if l.faults != nil && t.delimiter == ',' { // any other delimiter splits a sheet's cells further
			inSheet = append(inSheet, t.from+column)
		}
	}
	if err := l.checkFaults(r.line, inSheet); err != nil {
		return err
	}
	add, isOdd := l.addUnsure, !r.isLone() && (r.opensLikeATotal() || isByline(r.first()))
	if len(t.columns) > 1 {
		add, isOdd = l.add, isOdd || mayBeNobody(r.cell(t.columns[0]))
	}
	err := add(name, r.line)
	if isOdd {
		l.suspects[name] = notAPerson
	}
	return err
}

func (r row) repeats(header row) bool {
	return slices.EqualFunc(r.cells, header.cells, func(a, b string) bool {
		return a == b || isNameHeading(b) && isSureHeading(a)
	})
}

func (r row) opensLikeATotal() bool {
	return isTotal(r.first()) || isNote(r.first()) || isFigureLabel(r.first())
}

// holdsNobody recognises a title, a note or a total alone in its row, or beside a figure.
func (r row) holdsNobody(name string) bool {
	if r.isLone() {
		return isRemark(r.first())
	}
	if name == r.first() {
		name = r.cells[len(r.cells)-1]
	}
	return r.opensLikeATotal() && isFigure(name)
}

// headsAnotherTable requires the table's own heading, or two headings, since one such word may be an answer.
func (r row) headsAnotherTable(name, heading string) bool {
	at := slices.IndexFunc(r.cells, isSureHeading)
	return !r.isLone() && (name == heading && name != "" || at >= 0 &&
		(r.cells[at] == heading || slices.ContainsFunc(slices.Concat(r.cells[:at], r.cells[at+1:]), isAnyHeading)))
}
