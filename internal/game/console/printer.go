package console

import (
	"bufio"
	"io"

	"dari/internal/text/phrase"
)

// Printer implements the output port by printing lines of text.
type Printer struct {
	Decor Decor

	out     *bufio.Writer
	notices io.Writer
	lang    phrase.Lang
	wording Wording
}

// BufferBytes is the size of a pipe on Linux: a large ladder takes few writes, and is never in memory all at once.
const BufferBytes = 65_536

// NewPrinter returns a printer that buffers its output until Flush is called.
func NewPrinter(out, notices io.Writer, lang phrase.Lang, wording Wording) *Printer {
	return &Printer{out: bufio.NewWriterSize(out, BufferBytes), notices: notices, lang: lang, wording: wording}
}

// Show prints a message.
func (p *Printer) Show(message Message) {
	switch m := message.(type) {
	case Prompt:
		asking := p.wording.Questions[m.Question]
		if asking.Apart && !m.Again {
			p.Line("")
		}
		p.SayInTone(Strong, asking.Prompt)
	case Refusal:
		cause, _ := p.wording.Explain(m.Cause)
		p.complain(cause.Then(p.wording.Questions[m.Question].Allowed))
	case Abort:
		p.complain(explainAbort(m.Cause))
	default:
		p.wording.Show(p, message)
	}
}

// Flush writes the buffered output, and returns the first error of any write so far.
func (p *Printer) Flush() error { return p.out.Flush() }

// Line prints a text that is the same in both languages.
func (p *Printer) Line(text string) {
	p.out.WriteString(text)
	p.out.WriteByte('\n')
}

// Bytes is like Line, but takes the buffer of a drawing.
func (p *Printer) Bytes(line []byte) {
	p.out.Write(line)
	p.out.WriteByte('\n')
}

// Say prints a phrase in the player's language.
func (p *Printer) Say(words phrase.Phrase) { p.Line(words.In(p.lang)) }

// SayInTone is like Say, but colours the phrase on a terminal.
func (p *Printer) SayInTone(tone Tone, words phrase.Phrase) {
	p.Line(p.Decor.InTone(tone, words.In(p.lang)))
}

// Notice prints a phrase to standard error, after flushing the earlier output.
func (p *Printer) Notice(words phrase.Phrase) {
	if p.Flush() == nil {
		_, _ = io.WriteString(p.notices, words.In(p.lang)+"\n")
	}
}

func (p *Printer) complain(words phrase.Phrase) {
	p.Line(p.Decor.InTone(Bad, ErrorLine(words, p.lang)))
}
