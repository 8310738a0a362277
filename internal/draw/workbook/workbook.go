// Package workbook returns a sheet of an .xlsx file as the CSV that a spreadsheet would save.
//
// Excelize only formats the numbers. Its own reader returns an empty or wrong cell, and no error, for
// whatever it cannot read, and in a draw that drops a person.
package workbook

import (
	"cmp"
	"slices"
	"strings"

	"dari/internal/draw"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// MaxCellLength is the most characters in a cell. Excel itself stops at 32,767.
const MaxCellLength = 100_000

// These are the reasons for refusing a file or a cell.
var (
	ErrLocked = phrase.Errorf("암호가 걸린 통합 문서입니다. 암호 없이 다시 저장하거나 CSV로 저장해주세요.",
		"The workbook is locked with a password. Save it without one, or as CSV.")
	ErrOther = phrase.Errorf(".xls, .ods, .hwp 같은 파일은 읽을 수 없습니다. .xlsx나 CSV로 저장해주세요.",
		"An .xls, .ods or other document cannot be read. Save it as .xlsx or CSV.")
	ErrBroken = phrase.Errorf("통합 문서가 손상되었거나 중간에 끊겼습니다. 다시 내려받거나 CSV로 저장해주세요.",
		"The workbook is damaged or cut short. Get it again, or save it as CSV.")
	ErrLongCell = phrase.Errorf("한 칸은 %s자까지 읽을 수 있고, 이름은 %d자까지 쓸 수 있습니다.",
		"A cell has at most %s characters, and a name at most %d.", label.Grouped(MaxCellLength), draw.MaxLength)
	ErrUncalculated = phrase.Errorf("아직 계산되지 않은 수식이 있습니다. 스프레드시트에서 열어 다시 저장해주세요.",
		"The workbook has a formula that was never worked out. Open it in a spreadsheet, and save it again.")
	ErrNumberFormat = phrase.Errorf("이 칸의 표시 형식은 화면에 보이는 대로 읽을 수 없습니다. CSV로 저장해주세요.",
		"The cell's number format cannot be read as it is shown. Save the sheet as CSV.")
)

func tooLarge(mostBytes int) error {
	return phrase.Errorf("통합 문서는 압축을 푼 크기로 %d MiB까지 읽을 수 있습니다. CSV로 저장해주세요.",
		"A workbook may unpack to at most %d MiB. Save it as CSV.", mostBytes>>20)
}

// Table is a sheet as it was read.
type Table struct {
	CSV    string          // with a line for each row
	Faults map[int][]Fault // by row, from 1
	hidden []string        // the numbers of the filled rows that are hidden
}

// Fault is a cell that cannot be read as it is shown, so that the CSV has its stored value. It does no
// harm unless it is a name.
type Fault struct {
	Column int // from 0
	Stored string
	Cause  error
}

// Choice says what to read of a workbook. Either may be empty if the workbook leaves no choice.
type Choice struct {
	Sheet      string // by name or number
	HiddenRows string // Include or Exclude
}

// These say whether hidden rows count. A filter hides rows in the same way.
const Include, Exclude = "include", "exclude"

// Read reads a sheet. Neither the unpacked file nor the CSV may be over the limit.
func Read(file string, choice Choice, mostBytes int) (Table, error) {
	b, err := open(file, mostBytes)
	if err != nil {
		return Table{}, err
	}
	b.excludesHidden = choice.HiddenRows == Exclude
	table, err := b.readWanted(choice.Sheet, mostBytes)
	if len(table.hidden) > 0 && choice.HiddenRows == "" {
		return Table{}, phrase.Errorf(
			"숨겼거나 필터로 가린 행이 있습니다: %s행. 빼려면 --hidden-rows exclude를, 넣으려면 --hidden-rows include를 붙여주세요.",
			"These rows are hidden or filtered out: %s. "+
				"Leave them out with --hidden-rows exclude, or count them with --hidden-rows include.",
			label.Some(table.hidden, ", "))
	}
	return table, err
}

// readWanted reads the sheet with the wanted name or number, or else the only one that is filled and not hidden.
func (b *book) readWanted(wanted string, mostBytes int) (only Table, err error) {
	var names []string
	for _, s := range b.sheets {
		names = append(names, s.name)
	}
	choose := phrase.New("시트: %s. --sheet로 골라주세요.", "Sheets: %s. Choose one with --sheet.").With(label.Numbered(names))
	if wanted != "" {
		if at := findSheet(names, wanted); at >= 0 {
			return b.readSheet(b.sheets[at], mostBytes)
		}
		return Table{}, phrase.Errorf("%s 시트가 없습니다. %s", "There is no sheet %s. %s", label.Quote(wanted), choose)
	}
	for _, s := range b.sheets {
		if s.isHidden {
			continue
		}
		table, err := b.readSheet(s, mostBytes)
		switch {
		case err != nil:
			return Table{}, err
		case table.CSV != "" && only.CSV != "":
			return Table{}, phrase.Errorf("내용이 있는 시트가 여럿입니다. %s", "More than one sheet is filled. %s", choose)
		case table.CSV != "":
			only = table
		}
	}
	return only, nil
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
	excludesHidden   bool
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
	err = cmp.Or(err, b.readIndex(index, byID))
	if err == nil && len(b.sheets) == 0 {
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
			isHidden := cmp.Or(e.attr("state"), "visible") != "visible"
			b.sheets = append(b.sheets, sheet{e.attr("name"), links[e.attr("id")], isHidden})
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
