package sheet

import (
	"errors"
	"strconv"
	"strings"

	"dari/internal/draw"
	"dari/internal/draw/roster"
	"dari/internal/draw/workbook"
	"dari/internal/game/console"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// AskNames is the draw's one question, for a terminal.
var AskNames = phrase.New(
	"참여할 사람 이름을 입력하세요. (쉼표(,)로 구분하거나, 한 줄에 한 명씩 적고 빈 줄로 끝내세요)",
	"Enter the names. (separate them with commas, or give one per line and end with an empty line)",
)

const screenful = 20

func someOf[T any](items []T, show func(int, T) string) string {
	var shown []string
	for i, item := range items[:min(len(items), screenful)] {
		shown = append(shown, show(i, item))
	}
	if len(items) > screenful {
		shown = append(shown, "...")
	}
	return strings.Join(shown, ", ")
}

// ListCause explains why a list could not be read.
func ListCause(err error, path string) phrase.Phrase {
	if wrong, ok := errors.AsType[*roster.NameError](err); ok {
		cause, _ := console.ExplainAnswer(wrong.Cause)
		if errors.Is(err, draw.ErrTooLong) {
			cause = phrase.New("이름은 %d자까지 쓸 수 있습니다.", "A name has at most %d characters.").With(draw.MaxLength)
		} else if errors.Is(err, roster.ErrErrorValue) {
			cause = errorValue
		} else if ofCell, known := listCauses[wrong.Cause]; known {
			cause = ofCell
		}
		return place(wrong.Place).Then(phrase.New("%s:", "%s:").With(label.Quote(strings.TrimSpace(wrong.Typed)))).Then(cause)
	}
	if wrong, ok := errors.AsType[*roster.LineError](err); ok {
		return phrase.New("%d번째 줄:", "Line %d:").With(wrong.Line).Then(lineCauses[wrong.Cause])
	}
	if wrong, ok := errors.AsType[*roster.ColumnError](err); ok {
		return columnCause(wrong)
	}
	if wrong, ok := errors.AsType[*workbook.SheetError](err); ok {
		return sheetCause(wrong)
	}
	if cause, known := listCauses[err]; known {
		return cause
	}
	return ReadFailed(err, path)
}

var listCauses = map[error]phrase.Phrase{
	draw.ErrTooManyNames: phrase.New("이름은 %s개까지 받을 수 있습니다.", "A draw takes at most %s names.").With(label.Grouped(draw.MaxNames)),
	roster.ErrTooLarge:   phrase.New("명단은 %d MiB까지 읽을 수 있습니다.", "A list may be at most %d MiB.").With(roster.MaxBytes >> 20),
	roster.ErrDocument: phrase.New(
		"서식이 있는 문서는 읽을 수 없습니다. .xlsx나 CSV, 일반 텍스트로 저장해주세요.",
		"This is a formatted document. Save it as .xlsx, CSV or plain text.",
	),
	roster.ErrNoSheets: phrase.New("--sheet는 .xlsx 통합 문서에만 쓸 수 있습니다.", "--sheet is for an .xlsx workbook, and this is none."),
	workbook.ErrOther: phrase.New(
		".xls, .ods, .hwp 같은 파일은 읽을 수 없습니다. .xlsx나 CSV로 저장해주세요.",
		"An .xls, .ods or other document cannot be read. Save it as .xlsx or CSV.",
	),
	workbook.ErrLocked: phrase.New(
		"암호가 걸린 통합 문서입니다. 암호 없이 다시 저장하거나 CSV로 저장해주세요.",
		"The workbook is locked with a password. Save it without one, or as CSV.",
	),
	workbook.ErrBroken: phrase.New(
		"통합 문서가 손상되었거나 중간에 끊겼습니다. 다시 내려받거나 CSV로 저장해주세요.",
		"The workbook is damaged or cut short. Get it again, or save it as CSV.",
	),
	workbook.ErrUncalculated: phrase.New(
		"아직 계산되지 않은 수식이 있습니다. 스프레드시트에서 열어 다시 저장해주세요.",
		"The workbook has a formula that was never worked out. Open it in a spreadsheet, and save it again.",
	),
	workbook.ErrNumberFormat: phrase.New(
		"이 칸의 표시 형식은 화면에 보이는 대로 읽을 수 없습니다. CSV로 저장해주세요.",
		"The cell's number format cannot be read as it is shown. Save the sheet as CSV.",
	),
	workbook.ErrLongCell: longCell,
	workbook.ErrTooLarge: phrase.New(
		"통합 문서는 압축을 푼 크기로 %d MiB까지 읽을 수 있습니다. CSV로 저장해주세요.",
		"A workbook may unpack to at most %d MiB. Save it as CSV.",
	).With(roster.MaxBytes >> 20),
	roster.ErrNotText: phrase.New(
		"제어 문자(U+0000)가 있어 텍스트로 읽을 수 없습니다. UTF-16 파일이라면 --encoding utf-16le 또는 utf-16be를 붙여주세요.",
		"A control character (U+0000) shows that this is not text. If it is UTF-16, give --encoding utf-16le or utf-16be.",
	),
}

var lineCauses = map[error]phrase.Phrase{
	roster.ErrEncoding: phrase.New(
		"깨진 글자가 있습니다. UTF-8로 다시 저장하거나 --encoding으로 인코딩을 지정해주세요.",
		"It has broken characters. Save the list as UTF-8, or give --encoding.",
	),
	roster.ErrQuote: phrase.New("큰따옴표의 짝이 맞지 않습니다.", "A double quote is not closed at the end of its cell."),
	roster.ErrWideRow: phrase.New(
		"머리글보다 칸이 많습니다. 쉼표가 든 값은 큰따옴표로 감싸고, 머리글이 없는 열에는 머리글을 달아주세요.",
		"It has more cells than the header. Put double quotes around a value with a comma, or give every column a heading.",
	),
	roster.ErrStrayHeading: phrase.New(
		"머리글로 보이는데 그 위에도 이름이 있습니다. 제목이나 이 줄을 지우거나, 모든 줄이 이름이면 --every-cell을 붙여주세요.",
		"It looks like a heading, but names stand above it. Delete it or the titles, or give --every-cell if each line is a name.",
	),
	roster.ErrLoneHeader: phrase.New(
		"머리글로 보이는데 그 아래에 이름이 없습니다. 이름을 나열한 줄이라면 머리글을 지우거나 --every-cell을 붙여주세요.",
		"It looks like a header, and no name stands under it. If it is a line of names, delete the heading or give --every-cell.",
	),
	roster.ErrSecondHeader: phrase.New(
		"이름 열의 위치가 다른 머리글이 또 나옵니다. 파일에 표를 하나만 남겨주세요.",
		"Another header has the names in another column. Keep one table in the file.",
	),
	roster.ErrSecondTable: phrase.New(
		"열 구성이 다른 두 번째 표가 시작됩니다. 추첨할 표만 남기고, 다른 표는 제목까지 지워주세요.",
		"A second table with other columns begins here. Keep the table to draw from, and delete the other with its title.",
	),
	roster.ErrDrawnTable: phrase.New(
		"공백이나 |로 칸을 나눈 표는 읽을 수 없습니다. CSV로 저장하거나 이름만 남겨주세요.",
		"A table laid out with spaces or bars cannot be read. Save it as CSV, or keep only the names.",
	),
	workbook.ErrLongCell: longCell,
	roster.ErrLongRow:    phrase.New("표의 한 줄은 1 MiB까지 읽을 수 있습니다.", "A row of a table may be at most 1 MiB."),
}

var longCell = phrase.New(
	"한 칸은 %s자까지 읽을 수 있고, 이름은 %d자까지 쓸 수 있습니다.",
	"A cell has at most %s characters, and a name at most %d.",
).With(label.Grouped(workbook.MaxCellLength), draw.MaxLength)

var errorValue = phrase.New(
	"이름이 아니라 스프레드시트의 오류 값입니다. 그 칸을 고치거나 비워주세요.",
	"This is a spreadsheet's error value, not a name. Mend the cell or empty it.",
)

func numbered(i int, text string) string { return strconv.Itoa(i+1) + " " + label.Quote(text) }

func sheetCause(wrong *workbook.SheetError) phrase.Phrase {
	cause := phrase.New("내용이 있는 시트가 여럿입니다.", "More than one sheet is filled.")
	if wrong.Wanted != "" {
		cause = phrase.New("%s 시트가 없습니다.", "There is no sheet %s.").With(label.Quote(wrong.Wanted))
	}
	return cause.Then(phrase.New("시트: %s. --sheet로 골라주세요.", "Sheets: %s. Choose one with --sheet.").With(someOf(wrong.Sheets, numbered)))
}

func columnCause(wrong *roster.ColumnError) phrase.Phrase {
	cause := phrase.New("표에서 이름이 든 열을 찾지 못했습니다.", "No column of this table is headed as names.")
	if wrong.Matches > 1 {
		cause = phrase.New("이름이 들었을 만한 열이 여럿입니다.", "More than one column could hold the names.")
	} else if wrong.Wanted != "" {
		cause = phrase.New("표에서 %s에 해당하는 열을 찾지 못했습니다.", "The table has no column %s.").With(label.Quote(wrong.Wanted))
	}
	columns := someOf(wrong.Columns, func(i int, cell string) string {
		stored, _ := workbook.CheckCell(cell) // the fault matters only in a name
		return numbered(i, stored)
	})
	return cause.Then(phrase.New(
		"열: %s. --column으로 열을 고르거나, 모든 칸이 이름이면 --every-cell을 붙여주세요. 쉼표가 든 이름은 큰따옴표로 감싸면 됩니다.",
		"Columns: %s. Choose one with --column, or give --every-cell if each cell is a name. A name with a comma needs double quotes.",
	).With(columns))
}

func place(at roster.Place) phrase.Phrase {
	if at.Line == 0 {
		return phrase.New("%d번째 이름", "Name %d").With(at.Number)
	} else if at.Number == 0 {
		return phrase.New("%d번째 줄", "Line %d").With(at.Line)
	}
	return phrase.New("%d번째 줄(%d번째 이름)", "Line %d (name %d)").With(at.Line, at.Number)
}

// DrawCause explains why no draw could be made from a list.
func DrawCause(err error, list *roster.List) phrase.Phrase {
	if _, ok := errors.AsType[*draw.TwiceError](err); ok {
		if err := list.CheckSecondTable(); err != nil {
			return ListCause(err, "")
		}
		return repeatsCause(list.FindRepeats())
	}
	if absent, ok := errors.AsType[*draw.AbsentError](err); ok {
		return phrase.New("--without으로 뺄 이름이 명단에 없습니다: %s", "--without names someone who is not on the list: %s").With(label.Quote(absent.Name))
	}
	if short, ok := errors.AsType[*draw.ShortError](err); ok && short.OfTeams {
		return phrase.New("%d명으로는 %d팀을 만들 수 없습니다.", "%d names cannot make %d teams.").With(short.Names, short.Wanted)
	} else if ok {
		return phrase.New("참가자는 %d명인데 상품은 %d개입니다.", "There are %d names but %d prizes.").With(short.Names, short.Wanted)
	}
	if few, ok := errors.AsType[*draw.TooFewError](err); ok {
		cause := phrase.New("이름이 %d개 이상 있어야 하는데 %d개입니다.", "A draw needs at least %d names, and has %d.").With(draw.MinNames, few.Names)
		if list != nil && len(list.Names) == 1 {
			return cause.Then(phrase.New("이름은 쉼표(,)로 구분하고, 파일은 --file로 지정해주세요.", "Separate names with commas, and give a file with --file."))
		}
		return cause
	}
	return listCauses[err]
}

func repeatsCause(groups [][]roster.Standing) phrase.Phrase {
	cause := phrase.New(
		"두 번 이상 나오는 이름이 있습니다. 다른 사람이라면 이름을 구별해 적거나, --column 이름 --column 학번처럼 열을 이어 붙여주세요.",
		"A name stands twice. If they are two people, tell them apart, or join columns as in --column name --column id.",
	)
	return both(func(lang phrase.Lang) string {
		lines := []string{cause.In(lang)}
		for _, group := range groups[:min(len(groups), screenful)] {
			places := someOf(group, func(_ int, s roster.Standing) string { return strings.ToLower(place(s.Place).In(lang)) })
			lines = append(lines, label.Quote(group[0].Name)+": "+places)
		}
		if len(groups) > screenful {
			lines = append(lines, "...")
		}
		return strings.Join(lines, "\n  ")
	})
}

func both(say func(phrase.Lang) string) phrase.Phrase {
	return phrase.New(say(phrase.Korean), say(phrase.English))
}
