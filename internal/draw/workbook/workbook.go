// Package workbook returns a sheet of an .xlsx file as the CSV that a spreadsheet would save.
//
// Excelize only formats the numbers. Its own reader returns an empty or wrong cell, and no error, for
// whatever it cannot read, and in a draw that drops a person.
package workbook

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dari/internal/text/label"
)

// MaxCellLength is the most characters in a cell. Excel itself stops at 32,767.
const MaxCellLength = 100_000

// These are the reasons for refusing a file.
var (
	ErrLocked       = errors.New("a workbook with a password")
	ErrOther        = errors.New("an .xls, an .ods or another document")
	ErrBroken       = errors.New("a broken workbook")
	ErrTooLarge     = errors.New("too large when unpacked")
	ErrLongCell     = errors.New("a cell is too long")
	ErrUncalculated = errors.New("a formula without its value")
	ErrNumberFormat = errors.New("a number format that cannot be applied")
)

// A cell that cannot be read as shown ends in one of these marks. It does no harm unless it is a name.
const formatMark, formulaMark = " #FORMAT?", " #FORMULA?"

// CheckCell returns why a cell of the CSV is not what the spreadsheet shows, and its stored value.
func CheckCell(cell string) (stored string, err error) {
	if stored, isMarked := strings.CutSuffix(cell, formatMark); isMarked {
		return stored, ErrNumberFormat
	} else if stored, isMarked := strings.CutSuffix(cell, formulaMark); isMarked {
		return stored, ErrUncalculated
	}
	return cell, nil
}

// SheetError is for a choice of sheet that is wrong, or that is needed and was not made.
type SheetError struct {
	Wanted string
	Sheets []string // all of them, in order
}

func (e *SheetError) Error() string { return fmt.Sprintf("no sheet %q among %q", e.Wanted, e.Sheets) }

// ReadAsCSV reads the sheet with the wanted name or number, or else the only one that is filled and
// not hidden. Neither the unpacked file nor the CSV may be over the limit.
func ReadAsCSV(file, wanted string, mostBytes int) (text string, err error) {
	b, err := open(file, mostBytes)
	if err != nil {
		return "", err
	}
	var names []string
	for _, s := range b.sheets {
		names = append(names, s.name)
	}
	if wanted != "" {
		if at := findSheet(names, wanted); at >= 0 {
			return b.readSheet(b.sheets[at], mostBytes)
		}
		return "", &SheetError{wanted, names}
	}
	for _, s := range b.sheets {
		if s.isHidden {
			continue
		} else if filled, err := b.readSheet(s, mostBytes); err != nil {
			return "", err
		} else if filled != "" && text != "" {
			return "", &SheetError{"", names}
		} else if filled != "" {
			text = filled
		}
	}
	return text, nil
}

func findSheet(names []string, wanted string) int {
	clean := func(name string) string { name, _ = label.Clean(name); return name }
	at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(clean(name), clean(wanted)) })
	if number, err := label.ParseNumber(wanted); at < 0 && err == nil && number <= len(names) {
		return number - 1
	}
	return at
}

// book is what the sheets of a workbook share.
type book struct {
	archive
	sheets           []sheet
	texts            []string
	styles           []*format // nil where the format is unknown
	numbers          formatter
	needsCalculating bool
}

type sheet struct {
	name, part string
	isHidden   bool
}

func open(file string, mostBytes int) (*book, error) {
	parts, err := openArchive(file, mostBytes)
	if err != nil {
		return nil, err
	}
	_, roots, err := parts.links("/")
	if err != nil {
		return nil, err
	}
	index := cmp.Or(roots["officeDocument"], "/xl/workbook.xml")
	if !strings.HasSuffix(index, ".xml") { // an .xlsb
		return nil, ErrOther
	}
	byID, byKind, err := parts.links(index)
	b := &book{archive: parts}
	if err = cmp.Or(err, b.readIndex(index, byID)); err == nil && len(b.sheets) == 0 {
		return nil, ErrOther
	}
	return b, cmp.Or(err,
		b.readTexts(cmp.Or(byKind["sharedStrings"], "/xl/sharedstrings.xml")),
		b.readStyles(cmp.Or(byKind["styles"], "/xl/styles.xml")),
	)
}

func (b *book) readIndex(part string, links map[string]string) error {
	return b.walk(part, func(e element) error {
		switch e.Name.Local {
		case "sheet":
			b.sheets = append(b.sheets, sheet{e.attr("name"), links[e.attr("id")], cmp.Or(e.attr("state"), "visible") != "visible"})
		case "workbookPr":
			b.numbers.isFrom1904 = e.isSet("date1904")
		case "calcPr":
			b.needsCalculating = e.isSet("fullCalcOnLoad")
		}
		return nil
	})
}

func (b *book) readTexts(part string) error {
	return b.walk(part, func(e element) error {
		if e.Name.Local != "si" {
			return nil
		}
		var rich richText
		err := orBroken(e.DecodeElement(&rich, &e.StartElement))
		text, tooLong := unescape(rich.String())
		b.texts = append(b.texts, text)
		return cmp.Or(err, tooLong)
	})
}

func (b *book) readStyles(part string) error {
	formats := map[string]*format{}
	for id, code := range builtInFormats {
		formats[id] = parseFormat(code)
	}
	return b.walk(part, func(e element) error {
		switch e.Name.Local {
		case "cellStyleXfs", "dxfs": // no cell refers to these
			return orBroken(e.Skip())
		case "numFmt":
			formats[e.attr("numFmtId")] = parseFormat(e.attr("formatCode"))
		case "xf":
			b.styles = append(b.styles, formats[cmp.Or(e.attr("numFmtId"), "0")])
		}
		return nil
	})
}
