package roster

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"dari/internal/draw"
	"dari/internal/draw/workbook"
)

// A row costs many times its size in memory, so its size is limited.
const maxRowBytes = 1 << 20

func isTooLong(cell string) bool {
	return len(cell) > workbook.MaxCellLength && utf8.RuneCountInString(cell) > workbook.MaxCellLength
}

// row is a row of a table with something in it, cleaned. Empty cells at its end are cut off.
type row struct {
	cells []string
	line  int
	width int // with those empty cells

	swallowed string // a quoted cell that may be other cells or rows
}

func (r row) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// between keeps the columns from one up to another.
func (r row) between(from, to int) row {
	cells := r.cells[min(from, len(r.cells)):min(to, len(r.cells))]
	for len(cells) > 0 && isBlank(cells[len(cells)-1]) {
		cells = cells[:len(cells)-1]
	}
	return row{cells, r.line, min(to, r.width) - from, r.swallowed}
}

func (r row) filled() []string { return slices.DeleteFunc(slices.Clone(r.cells), isBlank) }

func (r row) first() string { return cmp.Or(r.cells...) }

func (r row) isLone() bool { return cmp.Or(r.cells[:len(r.cells)-1]...) == "" }

func isBlank(cell string) bool { return cell == "" }

// tidy cleans a cell. One that cannot be cleaned is left as it is, since that matters only if it is a name.
func tidy(cell string) string {
	if cleaned, err := draw.Clean(cell); err == nil {
		return cleaned
	}
	return cell
}

// grid is a text in rows and cells. Without a delimiter, each line is one cell.
type grid struct {
	text      string
	delimiter rune
}

// newGrid picks the delimiter that Excel's hint names, or else the one under which a row has a
// heading among the most cells, or else the one that splits the most rows.
func (l *List) newGrid(text string, isHeading func(string) bool) grid {
	if !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	first, _, _ := strings.Cut(text, "\n")
	best, bestScore := grid{text, ','}, -1
	for _, delimiter := range separators {
		if strings.EqualFold(unquote(first), "sep="+string(delimiter)) {
			l.skip(first, 1)
			return grid{text[len(first):], delimiter}
		}
		if !strings.ContainsRune(text, delimiter) {
			continue
		}
		candidate, splitRows, headerCells := grid{text, delimiter}, 0, 0
		for _, r := range candidate.top() {
			if len(r.cells) > 1 {
				splitRows++
			}
			if len(r.cells) > 1 && slices.ContainsFunc(r.cells, isHeading) {
				headerCells = max(headerCells, len(r.cells))
			}
		}
		if score := headerCells*(topRows+1) + splitRows; score > bestScore {
			best, bestScore = candidate, score
		}
	}
	return best
}

// This many filled rows at the top are searched for the header.
const topRows = 10

func (g grid) top() (rows []row) {
	for r, err := range g.rows() {
		if err != nil || len(rows) == topRows {
			break
		}
		r.cells = slices.Clone(r.cells)
		rows = append(rows, r)
	}
	return rows
}

// rows yields the filled rows, and ends after an error. A row is valid until the next.
func (g grid) rows() iter.Seq2[row, error] {
	if g.delimiter == 0 {
		return g.lines
	}
	return g.records
}

func (g grid) lines(yield func(row, error) bool) {
	r := row{cells: []string{""}, width: 1}
	for line := range strings.Lines(g.text) {
		r.line++
		line = strings.TrimSuffix(line, "\n")
		if strings.Contains(line, `"`) {
			line = strings.Trim(line, " \t")
		}
		// An open quote is how a spreadsheet saves a cell of two lines.
		if strings.HasPrefix(line, `"`) && strings.Count(line, `"`)%2 == 1 {
			yield(row{}, lineError(r.line, ErrQuote))
			return
		}
		line = unquote(line)
		if isTooLong(line) {
			yield(row{}, lineError(r.line, workbook.ErrLongCell))
			return
		}
		r.cells[0] = tidy(line)
		if r.cells[0] != "" && !yield(r, nil) {
			return
		}
	}
}

// unquote undoes what a spreadsheet does to a cell, and leaves other quotes alone.
func unquote(line string) string {
	if len(line) < 2 || line[0] != '"' || line[len(line)-1] != '"' {
		return line
	}
	inner := line[1 : len(line)-1]
	if strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`) {
		return line
	}
	return strings.ReplaceAll(inner, `""`, `"`)
}

func (g grid) records(yield func(row, error) bool) {
	source := &io.LimitedReader{R: strings.NewReader(g.text)}
	reader := g.newReader(source)
	for line, offset := 1, 0; ; {
		source.N = maxRowBytes
		cells, err := reader.Read()
		raw := g.text[offset:reader.InputOffset()]
		record := strings.TrimLeft(raw, "\n")
		line, offset = line+len(raw)-len(record), offset+len(raw)
		switch {
		case source.N == 0 && record == "":
			continue
		case source.N == 0:
			err = ErrLongRow
		case errors.Is(err, io.EOF):
			return
		case err != nil:
			cells, err = g.reread(record)
		}
		if err == nil && slices.ContainsFunc(cells, isTooLong) {
			err = workbook.ErrLongCell
		}
		if err != nil {
			yield(row{}, lineError(line, err))
			return
		}
		r := row{cells, line, len(cells), g.findSwallowed(record, cells)}
		for i, cell := range cells {
			cells[i] = tidy(cell)
		}
		if r = r.between(0, len(cells)); len(r.cells) > 0 && !yield(r, nil) {
			return
		}
		line += strings.Count(record, "\n")
	}
}

// findSwallowed tells a cell between two stray quotes or ditto marks from a note of several lines. Such a cell
// begins and ends with the delimiter, or has a later line with as many cells as a row.
func (g grid) findSwallowed(record string, cells []string) string {
	if !strings.Contains(record, `"`) {
		return ""
	}
	delimiter, hasRow := string(g.delimiter), false
	_, later, _ := strings.Cut(record, "\n")
	for line := range strings.Lines(later) {
		hasRow = hasRow || strings.Count(line, delimiter) >= len(cells)-1
	}
	for _, cell := range cells {
		isBetweenCells := strings.HasPrefix(cell, delimiter) && strings.HasSuffix(strings.TrimRight(cell, " "), delimiter)
		if isBetweenCells || hasRow && strings.Contains(cell, "\n") && strings.Contains(cell, delimiter) {
			return cell
		}
	}
	return ""
}

func (g grid) newReader(in io.Reader) *csv.Reader {
	reader := csv.NewReader(in)
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = g.delimiter, -1, true
	reader.TrimLeadingSpace = g.delimiter != '\t' // it would trim the tabs of empty cells too
	return reader
}

// reread accepts quotes inside a cell, as in `철수 "번개" 김`. It refuses one that opens a
// cell and never closes it, which would swallow the cells and rows that follow.
func (g grid) reread(record string) ([]string, error) {
	reader := g.newReader(strings.NewReader(record))
	reader.LazyQuotes = true
	cells, err := reader.Read()
	swallowed := func(cell string) bool { return strings.Contains(cell, "\n") }
	if err != nil || slices.ContainsFunc(cells, swallowed) {
		return nil, ErrQuote
	}
	return cells, nil
}
