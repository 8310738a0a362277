package label

import (
	"errors"
	"io/fs"
	"os"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Quote shortens and escapes a user's text, so that it can be part of a one-line message.
func Quote(text string) string {
	const mostBytes, mostCells = 400, 40
	return "'" + Shorten(Printable(text[:min(len(text), mostBytes)]), mostCells) + "'"
}

// Grouped writes 10000 as 10,000.
func Grouped(number int) string { return message.NewPrinter(language.Korean).Sprint(number) }

// SystemCause returns the operating system's message, without the call and the path that Go adds.
func SystemCause(err error) string {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	} else if failed, ok := errors.AsType[*os.LinkError](err); ok {
		err = failed.Err
	}
	return Printable(err.Error())
}
