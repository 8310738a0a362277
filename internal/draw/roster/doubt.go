package roster

import (
	"math/bits"
	"slices"
	"strings"
)

// Doubt is a warning about a name that looks odd. The name still takes part in the draw, and the host should check it.
type Doubt struct {
	Kind     DoubtKind
	Name     string // none for OpenQuote
	Line     int
	LastLine int // of an OpenQuote
}

// DoubtKind says what is odd.
type DoubtKind int

// These are the kinds of doubt.
const (
	Unlike       DoubtKind = iota // the row lacks something that nearly all the others have
	SeveralNames                  // Korean names between spaces
	MayBeHeading                  // a column was chosen by number, and its first row was read as a name
	OpenQuote                     // a quoted cell holds lines that look like rows
)

func (l *List) doubt(d Doubt) {
	if len(l.Doubts) < mostTold {
		l.Doubts = append(l.Doubts, d)
	}
}

func (l *List) doubtOpenQuote(r row, delimiter rune) {
	line := r.line
	for i := 0; delimiter != 0 && i < len(r.cells); i++ {
		more := strings.Count(r.cells[i], "\n")
		if more > 0 && strings.ContainsRune(r.cells[i], delimiter) {
			l.doubt(Doubt{Kind: OpenQuote, Line: line, LastLine: line + more})
		}
		line += more
	}
}

// shape has a bit for each trait of a row: those of its name, and then two for each column, which
// may be filled, and may begin with a digit.
type shape uint64

const (
	oneWord shape = 1 << iota
	severalWords
	fewWords
	withDigit
	withoutDigit
	withAt
	firstColumn
)

func shapeOf(r row, name string) shape {
	s, spaces := oneWord|withoutDigit, 0
	for i := range len(name) {
		switch c := name[i]; {
		case c == ' ':
			s, spaces = s&^oneWord|severalWords, spaces+1
		case c >= '0' && c <= '9':
			s = s&^withoutDigit | withDigit
		case c == '@':
			s |= withAt
		}
	}
	if spaces < 3 {
		s |= fewWords
	}
	for column, cell := range r.cells {
		if cell != "" && cell[0] >= '0' && cell[0] <= '9' {
			s |= 3 * firstColumn << (2 * column)
		} else if cell != "" {
			s |= firstColumn << (2 * column)
		}
	}
	return s
}

// doubtRows checks the names of a table, from index start. A trait is usual if at most two rows lack it,
// or one in fifty of a long list, and twice as many have it.
func (l *List) doubtRows(t table, start int) {
	shapes := l.shapes[start:]
	var having [64]int
	for _, s := range shapes {
		for ; s != 0; s &= s - 1 {
			having[bits.TrailingZeros64(uint64(s))]++
		}
	}
	var usual shape
	for trait, count := range having {
		if lacking := len(shapes) - count; lacking <= max(2, len(shapes)/50) && count >= 2*lacking {
			usual |= 1 << trait
		}
	}
	for i, s := range shapes {
		switch name, line := l.Names[start+i], int(l.lines[start+i]); {
		case i == 0 && !t.hasHeader && t.columns != nil && !slices.ContainsFunc(t.header.cells, isNumber):
			l.doubt(Doubt{Kind: MayBeHeading, Name: name, Line: line})
		case s&severalWords != 0 && isSeveralNames(name):
			l.doubt(Doubt{Kind: SeveralNames, Name: name, Line: line})
		case s&usual != usual, t.columns == nil && (isTag(name) || s&(severalWords|withDigit|withAt) == 0 && isTotalOrHeading(name)):
			l.doubt(Doubt{Kind: Unlike, Name: name, Line: line})
		}
	}
}
