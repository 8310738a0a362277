package roster

import (
	"math/bits"
	"slices"
	"strings"

	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// Doubt is a warning about a line that looks odd. Its name still takes part, and the host should check it.
type Doubt struct {
	Name  string // none for an open quote
	Line  int
	Words phrase.Phrase
}

// These are the words of each kind of doubt.
var (
	unlike = phrase.New("%d번째 줄 %s: 다른 줄과 모양이 다릅니다. 한 사람의 이름이 아니라면 그 줄을 고치거나 --without으로 빼주세요.",
		"Line %d %s is unlike the others. If it is not one person, mend the line, or leave it out with --without.")
	severalNames = phrase.New("%d번째 줄 %s: 한 사람으로 읽었습니다. 여러 사람이라면 한 줄에 한 명씩 적어주세요.",
		"Line %d %s was read as one name. If it is several, give each a line.")
	mayBeHeading = phrase.New("%d번째 줄 %s도 이름으로 읽었습니다. 머리글이라면 번호 대신 --column %s처럼 적어주세요.",
		"Line %d %s was read as a name. If it is a heading, give --column %s instead of the number.")
	openQuote = phrase.New("%d~%d번째 줄이 큰따옴표로 묶여 한 칸으로 읽혔습니다. 그 안에 다른 사람의 줄이 있다면 따옴표를 지워주세요.",
		"Lines %d to %d are one cell, between double quotes. If other people's rows are in it, delete the quotes.")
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
			l.doubt(Doubt{"", line, openQuote.With(line, line+more)})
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
		name, line := l.Names[start+i], int(l.lines[start+i])
		isBareWord := s&(severalWords|withDigit|withAt) == 0
		switch {
		case len(l.Doubts) == mostTold:
			return
		case i == 0 && !t.hasHeader && t.columns != nil && !slices.ContainsFunc(t.header.cells, isNumber):
			l.doubt(Doubt{name, line, mayBeHeading.With(line, label.Quote(name), shellWord(name))})
		case s&severalWords != 0 && isSeveralNames(name):
			l.doubt(Doubt{name, line, severalNames.With(line, label.Quote(name))})
		case s&usual != usual, t.columns == nil && (isTag(name) || isBareWord && isTotalOrHeading(name)):
			l.doubt(Doubt{name, line, unlike.With(line, label.Quote(name))})
		}
	}
}
