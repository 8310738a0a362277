package label

import (
	"errors"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Quote shortens and escapes a user's text, so that it can be part of a one-line message.
func Quote(text string) string {
	const mostBytes, mostCells = 400, 40
	return "'" + Shorten(Printable(text[:min(len(text), mostBytes)]), mostCells) + "'"
}

// Screenful is the most items that a message lists.
const Screenful = 20

// Some joins a screenful of items, and ends in "..." if there are more.
func Some(items []string, between string) string {
	if len(items) > Screenful {
		return strings.Join(items[:Screenful], between) + between + "..."
	}
	return strings.Join(items, between)
}

// Numbered lists some of a user's texts to choose from, as in 1 'a', 2 'b'.
func Numbered(texts []string) string {
	var items []string
	for i, text := range texts[:min(len(texts), Screenful+1)] {
		items = append(items, strconv.Itoa(i+1)+" "+Quote(text))
	}
	return Some(items, ", ")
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
