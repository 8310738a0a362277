package sheet

import (
	"errors"
	"io"

	"dari/internal/draw"
	"dari/internal/draw/page"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// Checked is the message of a successful replay.
var Checked = phrase.New("확인했습니다: 이 시드와 명단으로 다시 뽑아도 결과가 같습니다.", "Checked: drawing again from this seed and list gives the same result.")

// RecordCause explains why a record or a page could not be replayed.
func RecordCause(err error, path string) phrase.Phrase {
	if later, ok := errors.AsType[*draw.VersionError](err); ok {
		return phrase.New(
			"버전 %d 기록이라 읽을 수 없습니다. 이 dari는 버전 %d까지 읽으니 새 dari를 설치해주세요.",
			"The record is of version %d, and this dari reads up to version %d. Install a later dari.",
		).With(later.Version, later.Known)
	}
	if wrong, ok := errors.AsType[*page.ChangedError](err); ok {
		return pageCause(wrong)
	}
	if wrong, ok := errors.AsType[*draw.MismatchError](err); ok {
		show := func(a draw.Assignment) string { return label.Quote(a.Name) + " : " + label.Quote(a.Result) }
		return phrase.New(
			"다시 뽑아 보니 %d번째 결과가 기록과 다릅니다. (기록: %s, 다시 뽑은 결과: %s)",
			"The record differs from the draw made again at assignment %d. (recorded: %s, redrawn: %s)",
		).With(wrong.Number, show(wrong.Recorded), show(wrong.Redrawn))
	}
	if stray, ok := errors.AsType[*draw.StrayError](err); ok && stray.IsListed {
		return phrase.New("기록의 명단에는 있는데 결과에는 없는 이름입니다: %s", "%s is among the record's names, but has no result.").With(label.Quote(stray.Name))
	} else if ok {
		return phrase.New("기록의 결과에는 있는데 명단에는 없는 이름입니다: %s", "%s has a result, but is not among the record's names.").With(label.Quote(stray.Name))
	}
	if twice, ok := errors.AsType[*draw.TwiceError](err); ok {
		return phrase.New("기록에 같은 이름이 두 번 나옵니다: %s", "%s stands twice in the record.").With(label.Quote(twice.Name))
	}
	if _, ok := errors.AsType[*draw.TooFewError](err); ok {
		return DrawCause(err, nil)
	}
	if wrong, ok := errors.AsType[*draw.FieldError](err); ok {
		return fieldCause(wrong)
	}
	if cause, isKnown := recordCauses[err]; isKnown {
		return cause.With(fileName(path))
	}
	return ReadFailed(err, path)
}

var recordCauses = map[error]phrase.Phrase{
	io.ErrUnexpectedEOF: phrase.New("기록이 비어 있거나 중간에 끊겼습니다: %s", "The record is empty or cut short: %s"),
	draw.ErrNotARecord: phrase.New(
		"dari draw로 만든 .html 페이지나 JSON 기록이 아닙니다: %s", "%s is not an .html page or a JSON record as dari draw writes them."),
	draw.ErrSyntax: phrase.New(
		"기록의 JSON 문법이 깨져 있습니다: %s (따옴표와 쉼표, 괄호를 확인해주세요)", "%s is not valid JSON. Look at its quotes, commas and brackets."),
	draw.ErrTooLarge: phrase.New("기록에 너무 큰 값이 있습니다: %s (값 하나는 1 MiB까지)", "%s has a value that is over 1 MiB."),
	draw.ErrCounts:   phrase.New("기록의 결과 개수(count)를 더한 값이 인원과 다릅니다: %s", "The counts of the results in %s do not add up to its names."),
	label.ErrEncoding: phrase.New(
		"인코딩이 UTF-8이 아니거나 글자가 깨졌습니다: %s (받은 파일을 그대로 쓰거나 UTF-8로 저장해주세요)",
		"%s is in another encoding than UTF-8, or garbled. Use the file as it came, or save it as UTF-8."),
	page.ErrNoRecord: phrase.New(
		"확인할 기록이 없는 페이지입니다: %s (예전 dari로 만들었거나 메일 프로그램이 스크립트를 지운 파일입니다. 주최자에게 JSON 기록을 받아주세요)",
		"%s is a page with no record to check: an earlier dari made it, or a mail program took its scripts out. Ask for the JSON record."),
	page.ErrRewritten: phrase.New(
		"브라우저나 메일 프로그램이 다시 저장한 페이지라 확인할 수 없습니다: %s (첨부된 .html 파일을 그대로 내려받아주세요)",
		"%s was saved again by a browser or a mail program, and cannot be checked. Download the .html file itself."),
}

var fieldCauses = map[error]phrase.Phrase{
	draw.ErrMissing:      phrase.New("빠져 있습니다.", "it is missing."),
	draw.ErrRepeated:     phrase.New("두 번 나와서 읽는 프로그램마다 다르게 볼 수 있습니다.", "the key stands twice, so programs may read it differently."),
	draw.ErrOtherCase:    phrase.New("대소문자가 달라서 읽는 프로그램마다 다르게 볼 수 있습니다.", "the key is in another case, so programs may read it differently."),
	draw.ErrInvalid:      phrase.New("값이 비었거나, 너무 길거나, 이 자리에 올 수 없는 값입니다.", "the value is empty, too long, or not one that belongs here."),
	draw.ErrTooManyNames: listCauses[draw.ErrTooManyNames],
}

func fieldCause(wrong *draw.FieldError) phrase.Phrase {
	where := phrase.New("기록의 %s 항목:", "The record's %s:").With(label.Quote(wrong.Key))
	if wrong.Entry > 0 {
		where = phrase.New("기록의 %s 중 %d번째:", "The record's %s, entry %d:").With(label.Quote(wrong.List), wrong.Entry)
		if wrong.Key != wrong.List {
			where = where.Then(phrase.New("%s 항목:", "%s:").With(label.Quote(wrong.Key)))
		}
	}
	return where.Then(fieldCauses[wrong.Cause])
}

func pageCause(wrong *page.ChangedError) phrase.Phrase {
	if wrong.Shown == wrong.Redrawn {
		return phrase.New(
			"만든 뒤에 바뀐 페이지입니다. (%d번째 줄) 편집기나 메일 프로그램이 손댔을 수도 있으니 원본을 받아주세요.",
			"The page was changed after it was made, perhaps by an editor or a mail program. (line %d) Ask for the original.",
		).With(wrong.Line)
	}
	return phrase.New(
		"페이지의 %d번째 줄이 다시 뽑은 결과와 다릅니다. (페이지: %s, 다시 뽑은 결과: %s)",
		"Line %d of the page differs from the draw made again. (page: %s, redrawn: %s)",
	).With(wrong.Line, label.Quote(wrong.Shown), label.Quote(wrong.Redrawn))
}
