package workbook

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// A line end in a cell becomes U+2028, which no name may hold either, so that lines count as rows do.
var inOneLine = strings.NewReplacer("\r\n", "\u2028", "\n", "\u2028", "\r", "\u2028")

// readSheet returns a line for each row, and nothing if no cell is filled.
func (b *book) readSheet(s sheet, mostBytes int) (Table, error) {
	cells, faults := grid{mostBytes: mostBytes}, map[int][]Fault{}
	row, column, isThere, hidesZeros, isHidden := 0, 0, false, false, map[int]bool{}
	err := b.walk(s.part, func(e element) (err error) {
		isThere = true
		switch e.Name.Local {
		case "sheetView":
			hidesZeros = e.attr("showZeros") != "" && !e.isSet("showZeros")
		case "row":
			number, err := strconv.Atoi(cmp.Or(e.attr("r"), "0"))
			row, column = cmp.Or(number, row+1), 0
			if err != nil || row < 1 || row > excelize.TotalRows {
				return ErrBroken
			}
			if height, err := strconv.ParseFloat(e.attr("ht"), 64); e.isSet("hidden") || err == nil && height == 0 {
				isHidden[row] = true
			}
		case "c":
			if isHidden[row] && b.excludesHidden {
				return nil
			}
			column++
			if e.attr("r") != "" {
				column, _, err = excelize.CellNameToCoordinates(e.attr("r"))
			}
			if err != nil || row == 0 {
				return ErrBroken
			}
			text, fault, err := b.readCell(e, hidesZeros)
			if fault != nil {
				faults[row] = append(faults[row], Fault{column - 1, text, fault})
			}
			return cmp.Or(err, cells.put(row, column, inOneLine.Replace(text)))
		}
		return nil
	})
	if err != nil || !isThere {
		return Table{}, cmp.Or(err, ErrBroken)
	}
	table := Table{Faults: faults}
	for at, filled := range cells.rows {
		if isHidden[at+1] && len(filled) > 0 {
			table.hidden = append(table.hidden, strconv.Itoa(at+1))
		}
	}
	table.CSV, err = cells.asCSV()
	return table, err
}

// grid holds cells by their place, since a file may list them in any order.
type grid struct {
	rows                    [][]string
	width, bytes, mostBytes int
}

func (g *grid) put(row, column int, text string) error {
	if text == "" {
		return nil
	}
	g.rows = lengthen(g.rows, row)
	cells := g.rows[row-1]
	const stringBytes = 16
	g.bytes += len(text) + stringBytes*max(0, column-len(cells))
	if g.bytes > g.mostBytes {
		return tooLarge(g.mostBytes)
	}
	cells = lengthen(cells, column)
	if cells[column-1] != "" {
		return ErrBroken
	}
	cells[column-1], g.rows[row-1], g.width = text, cells, max(g.width, column)
	return nil
}

func lengthen[T any](items []T, length int) []T {
	return slices.Grow(items, max(0, length-len(items)))[:max(length, len(items))]
}

func (g *grid) asCSV() (string, error) {
	var text strings.Builder
	table := csv.NewWriter(&text)
	for _, cells := range g.rows {
		if len(cells) > 0 {
			cells = lengthen(cells, g.width)
		}
		_ = table.Write(cells) // writing to a Builder never fails
		table.Flush()
		if text.Len() > g.mostBytes {
			return "", tooLarge(g.mostBytes)
		}
	}
	return text.String(), nil
}
