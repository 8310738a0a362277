package roster

import (
	"math"
	"slices"
	"strings"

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
		return []table{whole}, whole.checkTop(top)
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
	whole.hasHeader = len(places) < len(wanted) || looksLikeHeader(whole.header, top, places)
	if !whole.hasHeader {
		whole.header = firstFullRow(top)
		whole.hasHeader = looksLikeHeader(whole.header, top, places)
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

// checkTop refuses a single column that may be something else. Its first line may be any title, but
// several plain lines over a heading are more likely people.
func (t *table) checkTop(top []row) error {
	for at, r := range top {
		line := r.first()
		words := strings.Fields(strings.ReplaceAll(line, "|", " "))
		hasColumns := strings.Contains(line, "|") || slices.ContainsFunc(words, isNumberHeading)
		if hasColumns && slices.ContainsFunc(words, isSureHeading) {
			return &LineError{r.line, ErrDrawnTable}
		}
		if at > 0 && r.line < t.header.line && isPlain(line) {
			return &LineError{t.header.line, ErrStrayHeading}
		}
	}
	return nil
}

func isPlain(line string) bool {
	return !isRemark(line) && !isFiller(line) && !strings.ContainsAny(line, ":0123456789")
}

// hasColumnAbove finds a first table of one column: the same heading alone in a row, over a name.
func (t table) hasColumnAbove(top []row, heading string) bool {
	at := slices.IndexFunc(top, func(r row) bool { return r.isLone() && r.first() == heading })
	if at < 0 || at+1 == len(top) {
		return false
	}
	below := top[at+1]
	return below.line < t.header.line && below.isLone() && isPlain(below.first())
}

// looksLikeHeader decides for columns that were chosen by number. In another column, one word that may
// be a role or an answer, such as 학생 or No, is not enough.
func looksLikeHeader(first row, top []row, chosen []int) bool {
	rows := slices.DeleteFunc(slices.Clone(top), func(r row) bool {
		return r.line <= first.line || slices.Equal(r.cells, first.cells)
	})
	doubtful := 0
	for column, cell := range first.cells {
		isAbove := func(isSo func(string) bool) bool {
			return slices.ContainsFunc(rows, func(r row) bool { return isSo(r.cell(column)) })
		}
		isHeading := isAnyHeading(cell) && headingKey(cell) != "no"
		isAboveANumber := len(rows) > 0 && isNumber(rows[0].cell(column))
		switch {
		case isSureHeading(cell), isQuestion(cell), isFieldHeading(cell),
			isHeading && slices.Contains(chosen, column),
			isCodeHeading(cell) && isAbove(isCode),
			isAboveANumber && isAnyHeading(cell),
			isAboveANumber && !isBlank(cell) && isWord(cell) && !isAbove(isWord):
			return true
		case isHeading && !isAbove(isAnyHeading):
			doubtful++
		}
	}
	return doubtful > 1
}

func isWord(cell string) bool { return !isNumber(cell) }

// isCode recognises an id, a phone number or an address.
func isCode(cell string) bool { return strings.ContainsAny(cell, "0123456789@") }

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
		return 0, &ColumnError{Columns: header.cells, Wanted: wanted, Matches: len(found)}
	}
	return slices.Index(header.cells, found[0]), nil
}
