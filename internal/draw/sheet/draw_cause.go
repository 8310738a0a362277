package sheet

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strconv"
	"strings"

	"dari/internal/console"
	"dari/internal/draw"
	"dari/internal/draw/roster"
	"dari/internal/draw/save"
	"dari/internal/label"
)

// AskNames is the draw's one question, for a terminal.
var AskNames = console.NewPhrase(
	"참여할 사람 이름을 입력하세요. (쉼표(,)로 구분하거나, 한 줄에 한 명씩 적고 빈 줄로 끝내세요)",
	"Enter the names. (separate them with commas, or give one per line and end with an empty line)",
)

// ReadingNotes tells what was guessed or passed over in a list.
func ReadingNotes(list *roster.List) (notes []console.Phrase) {
	if list.GuessedEncoding != "" {
		notes = append(notes, console.NewPhrase(
			"참고: 명단을 %s 인코딩으로 읽었습니다. 글자가 깨졌다면 --encoding으로 지정해주세요.",
			"Note: the list was read as %s. If it looks garbled, give --encoding.",
		).With(list.GuessedEncoding))
	}
	if skipped := list.Skipped; len(skipped) > 0 {
		lines := func(form string) string {
			return someOf(skipped, func(_ int, s roster.Skipped) string { return fmt.Sprintf(form, s.Line, console.Quote(s.Text)) })
		}
		notes = append(notes, console.NewPhrase(
			"참고: 제목 줄, 합계 줄, 이름이 없는 줄은 건너뛰었습니다: "+lines("%d번째 줄 %s"),
			"Note: lines with a title, a total or no name were passed over: "+lines("line %d %s"),
		))
	}
	return notes
}

func someOf[T any](items []T, show func(int, T) string) string {
	const most = 20
	var shown []string
	for i, item := range items[:min(len(items), most)] {
		shown = append(shown, show(i, item))
	}
	if len(items) > most {
		shown = append(shown, "...")
	}
	return strings.Join(shown, ", ")
}

// ListCause words why a list could not be read.
func ListCause(err error, path string) console.Phrase {
	if wrong, ok := errors.AsType[*roster.NameError](err); ok {
		cause, _ := console.ExplainAnswer(wrong.Cause)
		if errors.Is(err, draw.ErrTooLong) {
			cause = console.NewPhrase("이름은 %d자까지 쓸 수 있습니다.", "A name has at most %d characters.").With(draw.MaxLength)
		}
		return place(wrong.Place).Then(console.NewPhrase("%s:", "%s:").With(console.Quote(strings.TrimSpace(wrong.Typed)))).Then(cause)
	}
	if wrong, ok := errors.AsType[*roster.LineError](err); ok {
		return console.NewPhrase("%d번째 줄:", "Line %d:").With(wrong.Line).Then(lineCauses[wrong.Cause])
	}
	if wrong, ok := errors.AsType[*roster.ColumnError](err); ok {
		return columnCause(wrong)
	}
	if cause, known := listCauses[err]; known {
		return cause
	}
	return ReadFailed(err, path)
}

func fileName(path string) string {
	if path == "-" {
		return "stdin"
	}
	return label.Printable(path)
}

// ReadFailed words a file that could not be read.
func ReadFailed(err error, path string) console.Phrase {
	if errors.Is(err, fs.ErrNotExist) {
		return console.NewPhrase("파일이 없습니다: %s", "There is no such file: %s").With(fileName(path))
	}
	return console.NewPhrase("파일을 읽지 못했습니다: %s (%s)", "Cannot read %s (%s)").With(fileName(path), console.SystemCause(err))
}

var listCauses = map[error]console.Phrase{
	draw.ErrTooManyNames: console.NewPhrase("이름은 %s개까지 받을 수 있습니다.", "A draw takes at most %s names.").With(console.Grouped(draw.MaxNames)),
	roster.ErrTooLarge:   console.NewPhrase("명단은 %d MiB까지 읽을 수 있습니다.", "A list may be at most %d MiB.").With(roster.MaxBytes >> 20),
	roster.ErrWorkbook: console.NewPhrase(
		"엑셀 통합 문서나 서식이 있는 문서는 읽을 수 없습니다. CSV나 일반 텍스트로 저장해주세요.",
		"This is a workbook or a formatted document. Save it as CSV or as plain text.",
	),
	roster.ErrNotText: console.NewPhrase(
		"제어 문자(U+0000)가 있어 텍스트로 읽을 수 없습니다. UTF-16 파일이라면 --encoding utf-16le 또는 utf-16be를 붙여주세요.",
		"A control character (U+0000) shows that this is not text. If it is UTF-16, give --encoding utf-16le or utf-16be.",
	),
}

