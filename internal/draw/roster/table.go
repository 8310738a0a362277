package roster

import (
	"slices"
	"strings"
)

// addTable takes the name out of each row that holds one.
func (l *List) addTable(t table) error {
	start, top := len(l.Names), t.topNames()
	heading, drawsMarkers := t.nameIn(t.header), hasNeighbours(top, isMarker)
	shapes := make([]shape, 0, cap(l.Names)-start)
	for r, err := range t.rows() {
		if err != nil {
			return err
		}
		if t.from == 0 {
			l.doubtOpenQuote(r, t.delimiter)
		}
		if r = r.between(t.from, t.to); len(r.cells) == 0 {
			continue
		}
		name, isFirst := t.nameIn(r), len(l.Names) == start
		switch {
		case t.hasHeader && (r.line == t.header.line || r.line > t.header.line && name == heading):
		case r.line < t.header.line:
			l.skip(r.first(), r.line)
		case t.hasHeader && (isSureHeading(name) || isFirst && (isSubheading(name) || t.columns == nil && isRoleHeading(name))):
			l.skip(name, r.line) // it might be somebody's nickname
		case t.hasHeader && t.columns != nil && r.headsAnotherTable(t.header):
			return &LineError{r.line, ErrSecondHeader}
		case isFiller(name):
			l.skip(name, r.line)
		case r.holdsNobody(name), !drawsMarkers && hasDigit(name) && r.isLone() && isMarker(name),
			isFirst && !t.hasHeader && t.columns == nil && isLoneHeading(name, top):
			l.skip(r.first(), r.line)
		case t.columns == nil && !t.hasHeader && !r.isLone():
			return &ColumnError{Columns: slices.Clone(r.cells)}
		case t.columns == nil && !r.isLone(), t.columns != nil && t.hasHeader && len(r.cells) > t.header.width:
			// An unquoted comma may have cut a name in two, or pushed another cell under the heading.
			return &LineError{r.line, ErrWideRow}
		default:
			if err := l.addRow(r, name, t.columns); err != nil {
				return err
			}
			shapes = append(shapes, shapeOf(r, l.Names[len(l.Names)-1]))
		}
	}
	if !t.hasHeader && t.columns != nil && len(shapes) > 0 && !slices.ContainsFunc(t.header.cells, isNumber) {
		l.doubt(Doubt{Kind: MayBeHeading, Name: l.Names[start], Line: int(l.lines[start])})
	}
	l.doubtUnlike(shapes)
	return nil
}

func (t table) nameIn(r row) string {
	if t.columns == nil {
		return r.first()
	}
	var cells []string
	for _, column := range t.columns {
		cells = append(cells, r.cell(column))
	}
	return strings.Join(slices.DeleteFunc(cells, isBlank), " ")
}

func (t table) topNames() (names []string) {
	for _, r := range t.top() {
		if r = r.between(t.from, t.to); len(r.cells) > 0 {
			names = append(names, t.nameIn(r))
		}
	}
	return names
}

// addRow looks into each of the joined cells, since the whole would hide an error value.
func (l *List) addRow(r row, name string, columns []int) error {
	for _, column := range columns {
		if cell := r.cell(column); isErrorValue(cell) {
			return &NameError{Place{Line: r.line}, cell, ErrErrorValue}
		}
	}
	return l.add(name, r.line)
}

// holdsNobody knows a row without a name, and by its first cell a total, a note or a title.
func (r row) holdsNobody(name string) bool {
	first := r.first()
	return name == "" || isFiller(name) || isTotal(first) || !r.isLone() && isFigureLabel(first) ||
		mayBeRemark(first) && (isNote(first) || first == name && isTag(name))
}

// headsAnotherTable wants a second heading as proof, since one such word may be an answer.
func (r row) headsAnotherTable(header row) bool {
	at := slices.IndexFunc(r.cells, isSureHeading)
	return at >= 0 && !isNameHeading(header.cell(at)) &&
		slices.ContainsFunc(slices.Concat(r.cells[:at], r.cells[at+1:]), isAnyHeading)
}

// isLoneHeading guesses at the line that opens a single column. No may be an answer, unless numbers follow.
func isLoneHeading(name string, top []string) bool {
	at := slices.Index(top, name)
	return at >= 0 && at+1 < len(top) && isAnyHeading(name) && !slices.ContainsFunc(top[:at], isAnyHeading) &&
		(headingKey(name) != "no" || isNumber(top[at+1]))
}

func hasNeighbours(names []string, areSuch func(string) bool) bool {
	for at := 1; at < len(names); at++ {
		if areSuch(names[at-1]) && areSuch(names[at]) {
			return true
		}
	}
	return false
}
