package console

import (
	"errors"
	"io"

	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// Wording is everything that one game says.
type Wording struct {
	Questions map[Question]Asking
	// Explain returns the message for one of the game's own errors, and passes any other to ExplainAnswer.
	Explain func(error) (words phrase.Phrase, isKnown bool)
	// Show prints the game's own messages.
	Show func(*Printer, Message)
}

// Asking is the wording of one question.
type Asking struct {
	Prompt  phrase.Phrase
	Allowed phrase.Phrase // follows the cause in an error
	Apart   bool          // whether a blank line is printed before the prompt
}

// OutOfRange is every game's message for a number outside its limits.
var OutOfRange = phrase.New("범위를 벗어났습니다.", "That is out of range.")

// ErrorLine formats an error as the console protocol requires, without the line end.
func ErrorLine(words phrase.Phrase, lang phrase.Lang) string { return "[ERROR] " + words.In(lang) }

// ExplainAnswer returns the message for an error that an answer can cause in any game. For an unknown
// error, the message quotes the error's own text.
func ExplainAnswer(err error) (words phrase.Phrase, isKnown bool) {
	if control, ok := errors.AsType[*label.ControlError](err); ok {
		return phrase.New("제어 문자(%U)가 들어 있습니다.", "It has a control character (%U).").With(control.Rune), true
	}
	switch {
	case errors.Is(err, label.ErrEncoding):
		return phrase.New("UTF-8로 읽을 수 없는 글자가 있습니다.", "It has bytes that are not UTF-8."), true
	case errors.Is(err, label.ErrNotANumber):
		return phrase.New("숫자가 아닙니다.", "That is not a number."), true
	case errors.Is(err, ErrSmallKey):
		return phrase.New("소문자 대신 대문자를 써야 합니다.", "Use a capital letter."), true
	case errors.Is(err, ErrHangulKey):
		return phrase.New("한글 입력 상태이니 한/영 키를 눌러주세요.", "The keyboard is in Korean mode: press 한/영."), true
	case errors.Is(err, ErrNotAKey):
		return phrase.New("고를 수 없는 답입니다.", "That is not a choice."), true
	}
	return phrase.New("받을 수 없는 답입니다(%s).", "That cannot be taken (%s).").With(label.Printable(err.Error())), false
}

func explainAbort(err error) phrase.Phrase {
	switch {
	case errors.Is(err, io.EOF):
		return phrase.New("게임을 마치기 전에 입력이 끝났습니다.", "The input ended before the game did.")
	case errors.Is(err, ErrLineTooLong):
		return phrase.New("한 줄이 %d KiB를 넘어 게임을 끝냅니다.", "A line is over %d KiB, so the game ends.").
			With(MaxLineBytes >> 10)
	}
	return phrase.New("입력을 읽지 못했습니다: %s", "Cannot read the input: %s").With(label.SystemCause(err))
}