var lineCauses = map[error]console.Phrase{
	roster.ErrEncoding: console.NewPhrase(
		"깨진 글자가 있습니다. UTF-8로 다시 저장하거나 --encoding으로 인코딩을 지정해주세요.",
		"It has broken characters. Save the list as UTF-8, or give --encoding.",
	),
	roster.ErrQuote: console.NewPhrase("큰따옴표의 짝이 맞지 않습니다.", "A double quote is not closed at the end of its cell."),
	roster.ErrWideRow: console.NewPhrase(
		"머리글보다 칸이 많습니다. 쉼표가 든 값은 큰따옴표로 감싸고, 머리글이 없는 열에는 머리글을 달아주세요.",
		"It has more cells than the header. Put double quotes around a value with a comma, or give every column a heading.",
	),
	roster.ErrStrayHeading: console.NewPhrase(
		"머리글로 보이는데 그 위에도 이름이 있습니다. 제목이나 이 줄을 지우거나, 모든 줄이 이름이면 --every-cell을 붙여주세요.",
		"It looks like a heading, but names stand above it. Delete it or the titles, or give --every-cell if each line is a name.",
	),
	roster.ErrLoneHeader: console.NewPhrase(
		"머리글로 보이는데 그 아래에 이름이 없습니다. 이름을 나열한 줄이라면 머리글을 지우거나 --every-cell을 붙여주세요.",
		"It looks like a header, and no name stands under it. If it is a line of names, delete the heading or give --every-cell.",
	),
	roster.ErrSecondHeader: console.NewPhrase(
		"이름 열의 위치가 다른 머리글이 또 나옵니다. 파일에 표를 하나만 남겨주세요.",
		"Another header has the names in another column. Keep one table in the file.",
	),
	roster.ErrDrawnTable: console.NewPhrase(
		"공백이나 |로 칸을 나눈 표는 읽을 수 없습니다. CSV로 저장하거나 이름만 남겨주세요.",
		"A table laid out with spaces or bars cannot be read. Save it as CSV, or keep only the names.",
	),
	roster.ErrLongRow: console.NewPhrase("표의 한 줄은 1 MiB까지 읽을 수 있습니다.", "A row of a table may be at most 1 MiB."),
}

func columnCause(wrong *roster.ColumnError) console.Phrase {
	cause := console.NewPhrase("표에서 이름이 든 열을 찾지 못했습니다.", "No column of this table is headed as names.")
	if wrong.Matches > 1 {
		cause = console.NewPhrase("이름이 들었을 만한 열이 여럿입니다.", "More than one column could hold the names.")
	} else if wrong.Wanted != "" {
		cause = console.NewPhrase("표에서 %s에 해당하는 열을 찾지 못했습니다.", "The table has no column %s.").With(console.Quote(wrong.Wanted))
	}
	columns := someOf(wrong.Columns, func(i int, cell string) string { return strconv.Itoa(i+1) + " " + console.Quote(cell) })
	return cause.Then(console.NewPhrase(
		"열: %s. --column으로 열을 고르거나, 모든 칸이 이름이면 --every-cell을 붙여주세요. 쉼표가 든 이름은 큰따옴표로 감싸면 됩니다.",
		"Columns: %s. Choose one with --column, or give --every-cell if each cell is a name. A name with a comma needs double quotes.",
	).With(columns))
}

func place(at roster.Place) console.Phrase {
	if at.Line == 0 {
		return console.NewPhrase("%d번째 이름", "Name %d").With(at.Number)
	} else if at.Number == 0 {
		return console.NewPhrase("%d번째 줄", "Line %d").With(at.Line)
	}
	return console.NewPhrase("%d번째 줄(%d번째 이름)", "Line %d (name %d)").With(at.Line, at.Number)
}

