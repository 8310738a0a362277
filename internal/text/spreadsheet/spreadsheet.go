// Package spreadsheet writes CSV that Excel opens as it was meant: Hangul stays intact, and no
// cell is taken for a formula.
package spreadsheet

import (
	"encoding/csv"
	"io"
	"iter"
	"strings"
)

// Write writes a header and the rows under it. It may change the cells that it is given.
func Write(out io.Writer, header []string, rows iter.Seq[[]string]) error {
	// Without a byte order mark, Excel reads the file in the system's own encoding.
	if _, err := io.WriteString(out, "\ufeff"); err != nil {
		return err
	}
	table := csv.NewWriter(out)
	table.UseCRLF = true
	write := func(row []string) bool {
		for i, cell := range row {
			row[i] = defuse(cell)
		}
		return table.Write(row) == nil
	}
	if write(header) {
		rows(write)
	}
	table.Flush()
	return table.Error()
}

// A cell may start at a semicolon too, where that is the locale's separator.
const formulaSigns = "=+-@＝＋－＠"

// defuse puts an apostrophe before any character that could start a formula.
func defuse(cell string) string {
	if !strings.ContainsAny(cell, formulaSigns) {
		return cell
	}
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), formulaSigns) == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
