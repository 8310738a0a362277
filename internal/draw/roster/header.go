package roster

import (
	"slices"
	"strings"

	"dari/internal/label"
)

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

// findHeader returns the first row with a sure heading beside other cells, or else the fullest with
// any, since a title may hold such a word too. With none, it returns the first that is no lone title.
func findHeader(top []row, isHeading func(string) bool) (header row, found bool) {
	isSure := func(cell string) bool { return isHeading(cell) && isSureHeading(cell) }
	for _, r := range top {
		if slices.ContainsFunc(r.cells, isSure) && len(r.filled()) > 1 {
			return r, true
		} else if slices.ContainsFunc(r.cells, isHeading) && len(r.filled()) > len(header.filled()) {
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
		if isAnyHeading(cell) || len(below) > 0 && !hasText && !isNumber(cell) && !isBlank(cell) {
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
