package roster

import (
	"errors"
	"strings"

	"dari/internal/draw"
	"dari/internal/game/console"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// These are the reasons for refusing a whole file.
var (
	ErrTooLarge = phrase.Errorf("명단은 %d MiB까지 읽을 수 있습니다.", "A list may be at most %d MiB.", MaxBytes>>20)
	ErrDocument = phrase.Errorf("서식이 있는 문서는 읽을 수 없습니다. .xlsx나 CSV, 일반 텍스트로 저장해주세요.",
		"This is a formatted document. Save it as .xlsx, CSV or plain text.")
	ErrNoSheets = phrase.Errorf("--sheet는 .xlsx 통합 문서에만 쓸 수 있습니다.",
		"--sheet is for an .xlsx workbook, and this is none.")
)

// These are the reasons for refusing a line. Each is the cause of a LineError.
var (
	ErrNotUTF8 = phrase.Errorf("UTF-8이 아닙니다. 한국어 엑셀에서 저장한 CSV라면 --encoding cp949를 붙이거나, "+
		"엑셀 파일(.xlsx)을 그대로 넣어주세요. 다른 파일이라면 --encoding에 그 인코딩을 적어주세요.",
		"It is not UTF-8. For a CSV from Korean Excel, add --encoding cp949, or give the workbook (.xlsx) itself. "+
			"For another file, name its encoding with --encoding.")
	ErrGarbled = phrase.Errorf("깨진 글자가 있습니다. 그 글자를 고치거나, --encoding을 붙였다면 파일과 맞는지 확인해주세요.",
		"It has broken characters. Mend them, or check that any --encoding is that of the file.")
	ErrQuote   = phrase.Errorf("큰따옴표의 짝이 맞지 않습니다.", "A double quote is not closed at the end of its cell.")
	ErrWideRow = phrase.Errorf("머리글보다 칸이 많습니다. 쉼표가 든 값은 큰따옴표로 감싸고, 머리글이 없는 열에는 머리글을 달아주세요.",
		"It has more cells than the header. "+
			"Put double quotes around a value with a comma, or give every column a heading.")
	ErrStrayHeading = phrase.Errorf(
		"머리글로 보이는데 그 위에도 이름이 있습니다. 제목이나 이 줄을 지우거나, 모든 줄이 이름이면 --every-cell을 붙여주세요.",
		"It looks like a heading, but names stand above it. "+
			"Delete it or the titles, or give --every-cell if each line is a name.")
	ErrLoneHeader = phrase.Errorf(
		"머리글로 보이는데 그 아래에 이름이 없습니다. 이름을 나열한 줄이라면 머리글을 지우거나 --every-cell을 붙여주세요.",
		"It looks like a header, and no name stands under it. "+
			"If it is a line of names, delete the heading or give --every-cell.")
	ErrSecondHeader = phrase.Errorf("이름 열의 위치가 다른 머리글이 또 나옵니다. 파일에 표를 하나만 남겨주세요.",
		"Another header has the names in another column. Keep one table in the file.")
	ErrSecondTable = phrase.Errorf("열 구성이 다른 두 번째 표가 시작됩니다. 추첨할 표만 남기고, 다른 표는 제목까지 지워주세요.",
		"A second table with other columns begins here. "+
			"Keep the table to draw from, and delete the other with its title.")
	ErrDrawnTable = phrase.Errorf("공백이나 |로 칸을 나눈 표는 읽을 수 없습니다. CSV로 저장하거나 이름만 남겨주세요.",
		"A table laid out with spaces or bars cannot be read. Save it as CSV, or keep only the names.")
	ErrLongRow = phrase.Errorf("표의 한 줄은 1 MiB까지 읽을 수 있습니다.", "A row of a table may be at most 1 MiB.")
)

// ErrErrorValue is for a name such as #N/A.
var ErrErrorValue = phrase.Errorf("이름이 아니라 스프레드시트의 오류 값입니다. 그 칸을 고치거나 비워주세요.",
	"This is a spreadsheet's error value, not a name. Mend the cell or empty it.")

// LineError says which line is at fault. It unwraps to its words.
type LineError struct {
	Line  int
	Cause error
}

func (e *LineError) Error() string { return e.Unwrap().Error() }

func (e *LineError) Unwrap() error {
	return phrase.Errorf("%d번째 줄: %s", "Line %d: %s", e.Line, phrase.Of(e.Cause))
}

// Place is where a name was found. Either may be 0: an argument has no line.
type Place struct{ Number, Line int }

func (p Place) words() phrase.Phrase {
	switch {
	case p.Line == 0:
		return phrase.New("%d번째 이름", "Name %d").With(p.Number)
	case p.Number == 0:
		return phrase.New("%d번째 줄", "Line %d").With(p.Line)
	}
	return phrase.New("%d번째 줄(%d번째 이름)", "Line %d (name %d)").With(p.Line, p.Number)
}

// nameError says which name is at fault.
func nameError(at Place, typed string, cause error) error {
	words, isOfAnyAnswer := console.ExplainAnswer(cause)
	if !isOfAnyAnswer {
		words = phrase.Of(cause)
	}
	return phrase.Errorf("%s %s: %s", "%s %s: %s", at.words(), label.Quote(strings.TrimSpace(typed)), words)
}

// ColumnError is for a table in which the names could not be found. It unwraps to its words.
type ColumnError struct {
	Columns []string // the cells of what looks like the header
	Wanted  string   // the column that was asked for, if any
	Matches int      // none, or too many
}

func (e *ColumnError) Error() string { return e.Unwrap().Error() }

func (e *ColumnError) Unwrap() error {
	cause := phrase.New("표에서 이름이 든 열을 찾지 못했습니다.", "No column of this table is headed as names.")
	if e.Matches > 1 {
		cause = phrase.New("이름이 들었을 만한 열이 여럿입니다.", "More than one column could hold the names.")
	} else if e.Wanted != "" {
		cause = phrase.New("표에서 %s에 해당하는 열을 찾지 못했습니다.", "The table has no column %s.").With(label.Quote(e.Wanted))
	}
	return phrase.Errorf(
		"%s 열: %s. --column으로 열을 고르거나, 모든 칸이 이름이면 --every-cell을 붙여주세요. 쉼표가 든 이름은 큰따옴표로 감싸면 됩니다.",
		"%s Columns: %s. Choose one with --column, or give --every-cell if each cell is a name. "+
			"A name with a comma needs double quotes.", cause, label.Numbered(e.Columns))
}

// Explain adds what the list knows to the error of a draw from it: where its names appear twice.
func (l *List) Explain(err error) error {
	if !errors.As(err, new(*draw.TwiceError)) {
		return err
	}
	var repeats []phrase.Phrase
	for _, group := range l.findGroups(func(name string) string { return name }) {
		// A meeting's attendance export has a second table, with a row for each time that someone joined.
		if group[0].Line < l.otherHeader && l.otherHeader < group[len(group)-1].Line {
			return &LineError{l.otherHeader, ErrSecondTable}
		}
		places := some(group, ", ", standing.words)
		places.En = strings.ToLower(places.En)
		repeats = append(repeats, phrase.New("%s: %s", "%s: %s").With(label.Quote(group[0].name), places))
	}
	return phrase.Errorf(
		"두 번 이상 나오는 이름이 있습니다. 다른 사람이라면 이름을 구별해 적거나, --column 이름 --column 학번처럼 열을 이어 붙여주세요.\n  %s",
		"A name stands twice. "+
			"If they are two people, tell them apart, or join columns as in --column name --column id.\n  %s",
		some(repeats, "\n  ", func(repeat phrase.Phrase) phrase.Phrase { return repeat }))
}
