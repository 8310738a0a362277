package view

import (
	"bufio"
	"io"

	"dari/internal/port"
)

// Wording is everything that one game says.
type Wording struct {
	Summary, Help string // for the command line, in English
	Questions     map[port.Question]Question
	// Cause words the game's own errors, and returns the zero Phrase for others.
	Cause func(error) Phrase
	// Show prints the game's own messages.
	Show func(*Printer, port.Message)
}

// Question is how a question is put.
type Question struct {
	Prompt  Phrase
	Allowed Phrase // follows the cause in an error
	Apart   bool   // a blank line stands before it
}

// Printer is the output port as lines of text.
type Printer struct {
	Decor Decor

	out     *bufio.Writer
	notices io.Writer
	lang    Lang
	wording Wording
}

// The size of a pipe on Linux: a larger ladder goes out in few writes, and none is ever held whole.
const bufferBytes = 64 << 10

// NewPrinter returns a printer that holds its output back until Flush.
func NewPrinter(out, notices io.Writer, lang Lang, wording Wording) *Printer {
	return &Printer{out: bufio.NewWriterSize(out, bufferBytes), notices: notices, lang: lang, wording: wording}
}

// Show prints a message.
func (p *Printer) Show(message port.Message) {
	switch m := message.(type) {
	case port.Prompt:
		question := p.wording.Questions[m.Question]
		if question.Apart && !m.Again {
			p.line("")
		}
		p.line(p.Decor.paint(Strong, question.Prompt.In(p.lang)))
	case port.Refusal:
		cause := p.wording.Cause(m.Cause)
		if cause == (Phrase{}) {
			cause = answerCause(m.Cause)
		}
		p.complain(cause.Then(p.wording.Questions[m.Question].Allowed))
	case port.Abort:
		p.complain(abortCause(m.Cause))
	default:
		p.wording.Show(p, message)
	}
}

// Flush writes what is held back, and returns the first error of any write so far.
func (p *Printer) Flush() error { return p.out.Flush() }

func (p *Printer) line(text string) {
	p.out.WriteString(text)
	p.out.WriteByte('\n')
}

func (p *Printer) say(phrase Phrase) { p.line(phrase.In(p.lang)) }

func (p *Printer) complain(phrase Phrase) { p.line(p.Decor.paint(Bad, ErrorLine(phrase, p.lang))) }

// notice goes to standard error, after all that came before it.
func (p *Printer) notice(phrase Phrase) {
	if p.Flush() == nil {
		_, _ = io.WriteString(p.notices, phrase.In(p.lang)+"\n")
	}
}
