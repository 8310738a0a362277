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

// These are the reasons for refusing a line.
var (
	ErrNotUTF8 = phrase.Errorf("UTF-8이 아닙니다. 한국어 엑셀에서 저장한 CSV라면 --encoding cp949를 붙이거나, "+
		"엑셀 파일(.xlsx)을 그대로 넣어주세요. 다른 파일이라면 --encoding에 그 인코딩을 적어주세요.",
		"It is not UTF-8. For a CSV from Korean Excel, add --encoding cp949, or give the workbook (.xlsx) itself. "+
			"For another file, name its encoding with --encoding.")
	ErrNotText = phrase.Errorf("제어 문자(U+0000)가 있습니다. UTF-16 파일이라면 --encoding utf-16le 또는 utf-16be를 붙여주세요.",
		"It has a control character (U+0000). If the file is UTF-16, give --encoding utf-16le or utf-16be.")
	ErrGarbled = phrase.Errorf("깨진 글자가 있습니다. 그 글자를 고치거나, --encoding을 붙였다면 파일과 맞는지 확인해주세요.",
		"It has broken characters. Mend them, or check that any --encoding is that of the file.")
	ErrQuote   = phrase.Errorf("큰따옴표의 짝이 맞지 않습니다.", "A double quote is not closed at the end of its cell.")
	ErrWideRow = phrase.Errorf("머리글보다 칸이 많습니다. 쉼표가 든 값은 큰따옴표로 감싸고, 머리글이 없는 열에는 머리글을 달아주세요.",
		"It has more cells than the header. "+
			"Put double quotes around a value with a comma, or give every column a heading.")
	ErrSecondTable = phrase.Errorf("열 구성이 다른 두 번째 표가 시작됩니다. 추첨할 표만 남기고, 다른 표는 제목까지 지워주세요.",
		"A second table with other columns begins here. "+
			"Keep the table to draw from, and delete the other with its title.")
	ErrLongRow = phrase.Errorf("표의 한 줄은 1 MiB까지 읽을 수 있습니다.", "A row of a table may be at most 1 MiB.")
)

// ErrErrorValue is for a name such as #N/A.
var ErrErrorValue = phrase.Errorf("이름이 아니라 스프레드시트의 오류 값입니다. 그 칸을 고치거나 비워주세요.",
	"This is a spreadsheet's error value, not a name. Mend the cell or empty it.")

func lineError(line int, cause error) error {
	return phrase.Error{Phrase: because(place(0, line), phrase.Of(cause))}
}

// nameError says which name is at fault.
func nameError(at phrase.Phrase, typed string, cause error) error {
	words, isOfAnyAnswer := console.ExplainAnswer(cause)
	if !isOfAnyAnswer {
		words = phrase.Of(cause)
	}
	return phrase.Error{Phrase: because(quoted(at, strings.TrimSpace(typed)), words)}
}

// errNoColumn marks the error for a table in which the names could not be found.
var errNoColumn = errors.New("no column of names")

func columnError(header row, wanted string, matches int) error {
	cause := phrase.New("표에서 이름이 든 열을 찾지 못했습니다.", "No column of this table is headed as names.")
	if matches > 1 {
		cause = phrase.New("이름이 들었을 만한 열이 여럿입니다.", "More than one column could hold the names.")
	} else if wanted != "" {
		cause = phrase.New("표에서 %s에 해당하는 열을 찾지 못했습니다.", "The table has no column %s.").With(label.Quote(wanted))
	}
	return errors.Join(errNoColumn, phrase.Errorf(
		"%s 열: %s. --column으로 열을 고르거나, 모든 칸이 이름이면 --every-cell을 붙여주세요. 쉼표가 든 이름은 큰따옴표로 감싸면 됩니다.",
		"%s Columns: %s. Choose one with --column, or give --every-cell if each cell is a name. "+
			"A name with a comma needs double quotes.", cause, label.Numbered(header.cells)))
}

// Explain adds what the list knows to the error of a draw from it: where its names appear twice.
func (l *List) Explain(err error) error {
	if !errors.As(err, new(*draw.TwiceError)) {
		return err
	}
	var repeats []phrase.Phrase
	for _, group := range l.findGroups(func(name string) string { return name }, nil) {
		places := some(group, ", ", func(at int) phrase.Phrase { return place(at+1, int(l.lines[at])) })
		places.En = strings.ToLower(places.En)
		repeats = append(repeats, phrase.New("%s: %s", "%s: %s").With(label.Quote(l.Names[group[0]]), places))
	}
	return phrase.Errorf(
		"두 번 이상 나오는 이름이 있습니다. 다른 사람이라면 이름을 구별해 적거나, --column 이름 --column 학번처럼 열을 이어 붙여주세요.\n  %s",
		"A name stands twice. "+
			"If they are two people, tell them apart, or join columns as in --column name --column id.\n  %s",
		indented(repeats))
}
