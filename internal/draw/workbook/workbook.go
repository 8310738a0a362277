// Package workbook gives a sheet of an .xlsx file as the CSV that a spreadsheet would save.
package workbook

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"dari/internal/label"
)

// Why a file is refused.
var (
	ErrLocked       = errors.New("a workbook with a password")
	ErrOther        = errors.New("an .xls, an .ods or another document")
	ErrBroken       = errors.New("a broken workbook")
	ErrTooLarge     = errors.New("too large when unpacked")
	ErrUncalculated = errors.New("a formula without its value")
)

// SheetError is for a choice of sheet that is wrong, or that is needed and was not made.
type SheetError struct {
	Wanted string
	Sheets []string // all of them, in order
}

func (e *SheetError) Error() string { return fmt.Sprintf("no sheet %q among %q", e.Wanted, e.Sheets) }

// ReadAsCSV takes the sheet with a name or a number, or else the only one that is filled and not
// hidden. Neither the unpacked file nor the CSV may be over the limit.
func ReadAsCSV(file []byte, wanted string, mostBytes int) (text string, err error) {
	if err := inspect(file, mostBytes); err != nil {
		return "", err
	}
	defer func() {
		if recover() != nil { // Excelize trusts the indexes in a file
			text, err = "", ErrBroken
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{
		UnzipXMLSizeLimit: int64(mostBytes), // or it would unpack into temporary files
		ShortDatePattern:  "yyyy-mm-dd",     // a file leaves this one to the reader's country
	})
	if err != nil {
		return "", ErrBroken
	}
	defer book.Close()
	sheets := book.GetSheetList()
	if wanted != "" {
		if at := findSheet(sheets, wanted); at >= 0 {
			return readSheet(book, sheets[at], mostBytes)
		}
		return "", &SheetError{wanted, sheets}
	}
	for _, sheet := range sheets {
		if isVisible, _ := book.GetSheetVisible(sheet); !isVisible {
			continue
		} else if filled, err := readSheet(book, sheet, mostBytes); err != nil {
			return "", err
		} else if filled != "" && text != "" {
			return "", &SheetError{"", sheets}
		} else if filled != "" {
			text = filled
		}
	}
	return text, nil
}

func findSheet(sheets []string, wanted string) int {
	clean := func(name string) string { name, _ = label.Clean(name); return name }
	at := slices.IndexFunc(sheets, func(name string) bool { return strings.EqualFold(clean(name), clean(wanted)) })
	if number, err := label.ParseNumber(wanted); at < 0 && err == nil && number <= len(sheets) {
		return number - 1
	}
	return at
}

// A line end in a cell becomes U+2028, which no name may hold either, so that lines count as rows do.
var inOneLine = strings.NewReplacer("\r\n", "\u2028", "\n", "\u2028", "\r", "\u2028")

// readSheet gives a line for each row, hidden ones too, and nothing if no cell is filled.
func readSheet(book *excelize.File, sheet string, mostBytes int) (string, error) {
	source, err := book.Rows(sheet)
	if err != nil {
		return "", ErrBroken
	}
	var rows [][]string
	width, size := 0, 0
	for source.Next() {
		cells, err := source.Columns()
		if err != nil {
			return "", ErrBroken
		}
		for column, cell := range cells {
			cells[column], size = inOneLine.Replace(cell), size+16+len(cell) // as it is held
			if cell != "" {
				width = max(width, column+1)
			}
		}
		if rows = append(rows, cells); size > mostBytes {
			return "", ErrTooLarge
		}
	}
	if source.Close() != nil {
		return "", ErrBroken
	} else if width == 0 {
		return "", nil
	}
	return asCSV(rows, width, mostBytes)
}

func asCSV(rows [][]string, width, mostBytes int) (string, error) {
	var text strings.Builder
	table := csv.NewWriter(&text)
	for _, cells := range rows {
		if len(cells) > 0 {
			cells = append(cells, make([]string, width)...)[:width]
		}
		_ = table.Write(cells) // a Builder takes every write
		if table.Flush(); text.Len() > mostBytes {
			return "", ErrTooLarge
		}
	}
	return text.String(), nil
}
