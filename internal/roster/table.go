package roster

import (
	"slices"
	"strings"

	"dari/internal/label"
)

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
		return l.addSingleColumn(s, options)
	}
	isByHeading := func(column string) bool { _, isPlace := placeOf(column, header); return !isPlace }
	hasHeader = hasHeader || slices.ContainsFunc(options.Columns, isByHeading) || looksLikeHeader(header, top)
	columns, err := findColumns(header, options.Columns)
	if err != nil {
		return err
	}
	return l.addColumns(s, header, hasHeader, columns)
}

func isNumber(cell string) bool {
	_, err := label.ParseNumber(cell)
	return err == nil
}

func matching(heading string) func(string) bool {
	key := wholeKey(heading)
	return func(cell string) bool {
		return strings.TrimSpace(cell) == heading || key != "" && (wholeKey(cell) == key || headingKey(cell) == key)
	}
}

// findHeader returns the fullest row with a heading, since a title may hold such a word too. With
// no heading, it returns the first row that is not a lone title.
func findHeader(top []row, isHeading func(string) bool) (header row, found bool) {
	for _, r := range top {
		if slices.ContainsFunc(r.cells, isHeading) && len(r.filled()) > len(header.filled()) {
			header, found = r, true
		}
	}
	if found || len(top) == 0 {
		return header, found
	}
	return top[max(0, slices.IndexFunc(top, func(r row) bool { return len(r.filled()) > 1 }))], false
}

// looksLikeHeader knows a header without a usual heading by another column's, or by words over numbers.
func looksLikeHeader(first row, top []row) bool {
	below := slices.DeleteFunc(slices.Clone(top), func(r row) bool { return r.line <= first.line })
	for column, cell := range first.cells {
		hasText := slices.ContainsFunc(below, func(r row) bool { return !isNumber(r.cell(column)) })
		if isOtherHeading(cell) || len(below) > 0 && !hasText && !isNumber(cell) && !isBlank(cell) {
			return true
		}
	}
	return false
}

func findColumns(header row, wanted []string) ([]int, error) {
	if len(wanted) == 0 {
		column, err := findColumn(header, "", isNameHeading)
		return []int{column}, err
	}
	columns := make([]int, len(wanted))
	for i, heading := range wanted {
		column, isPlace := placeOf(heading, header)
		if !isPlace {
			var err error
			if column, err = findColumn(header, heading, matching(heading)); err != nil {
				return nil, err
			}
		}
		columns[i] = column
	}
	return columns, nil
}

// placeOf reads a column's number. One past the last column, such as a year, can only be a heading.
func placeOf(column string, header row) (index int, isPlace bool) {
	number, err := label.ParseNumber(column)
	return number - 1, err == nil && number >= 1 && number <= header.width
}

func findColumn(header row, wanted string, matches func(string) bool) (int, error) {
	found := slices.DeleteFunc(header.filled(), func(cell string) bool { return !matches(cell) })
	if len(found) != 1 {
		return 0, &ColumnError{Columns: header.cells, Wanted: wanted, Matches: len(found)}
	}
	return slices.Index(header.cells, found[0]), nil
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
func (l *List) addSingleColumn(s sheet, options Options) error {
	for r, err := range s.rows() {
		if err != nil {
			return err
		}
		switch cells := r.filled(); {
		case len(cells) > 1 && l.heading != "":
			return &LineError{r.line, ErrWideRow}
		case len(cells) > 1:
			return &ColumnError{Columns: slices.Clone(r.cells)}
		default:
			if err := l.addUnderHeading(cells[0], r.line, options); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *List) addColumns(s sheet, header row, hasHeader bool, columns []int) error {
	join := func(r row) string {
		var cells []string
		for _, column := range columns {
			cells = append(cells, strings.TrimSpace(r.cell(column)))
		}
		return strings.Join(slices.DeleteFunc(cells, isBlank), " ")
	}
	if hasHeader {
		l.heading = join(header)
	}
	for r, err := range s.rows() {
		if err != nil {
			return err
		}
		switch name := join(r); {
		case hasHeader && (r.line == header.line || r.line > header.line && name == l.heading):
		case r.line < header.line, name == "", isFooter(r):
			l.skip(r.line)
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

// isFooter knows a total, and a remark in the Korean style.
func isFooter(r row) bool {
	first := r.cells[slices.IndexFunc(r.cells, func(cell string) bool { return !isBlank(cell) })]
	return isTotal(first) || strings.HasPrefix(first, "※")
}