// DrawCause words why no draw could be made from a list.
func DrawCause(err error, list *roster.List) console.Phrase {
	if twice, ok := errors.AsType[*draw.TwiceError](err); ok {
		first, second := list.FindPlacesByName(twice.Name)
		places := console.NewPhrase(place(first).Ko+", "+place(second).Ko+".", strings.ToLower(place(first).En+" and "+place(second).En+"."))
		return console.NewPhrase("%s 이름이 두 번 나옵니다:", "%s stands twice:").With(console.Quote(twice.Name)).Then(places).Then(console.NewPhrase(
			"다른 사람이라면 이름을 구별해 적거나, --column 이름 --column 학번처럼 열을 이어 붙여주세요.",
			"If they are two people, tell them apart, or join columns as in --column name --column id.",
		))
	}
	if absent, ok := errors.AsType[*draw.AbsentError](err); ok {
		return console.NewPhrase("--without에 적은 이름이 명단에 없습니다: %s", "--without names someone who is not on the list: %s").With(console.Quote(absent.Name))
	}
	if short, ok := errors.AsType[*draw.ShortError](err); ok && short.OfTeams {
		return console.NewPhrase("%d명으로는 %d팀을 만들 수 없습니다.", "%d names cannot make %d teams.").With(short.Names, short.Wanted)
	} else if ok {
		return console.NewPhrase("참가자는 %d명인데 상품은 %d개입니다.", "There are %d names but %d prizes.").With(short.Names, short.Wanted)
	}
	if few, ok := errors.AsType[*draw.TooFewError](err); ok {
		cause := console.NewPhrase("이름이 %d개 이상 있어야 하는데 %d개입니다.", "A draw needs at least %d names, and has %d.").With(draw.MinNames, few.Names)
		if len(list.Names) == 1 {
			return cause.Then(console.NewPhrase("이름은 쉼표(,)로 구분하고, 파일은 --file로 지정해주세요.", "Separate names with commas, and give a file with --file."))
		}
		return cause
	}
	return listCauses[err]
}

// RecordCause words why a record could not be replayed.
func RecordCause(err error, path string) console.Phrase {
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return ReadFailed(err, path)
	}
	if later, ok := errors.AsType[*draw.VersionError](err); ok {
		return console.NewPhrase(
			"버전 %d 기록이라 읽을 수 없습니다. 이 dari는 버전 %d까지 읽으니 새 dari를 설치해주세요.",
			"The record is of version %d, and this dari reads up to version %d. Install a later dari.",
		).With(later.Version, draw.RecordVersion)
	}
	if wrong, ok := errors.AsType[*draw.MismatchError](err); ok {
		show := func(a draw.Assignment) string {
			if a.Name == "" {
				return "-"
			}
			return console.Quote(a.Name) + " : " + console.Quote(a.Result)
		}
		return console.NewPhrase(
			"다시 뽑아 보니 %d번째 결과가 기록과 다릅니다. (기록: %s, 다시 뽑은 결과: %s)",
			"The record differs from the draw made again at assignment %d. (recorded: %s, redrawn: %s)",
		).With(wrong.Number, show(wrong.Recorded), show(wrong.Redrawn))
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return console.NewPhrase("기록이 비어 있거나 중간에 끊겼습니다: %s", "The record is empty or cut short: %s").With(fileName(path))
	}
	return console.NewPhrase("dari draw --format json으로 만든 기록이 아닙니다: %s (%s)", "%s is not a record from dari draw --format json (%s)").
		With(fileName(path), label.Shorten(label.Printable(err.Error()), 160))
}

// SaveCause words why a file could not be written.
func SaveCause(failed *save.Error) console.Phrase {
	cause := saveCause(failed)
	for _, path := range failed.Stranded {
		cause = cause.Then(console.NewPhrase("되돌리지 못한 이전 파일은 %s에 있습니다.", "An old file could not be put back, and is now %s.").With(label.Printable(path)))
	}
	return cause
}

func saveCause(failed *save.Error) console.Phrase {
	path := label.Printable(failed.Path)
	switch {
	case errors.Is(failed, fs.ErrExist):
		return console.NewPhrase("파일이 이미 있습니다: %s (덮어쓰려면 --force를 붙여주세요)", "%s already exists; give --force to replace it.").With(path)
	case errors.Is(failed, fs.ErrNotExist):
		return console.NewPhrase("파일을 저장할 폴더가 없습니다: %s", "The folder for %s does not exist.").With(path)
	case errors.Is(failed, save.ErrNotAFile):
		return console.NewPhrase("일반 파일이 아니어서 덮어쓸 수 없습니다: %s", "%s is not a regular file, and cannot be replaced.").With(path)
	case errors.Is(failed, save.ErrIsSource):
		return console.NewPhrase("읽고 있는 파일에는 덮어쓸 수 없습니다: %s", "%s is the file being read, and is never replaced.").With(path)
	}
	return console.NewPhrase("파일을 저장하지 못했습니다: %s (%s)", "Cannot write %s (%s)").With(path, console.SystemCause(failed.Cause))
}
