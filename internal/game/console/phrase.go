package console

import (
	"fmt"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"dari/internal/text/label"
)

// Lang is a language of the console. The zero value is Korean.
type Lang int

// These are the languages.
const (
	Korean Lang = iota
	English
)

// Phrase is one thing said in both languages. It may be a format for fmt.
type Phrase struct{ Ko, En string }

// NewPhrase makes a phrase from its Korean and its English text.
func NewPhrase(ko, en string) Phrase { return Phrase{ko, en} }

// In returns the phrase's text in a language.
func (p Phrase) In(lang Lang) string {
	if lang == English {
		return p.En
	}
	return p.Ko
}

// With fills both formats. Where the languages differ in word order, use indexes such as %[2]d.
func (p Phrase) With(args ...any) Phrase {
	return Phrase{fmt.Sprintf(p.Ko, args...), fmt.Sprintf(p.En, args...)}
}

// Then adds a sentence.
func (p Phrase) Then(next Phrase) Phrase { return Phrase{p.Ko + " " + next.Ko, p.En + " " + next.En} }

// Quote shortens and escapes a user's text, so that it can be part of a one-line message.
func Quote(text string) string {
	const mostBytes, mostCells = 400, 40
	return "'" + label.Shorten(label.Printable(text[:min(len(text), mostBytes)]), mostCells) + "'"
}

// Grouped writes 10000 as 10,000.
func Grouped(number int) string { return message.NewPrinter(language.Korean).Sprint(number) }
