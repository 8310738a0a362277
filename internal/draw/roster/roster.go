// Package roster turns lists and tables, as people really save them, into clean names. A list is a
// table of one column, and every table is read by the same rules:
//
//  1. The header is the top row with a heading of names. It says which column holds them.
//  2. A row that plainly names nobody is skipped, and reported. In a single column, where no other
//     cell confirms that, a title or a total is skipped only at the two ends and above a heading.
//  3. What cannot be read is refused, because silently drawing the wrong people is the worst outcome.
//  4. What can be read in two ways is a doubt, which stops the draw until the host resolves it.
package roster

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding"

	"dari/internal/draw"
	"dari/internal/draw/workbook"
	"dari/internal/text/phrase"
)

// Options decide what a file leaves ambiguous.
type Options struct {
	Encoding encoding.Encoding // nil for UTF-8
	workbook.Choice
	Columns   []string // headings, or numbers from 1
	EveryCell bool
}

// List is the names that were read, and what to report about how they were read.
type List struct {
	Names   []string
	Skipped []Skipped

	header row                      // none if the first row is a name or was skipped
	faults map[int][]workbook.Fault // by line
	lines  []int32                  // the line of each name

	suspects map[string]phrase.Phrase // the names that may not be one person, and why
	losses   []phrase.Phrase          // where someone may have been lost
}

// At most this many skipped lines, doubts or repeats are kept, which is more than a screen shows.
const mostTold = 100

// Skipped is a line with text but no name.
type Skipped struct {
	Line int
	Text string
}

func (l *List) skip(text string, line int) {
	if len(l.Skipped) < mostTold {
		l.Skipped = append(l.Skipped, Skipped{line, text})
	}
}

// add cleans a name and adds it to the list, unless it is blank.
func (l *List) add(typed string, line int) error {
	name, err := draw.Clean(typed)
	switch {
	case err != nil:
		return nameError(place(len(l.Names)+1, line), typed, err)
	case name == "":
		return nil
	case line > 0 && isErrorValue(name):
		return nameError(place(0, line), name, ErrErrorValue)
	case len(l.Names) == mostEntries:
		return draw.ErrTooManyNames
	}
	l.Names, l.lines = append(l.Names, name), append(l.lines, int32(line))
	return nil
}

// checkFaults refuses a workbook's cell that is not as shown, in some columns of a line or else in any.
func (l *List) checkFaults(line int, columns []int) error {
	for _, fault := range l.faults[line] {
		if columns == nil || slices.Contains(columns, fault.Column) {
			return nameError(place(0, line), fault.Stored, fault.Cause)
		}
	}
	return nil
}

// A full list may still have a few to leave out. The draw enforces the exact limit.
const mostEntries = draw.MaxNames + 20

const (
	commas     = ",，、"
	separators = commas + "\t;"
)

func (l *List) addEach(text, separators string, line int) error {
	isSeparator := func(r rune) bool { return strings.ContainsRune(separators, r) }
	for name := range strings.FieldsFuncSeq(text, isSeparator) {
		if err := l.add(name, line); err != nil {
			return err
		}
	}
	return nil
}

// FromArguments takes names that are separate arguments, or are joined by commas.
func FromArguments(args []string) (*List, error) {
	list := &List{}
	return list, list.addEach(strings.Join(args, ","), commas, 0)
}

// Read reads a file. A workbook's sheet is read as the CSV that it would be saved as.
func Read(in io.Reader, options Options) (*List, error) {
	raw, err := readAll(in)
	list, text := &List{suspects: map[string]phrase.Phrase{}}, ""
	switch {
	case err != nil:
	case workbook.Is(raw):
		var sheet workbook.Table
		sheet, err = workbook.Read(raw, options.Choice, MaxBytes)
		text, list.faults = sheet.CSV, sheet.Faults
	case options.Sheet != "":
		err = ErrNoSheets
	default:
		text, err = decode(raw, options.Encoding)
	}
	if err != nil {
		return nil, err
	}
	err = list.parse(unwrap(text), options)
	if !options.EveryCell {
		list.doubtLabels()
	}
	slices.SortStableFunc(list.Skipped, func(a, b Skipped) int { return cmp.Compare(a.Line, b.Line) })
	return list, err
}

