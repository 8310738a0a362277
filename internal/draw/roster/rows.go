package roster

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"dari/internal/label"
)

// row is a row of a table with something in it. Empty cells at its end are cut off.
type row struct {
	cells []string
	line  int
	width int // with those empty cells
}

func (r row) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

func (r row) filled() []string { return slices.DeleteFunc(slices.Clone(r.cells), isBlank) }

func (r row) first() string {
	return strings.TrimSpace(r.cells[slices.IndexFunc(r.cells, func(cell string) bool { return !isBlank(cell) })])
}

func (r row) join(columns []int) string {
	if len(columns) == 1 && !isBlank(r.cell(columns[0])) {
		return strings.TrimSpace(r.cell(columns[0]))
	}
	var cells []string
	for _, column := range columns {
		cells = append(cells, strings.TrimSpace(r.cell(column)))
	}
	return strings.Join(slices.DeleteFunc(cells, isBlank), " ")
}

func isBlank(cell string) bool {
	if cell == "" {
		return true
	}
	cleaned, err := label.Clean(cell)
	return err == nil && cleaned == ""
}

// sheet is a text read with one delimiter.
type sheet struct {
	text      string
	delimiter rune
}

// A row costs many times its size in memory, so its size is limited.
const maxRowBytes = 1 << 20

// rows yields the filled rows, and ends after an error. A row is valid until the next.
func (s sheet) rows() iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		source := &io.LimitedReader{R: strings.NewReader(s.text)}
		reader := s.newReader(source)
		for line, offset := 1, 0; ; {
			source.N = maxRowBytes
			cells, err := reader.Read()
			raw := s.text[offset:reader.InputOffset()]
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
				cells, err = s.reread(record)
			}
			if err != nil {
				yield(row{}, &LineError{line, err})
				return
			}
			width := len(cells)
			for len(cells) > 0 && isBlank(cells[len(cells)-1]) {
				cells = cells[:len(cells)-1]
			}
			if len(cells) > 0 && !yield(row{cells, line, width}, nil) {
				return
			}
			line += strings.Count(record, "\n")
		}
	}
}

func (s sheet) newReader(in io.Reader) *csv.Reader {
	reader := csv.NewReader(in)
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = s.delimiter, -1, true
	reader.TrimLeadingSpace = s.delimiter != '\t' // it would trim the tabs of empty cells too
	return reader
}

// reread forgives quotes inside a cell, as in `철수 "번개" 김`. It does not forgive one that opens a
// cell and never closes it, which would swallow the cells and rows that follow.
func (s sheet) reread(record string) ([]string, error) {
	reader := s.newReader(strings.NewReader(record))
	reader.LazyQuotes = true
	cells, err := reader.Read()
	swallowed := func(cell string) bool { return strings.Contains(cell, "\n") }
	if err != nil || slices.ContainsFunc(cells, swallowed) {
		return nil, ErrQuote
	}
	return cells, nil
}

// top returns the first filled rows.
func (s sheet) top() (rows []row) {
	for r, err := range s.rows() {
		if err != nil || len(rows) == topRows {
			break
		}
		rows = append(rows, row{slices.Clone(r.cells), r.line, r.width})
	}
	return rows
}

// newSheet picks the delimiter that Excel's hint names, or else the one under which a row has a
// heading among the most cells, or else the one that splits the most rows.
func newSheet(text string, isHeading func(string) bool) sheet {
	if !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	best, bestScore := sheet{text, ','}, -1
	for _, delimiter := range separators {
		if hint := "sep=" + string(delimiter) + "\n"; strings.HasPrefix(text, hint) {
			return sheet{text[len(hint)-1:], delimiter}
		} else if !strings.ContainsRune(text, delimiter) {
			continue
		}
		candidate, splitRows, headerCells := sheet{text, delimiter}, 0, 0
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
