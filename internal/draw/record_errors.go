package draw

import (
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// FileError is about a whole record or page. Its words are a format that takes the file's name.
type FileError struct{ phrase.Phrase }

// NewFileError makes one from its two formats.
func NewFileError(ko, en string) error { return FileError{phrase.New(ko, en)} }

func (e FileError) Error() string { return e.With("the file").En }

// These are the reasons for refusing a whole record.
var (
	ErrCutShort   = NewFileError("기록이 비어 있거나 중간에 끊겼습니다: %s", "The record is empty or cut short: %s")
	ErrNotARecord = NewFileError("dari draw로 만든 .html 페이지나 JSON 기록이 아닙니다: %s",
		"%s is not an .html page or a JSON record as dari draw writes them.")
	ErrEncoding = NewFileError("인코딩이 UTF-8이 아니거나 글자가 깨졌습니다: %s (받은 파일을 그대로 쓰거나 UTF-8로 저장해주세요)",
		"%s is in another encoding than UTF-8, or garbled. Use the file as it came, or save it as UTF-8.")
	errSyntax = NewFileError("기록의 JSON 문법이 깨져 있습니다: %s (따옴표와 쉼표, 괄호를 확인해주세요)",
		"%s is not valid JSON. Look at its quotes, commas and brackets.")
	errTooLarge = NewFileError("기록에 너무 큰 값이 있습니다: %s (값 하나는 1 MiB까지)", "%s has a value that is over 1 MiB.")
	errCounts   = NewFileError("기록의 결과 개수(count)를 더한 값이 인원과 다릅니다: %s",
		"The counts of the results in %s do not add up to its names.")
)

// These are the reasons for refusing a field.
var (
	errMissing  = phrase.Errorf("빠져 있습니다.", "it is missing.")
	errRepeated = phrase.Errorf("두 번 나와서 읽는 프로그램마다 다르게 볼 수 있습니다.",
		"the key stands twice, so programs may read it differently.")
	errOtherCase = phrase.Errorf("대소문자가 달라서 읽는 프로그램마다 다르게 볼 수 있습니다.",
		"the key is in another case, so programs may read it differently.")
	errInvalid = phrase.Errorf("값이 비었거나, 너무 길거나, 이 자리에 올 수 없는 값입니다.",
		"the value is empty, too long, or not one that belongs here.")
)

// LaterVersion is the error for a record, or a page, from a later release.
func LaterVersion(version, known int) error {
	return phrase.Errorf("버전 %d 기록이라 읽을 수 없습니다. 이 dari는 버전 %d까지 읽으니 새 dari를 설치해주세요.",
		"The record is of version %d, and this dari reads up to version %d. Install a later dari.", version, known)
}

// fieldError says which field is at fault, and in which entry of a list if it is in one.
func fieldError(place jsontext.Pointer, cause error) error {
	var list, key string
	entry := 0
	for step := range place.Tokens() {
		if index, err := strconv.Atoi(step); err == nil && key != "" {
			list, entry = key, index+1
		} else {
			key = step
		}
	}
	where := phrase.New("기록의 %s 중 %d번째:", "The record's %s, entry %d:").With(label.Quote(list), entry)
	if entry == 0 {
		where = phrase.New("기록의 %s 항목:", "The record's %s:").With(label.Quote(key))
	} else if key != list {
		where = where.Then(phrase.New("%s 항목:", "%s:").With(label.Quote(key)))
	}
	return phrase.Error{Phrase: where.Then(phrase.Of(cause))}
}
