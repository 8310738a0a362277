// Package phrase holds a sentence in Korean and in English.
package phrase

import (
	"errors"
	"fmt"
)

// Lang is the reader's language. The zero value is Korean.
type Lang int

// These are the languages.
const (
	Korean Lang = iota
	English
)

// LangOf is Korean for the code "ko", and English for any other.
func LangOf(code string) Lang {
	if code == "ko" {
		return Korean
	}
	return English
}

// Code is the language's name in a flag, a feature file or a page.
func (l Lang) Code() string { return New("ko", "en").In(l) }

// Say fills in the format of this language, for a sentence that is printed at once.
func (l Lang) Say(ko, en string, args ...any) string { return New(ko, en).With(args...).In(l) }

// Phrase is one thing said in both languages. It may be a format for fmt.
type Phrase struct{ Ko, En string }

// New makes a phrase from its Korean and its English text.
func New(ko, en string) Phrase { return Phrase{ko, en} }

// In returns the phrase's text in a language.
func (p Phrase) In(lang Lang) string {
	if lang == English {
		return p.En
	}
	return p.Ko
}

// With fills both formats. An argument may be a phrase itself. Where the languages differ in word
// order, use indexes such as %[2]d.
func (p Phrase) With(args ...any) Phrase {
	return Phrase{p.fill(Korean, args), p.fill(English, args)}
}

func (p Phrase) fill(lang Lang, args []any) string {
	worded := make([]any, len(args))
	for i, arg := range args {
		worded[i] = arg
		if inner, isPhrase := arg.(Phrase); isPhrase {
			worded[i] = inner.In(lang)
		}
	}
	return fmt.Sprintf(p.In(lang), worded...)
}

// Then adds a sentence.
func (p Phrase) Then(next Phrase) Phrase { return Phrase{p.Ko + " " + next.Ko, p.En + " " + next.En} }

// Error is an error that has its words in both languages.
type Error struct{ Phrase }

func (e Error) Error() string { return e.En }

// Errorf makes an Error from two formats.
func Errorf(ko, en string, args ...any) error { return Error{New(ko, en).With(args...)} }

// Of returns the words of an error. One that has no Korean says the same in both languages.
func Of(err error) Phrase {
	if worded, isWorded := errors.AsType[Error](err); isWorded {
		return worded.Phrase
	}
	return Phrase{err.Error(), err.Error()}
}
