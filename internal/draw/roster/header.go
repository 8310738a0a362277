package roster

import (
	"math"
	"slices"

	"dari/internal/text/label"
)

// table is the part of a grid below one header.
type table struct {
	grid
	from, to  int // its columns in the grid
	header    row // without hasHeader, the first row of names
	hasHeader bool
	columns   []int // those of a name, from the table's left edge; none if it has only one
}

// findTables returns one table, or several if they are side by side under the wanted heading.
func findTables(g grid, wanted []string) ([]table, error) {
	top := g.top()
	whole := table{grid: g, to: math.MaxInt}
	whole.findHeader(top, headingTest(wanted))
	if len(wanted) == 0 && len(whole.header.filled()) < 2 {
		whole.findLoneHeading(top)
		return []table{whole}, nil
	}
	if len(wanted) == 0 {
		isHeading := isNameHeading
		if !whole.hasHeader {
			isHeading = isQuestion
		}
		column, err := findColumn(whole.header, "", isHeading)
		whole.columns, whole.hasHeader = []int{column}, true
		return []table{whole}, err
	}
	var places []int
	for _, column := range wanted {
		if place, isPlace := placeOf(column, whole.header); isPlace {
			places = append(places, place)
		}
	}
	whole.hasHeader = len(places) < len(wanted) || isHeader(whole.header, top, places) && !isTitle(whole.header.first())
	if !whole.hasHeader {
		whole.header = firstFullRow(top)
		whole.hasHeader = isHeader(whole.header, top, places)
	}
	tables := whole.splitAt(wanted[0])
	for i, t := range tables {
		for _, heading := range wanted {
			column, isPlace := placeOf(heading, t.header)
			if !isPlace {
				var err error
				column, err = findColumn(t.header, heading, matching(heading))
				if err != nil {
					return nil, err
				}
			}
			tables[i].columns = append(tables[i].columns, column)
		}
	}
	return tables, nil
}

// headingTest returns a function that recognises the heading of the names.
func headingTest(wanted []string) func(string) bool {
	if at := slices.IndexFunc(wanted, func(column string) bool { return !isNumber(column) }); at >= 0 {
		return matching(wanted[at])
	}
	return isNameHeading
}

func matching(heading string) func(string) bool {
	key := wholeKey(heading)
	return func(cell string) bool {
		return cell == heading || key != "" && (wholeKey(cell) == key || headingKey(cell) == key)
	}
}

// findHeader takes the first row with a definite heading beside other cells, or else the fullest
// row with any heading, since a title may contain such a word too. If no row has one, it takes
// the first row that is not a lone title.
func (t *table) findHeader(top []row, isHeading func(string) bool) {
	isSure := func(cell string) bool { return isHeading(cell) && isSureHeading(cell) }
	for _, r := range top {
		if slices.ContainsFunc(r.cells, isSure) && len(r.filled()) > 1 {
			t.header, t.hasHeader = r, true
			return
		}
		if slices.ContainsFunc(r.cells, isHeading) && len(r.filled()) > len(t.header.filled()) {
			t.header, t.hasHeader = r, true
		}
	}
	if !t.hasHeader && len(top) > 0 {
		t.header = firstFullRow(top)
	}
}

func firstFullRow(top []row) row {
	return top[max(0, slices.IndexFunc(top, func(r row) bool { return len(r.filled()) > 1 }))]
}

func rowBelow(r row, top []row) row {
	if at := slices.IndexFunc(top, func(below row) bool { return below.line > r.line }); at >= 0 {
		return top[at]
	}
	return row{}
}

// findLoneHeading settles the header of a single column. Below its titles, any whole heading will do.
func (t *table) findLoneHeading(top []row) {
	if t.hasHeader && isWholeHeading(t.header.first()) {
		return
	}
	if at := slices.IndexFunc(top, func(r row) bool { return !isRemark(r.first()) && !isFiller(r.first()) }); at >= 0 {
		t.header = top[at]
		t.hasHeader = isWholeHeading(t.header.first()) || isCounter(t.header.first(), rowBelow(t.header, top).first())
	}
}

// isHeader decides for columns that were chosen by number. In another column, a word that may be a role or
// an answer, such as 학생 or No, is not enough.
func isHeader(first row, top []row, chosen []int) bool {
	below := rowBelow(first, top)
	for column, cell := range first.cells {
		if isSureHeading(cell) || isQuestion(cell) || isFieldHeading(cell) ||
			slices.Contains(chosen, column) && isWholeHeading(cell) ||
			isCodeHeading(cell) && isCode(below.cell(column)) || column == 0 && isCounter(cell, below.cell(0)) {
			return true
		}
	}
	return false
}

func isCounter(heading, below string) bool { return isNumberHeading(heading) && isNumber(below) }

// splitAt starts a new table at each further column with exactly this heading. Each table starts
// as far to the left of its heading as the first one does.
func (t table) splitAt(heading string) []table {
	const mostTables = 100 // each is a pass over the file
	var found []int
	key := wholeKey(heading)
	for column, cell := range t.header.cells {
		if key != "" && !isNumber(key) && wholeKey(cell) == key {
			found = append(found, column)
		}
	}
	if len(found) < 2 || len(found) > mostTables {
		return []table{t}
	}
	tables := slices.Repeat([]table{t}, len(found))
	for i := 1; i < len(found); i++ {
		tables[i].from = max(found[i-1]+1, found[i]-found[0])
		tables[i-1].to = tables[i].from
	}
	for i, part := range tables {
		tables[i].header = t.header.between(part.from, part.to)
	}
	return tables
}

// placeOf reads a column's number. A number beyond the last column, such as a year, can only be a heading.
func placeOf(column string, header row) (index int, isPlace bool) {
	number, err := label.ParseNumber(column)
	return number - 1, err == nil && number >= 1 && number <= header.width
}

func findColumn(header row, wanted string, matches func(string) bool) (int, error) {
	found := slices.DeleteFunc(header.filled(), func(cell string) bool { return !matches(cell) })
	if len(found) != 1 {
		return 0, columnError(header, wanted, len(found))
	}
	return slices.Index(header.cells, found[0]), nil
}