// ReadLike reads a second list with the first one's encoding and choice of hidden rows, and by its headings
// if it has them.
func ReadLike(in io.Reader, first Options) (*List, error) {
	first.Sheet, first.EveryCell = "", false
	if len(first.Columns) > 0 && !slices.ContainsFunc(first.Columns, isNumber) {
		var again bytes.Buffer
		list, err := Read(io.TeeReader(in, &again), first)
		if !errors.Is(err, errNoColumn) {
			return list, err
		}
		in = &again
	}
	first.Columns = nil
	return Read(in, first)
}

// unwrap removes what an editor or a chat put around the lines, and keeps the line numbers.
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
	// ContainsAny is ten times slower on a long text, since not every separator is ASCII.
	return slices.ContainsFunc([]rune(separators), func(r rune) bool { return strings.ContainsRune(text, r) })
}

func (l *List) parse(text string, options Options) error {
	room := min(strings.Count(text, "\n")+1, mostEntries)
	l.Names, l.lines = make([]string, 0, room), make([]int32, 0, room)
	content, g := strings.TrimSpace(text), grid{text: text}
	if len(options.Columns) == 0 && !strings.Contains(content, "\n") && HasSeparator(content) {
		above, _, _ := strings.Cut(text, content)
		return l.addOneLine(content, 1+strings.Count(above, "\n"), options)
	}
	if len(options.Columns) > 0 || HasSeparator(content) {
		g = l.newGrid(text, headingTest(options.Columns))
	}
	if options.EveryCell {
		return l.addEveryCell(g)
	}
	tables, err := findTables(g, options.Columns)
	if err != nil {
		return err
	}
	for _, t := range tables {
		if err := l.addTable(t); err != nil {
			return err
		}
	}
	if tables[0].hasHeader {
		l.header = tables[0].header
	}
	l.doubtTop(tables[0])
	return nil
}

func (l *List) addEveryCell(g grid) error {
	for r, err := range g.rows() {
		err = cmp.Or(err, l.checkFaults(r.line, nil))
		for i := 0; err == nil && i < len(r.cells); i++ {
			err = l.addEach(r.cells[i], "\t，、", r.line)
		}
		if err != nil {
			return err
		}
		if r.swallowed != "" {
			l.mayHaveLost(r.line, r.swallowed, strayQuotes)
		}
	}
	return nil
}

// addOneLine takes names between any of the separators, outside quotes.
func (l *List) addOneLine(text string, line int, options Options) error {
	isQuoted, isCellStart := false, true
	isSeparator := func(r rune) bool {
		if !isQuoted && strings.ContainsRune(separators, r) {
			isCellStart = true
			return true
		}
		// Only a cell that begins with a quote is quoted; a doubled quote closes and opens again.
		if r == '"' && (isQuoted || isCellStart) {
			isQuoted, isCellStart = !isQuoted, isQuoted
		} else if r != ' ' {
			isCellStart = false
		}
		return false
	}
	add := l.addUnsure
	if options.EveryCell {
		add = l.add
	}
	for cell := range strings.FieldsFuncSeq(text, isSeparator) {
		cell = unquote(strings.TrimSpace(cell))
		if isTooLong(cell) {
			return lineError(line, workbook.ErrLongCell)
		}
		if isFiller(cell) && !options.EveryCell {
			l.skip(cell, line)
		} else if err := add(tidy(cell), line); err != nil {
			return err
		}
	}
	if isQuoted {
		return lineError(line, ErrQuote)
	}
	return l.checkFaults(line, nil)
}
