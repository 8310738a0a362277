package roster

import "slices"

func (l *List) addTable(text string, options Options) error {
	isHeading := isNameHeading
	if at := slices.IndexFunc(options.Columns, func(column string) bool { return !isNumber(column) }); at >= 0 {
		isHeading = matching(options.Columns[at])
	}
	s := newSheet(text, isHeading)
	if options.EveryCell {
		return l.addEveryCell(s)
	}
	top := s.top()
	header, hasHeader := findHeader(top, isHeading)
	if len(options.Columns) == 0 && len(header.filled()) < 2 {
		return l.addSingleColumn(s, hasHeader)
	}
	isByHeading := func(column string) bool { _, isPlace := placeOf(column, header); return !isPlace }
	hasHeader = hasHeader || slices.ContainsFunc(options.Columns, isByHeading) || looksLikeHeader(header, top)
	columns, err := findColumns(header, options.Columns)
	if err != nil {
		return err
	}
	return l.addColumns(s, header, hasHeader, columns)
}

func (l *List) addEveryCell(s sheet) error {
	for r, err := range s.rows() {
		for i := 0; err == nil && i < len(r.cells); i++ {
			err = l.addEach(r.cells[i], "\t，、", r.line)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addSingleColumn takes a list whose separators are all quoted or stray.
func (l *List) addSingleColumn(s sheet, hasHeader bool) error {
	for r, err := range s.rows() {
		if err != nil {
			return err
		}
		switch cells := r.filled(); {
		case len(cells) > 1 && hasHeader:
			return &LineError{r.line, ErrWideRow}
		case len(cells) > 1:
			return &ColumnError{Columns: slices.Clone(r.cells)}
		default:
			if err := l.addToColumn(cells[0], r.line); err != nil {
				return err
			}
		}
	}
	return l.trimColumn()
}

func (l *List) addColumns(s sheet, header row, hasHeader bool, columns []int) error {
	heading := header.join(columns)
	for r, err := range s.rows() {
		if err != nil {
			return err
		}
		switch name := r.join(columns); {
		case hasHeader && r.line == header.line:
		case r.line < header.line:
			l.skip(r.first(), r.line)
		case hasHeader && name == heading:
			l.dropSectionTitle()
		case hasHeader && isSureHeading(name):
			l.dropSectionTitle()
			l.skip(name, r.line) // it might be somebody's nickname
		case hasHeader && r.headsAnotherTable(header):
			return &LineError{r.line, ErrSecondHeader}
		case name == "", r.isFooter(name), len(l.Names) == 0 && isBlank(r.cells[0]) && isSubheading(name):
			l.skip(r.first(), r.line)
		case hasHeader && len(r.cells) > header.width:
			// An unquoted comma may have cut a name in two, or pushed another cell under the heading.
			return &LineError{r.line, ErrWideRow}
		default:
			if err := l.add(name, r.line); err != nil {
				return err
			}
		}
	}
	return nil
}

// headsAnotherTable wants a second heading as proof, since one such word may be an answer.
func (r row) headsAnotherTable(header row) bool {
	at := slices.IndexFunc(r.cells, isSureHeading)
	return at >= 0 && !isNameHeading(header.cell(at)) &&
		slices.ContainsFunc(slices.Concat(r.cells[:at], r.cells[at+1:]), isAnyHeading)
}

// isFooter goes by the first cell.
func (r row) isFooter(name string) bool {
	first := r.first()
	return isFooting(first) || isFigureLabel(first) && len(r.filled()) > 1 || first == name && isTag(name)
}
