// Package roster turns lists and tables, as people really save them, into clean names. Where a
// file could mean two things, it is refused: a header that wins the coffee is the worst outcome.
package roster

import (
	"io"
	"slices"
	"strings"

	"dari/internal/draw"
)

// Options settle what a file leaves in doubt.
type Options struct {
	Encoding  string   // a key of Encodings, or empty to tell from the bytes
	Columns   []string // headings, or numbers from 1
	EveryCell bool
}

// List is the names that were read, and what the reader should be told about the reading.
type List struct {
	Names []string

	GuessedEncoding string
	Skipped         []Skipped // the first hundred

	lines []int32 // where each name stood
}

// Skipped is a line with text but no name: a title, a total or an unnamed row.
type Skipped struct {
	Line int
	Text string
}

func (l *List) skip(text string, line int) {
	if len(l.Skipped) < 100 {
		l.Skipped = append(l.Skipped, Skipped{line, text})
	}
}

// A full list may still have titles and totals to lose. The draw holds it to the exact limit.
const mostEntries = draw.MaxNames + 2*topRows

// Place is where a name stood. Either may be 0: an argument has no line.
type Place struct{ Number, Line int }

// FindPlacesByName returns the first two places of a name that stands twice.
func (l *List) FindPlacesByName(name string) (first, second Place) {
	at := slices.Index(l.Names, name)
	again := at + 1 + slices.Index(l.Names[at+1:], name)
	return Place{at + 1, int(l.lines[at])}, Place{again + 1, int(l.lines[again])}
}

// add cleans a name and takes it, unless it is blank.
func (l *List) add(typed string, line int) error {
	name, err := draw.Clean(typed)
	switch {
	case err != nil:
		return &NameError{Place{len(l.Names) + 1, line}, typed, err}
	case name == "":
		return nil
	case len(l.Names) == mostEntries:
		return draw.ErrTooManyNames
	}
	l.Names, l.lines = append(l.Names, name), append(l.lines, int32(line))
	return nil
}

const commas = ",，、"

func (l *List) addEach(text, separators string, line int) error {
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if err := l.add(name, line); err != nil {
			return err
		}
	}
	return nil
}

// FromArguments takes names that stand apart, or are joined by commas.
func FromArguments(args []string) (*List, error) {
	list := &List{}
	for _, arg := range args {
		if err := list.addEach(arg, commas, 0); err != nil {
			return nil, err
		}
	}
	return list, nil
}

// Read reads a file.
func Read(in io.Reader, options Options) (*List, error) {
	raw, err := readAll(in)
	if err != nil {
		return nil, err
	}
	list := &List{}
	text, err := list.decode(raw, options.Encoding)
	if err != nil {
		return nil, err
	}
	return list, list.parse(unwrap(text), options)
}

// MaxBytes is the largest file that is read.
const MaxBytes = 128 << 20

// readAll keeps chunks rather than one growing buffer, so that an endless input costs only the limit.
func readAll(in io.Reader) (string, error) {
	var chunks []string
	buffer := make([]byte, 64<<10)
	for size := 0; size <= MaxBytes; {
		count, err := in.Read(buffer)
		chunks, size = append(chunks, string(buffer[:count])), size+count
		if err == io.EOF && size <= MaxBytes {
			return strings.Join(chunks, ""), nil
		} else if err != nil && err != io.EOF {
			return "", err
		}
	}
	return "", ErrTooLarge
}

// unwrap takes off what an editor or a chat put around the lines, and keeps their numbers.
func unwrap(text string) string {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	if content := strings.TrimSpace(text); strings.HasPrefix(content, "```") && strings.Contains(content, "\n") {
		fence, _, _ := strings.Cut(content, "\n")
		text = strings.TrimSuffix(strings.TrimRight(strings.Replace(text, fence, "", 1), " \n"), "```")
	}
	return strings.TrimSuffix(text, "\x1a") // the end-of-file mark of DOS
}

// HasSeparator reports whether a text may have more than one name in a line.
func HasSeparator(text string) bool {
	// One search per separator is many times faster than strings.ContainsAny with these.
	return slices.ContainsFunc([]rune(separators), func(r rune) bool { return strings.ContainsRune(text, r) })
}

func (l *List) parse(text string, options Options) error {
	room := min(strings.Count(text, "\n")+1, mostEntries)
	l.Names, l.lines = make([]string, 0, room), make([]int32, 0, room)
	content := strings.TrimSpace(text)
	switch {
	case len(options.Columns) > 0:
	case !HasSeparator(content):
		return l.addLines(text, options)
	case !strings.Contains(content, "\n"):
		above, _, _ := strings.Cut(text, content)
		return l.addOneLine(content, 1+strings.Count(above, "\n"), options)
	}
	return l.addTable(text, options)
}
