package roster

import (
	"cmp"
	"slices"
	"strings"

	"dari/internal/text/phrase"
)

// These say why a line is in doubt, and how to resolve it.
var (
	notAPerson = phrase.New("사람이 아니라 제목이나 머리글, 합계, 메모일 수 있습니다. 그렇다면 그 줄을 지우거나 --without으로 빼주세요.",
		"It may be a title, a heading, a total or a note. If so, delete the line, or leave it out with --without.")
	drawnTable = phrase.New("공백이나 |로 칸을 나눈 표일 수 있습니다. 그렇다면 CSV로 저장하거나 이름만 남겨주세요.",
		"It may be part of a table laid out with spaces or bars. If so, save it as CSV, or keep only the names.")
	mayBeHeading = phrase.New("머리글일 수 있습니다. 그렇다면 --column에 번호 대신 이 말을 적어주세요.",
		"It may be a heading. If so, give it to --column instead of the number.")
	severalNames = phrase.New("여러 사람일 수 있습니다. 그렇다면 한 줄에 한 명씩 적어주세요.",
		"It may be several people. If so, give each a line.")
	takenForTitle = phrase.New("제목으로 보고 뺐지만 사람일 수 있습니다. 사람이라면 이름들 사이로 옮기고, 모든 칸이 이름이면 --every-cell을 붙여주세요.",
		"It was left out as a title, but may be a person. "+
			"If so, move it down among the names, or give --every-cell if each cell is a name.")
	strayQuotes = phrase.New("큰따옴표로 묶여 한 칸으로 읽혔습니다. 그 안에 사람이 있다면 따옴표를 지워주세요.",
		"Double quotes make one cell of this. If people are in it, delete the quotes.")
	lookAlike = phrase.New("대소문자나 띄어쓰기만 다릅니다. 같은 사람이라면 하나를 지우거나 --without으로 빼주세요.",
		"These differ only in case or spacing. If they are one person, delete one, or leave it out with --without.")
)

// Doubts says where the list may have lost someone, or may hold a name that is not one person. A name that is
// left out raises none. It stops soon after a screenful.
func (l *List) Doubts(leftOut []string) []phrase.Phrase {
	doubts, isOut := slices.Clone(l.losses), map[string]bool{}
	for _, name := range leftOut {
		isOut[name] = true
	}
	for at, name := range l.Names {
		if why, isSuspect := l.suspects[name]; isSuspect && !isOut[name] && len(doubts) < mostTold {
			doubts = append(doubts, because(l.quote(at), why))
		}
	}
	if !slices.ContainsFunc(l.Names, func(name string) bool { return !isPlainWord(name) }) {
		return doubts
	}
	fold := func(name string) string { return strings.ToLower(strings.ToUpper(strings.ReplaceAll(name, " ", ""))) }
	for _, group := range l.findGroups(fold, isOut) {
		if slices.ContainsFunc(group, func(at int) bool { return l.Names[at] != l.Names[group[0]] }) {
			doubts = append(doubts, because(some(group, ", ", l.quote), lookAlike))
		}
	}
	return doubts
}

// Refusal is the reason for not drawing from a list with doubts.
func Refusal(doubts []phrase.Phrase) phrase.Phrase {
	return phrase.New("명단에 확인할 곳이 있어 이대로는 뽑지 않습니다. 아래를 고치거나, --preview에 나오는 명단이 맞다면 --as-previewed를 붙여주세요.\n  %s",
		"The list is in doubt, so it is not drawn as it is. "+
			"Mend what follows, or add --as-previewed if --preview shows the right names.\n  %s").With(indented(doubts))
}

func (l *List) mayHaveLost(line int, text string, why phrase.Phrase) {
	if len(l.losses) < mostTold {
		l.losses = append(l.losses, because(quoted(place(0, line), text), why))
	}
}

// addUnsure adds a line that is not known to be a name.
func (l *List) addUnsure(name string, line int) error {
	_, isRepeated := l.suspects[name]
	switch isNobody := mayBeNobody(name); {
	case isNobody && isRepeated: // --without can leave out 소계 only if it stands once
		l.skip(name, line)
		return nil
	case isNobody:
		l.suspects[name] = notAPerson
	case isDrawnRow(name):
		l.suspects[name] = drawnTable
	case isSeveralNames(name):
		l.suspects[name] = severalNames
	}
	return l.add(name, line)
}

// doubtTop looks for people above the header, as in a list that was sorted with it, and for a header that
// was read as a person.
func (l *List) doubtTop(t table) {
	top, first := t.top(), t.header
	for _, r := range top {
		name := t.nameIn(r)
		isWordy := r.isLone() && strings.Count(name, " ") > strings.Count(t.nameIn(rowBelow(first, top)), " ")
		isTitle := isWordy || slices.ContainsFunc(r.filled(), isOfATitle) ||
			t.hasHeader && 2*len(r.filled()) <= len(first.filled())
		if r.line < first.line && name != "" && (!isTitle || name == t.nameIn(first)) {
			l.mayHaveLost(r.line, name, takenForTitle)
		}
	}
	if !t.hasHeader && t.columns != nil && !first.isPlainlyData(rowBelow(first, top)) {
		l.suspects[t.nameIn(first)] = mayBeHeading
	}
	for at := 0; t.columns == nil && !isSureHeading(first.first()) && at < min(len(l.Names), topRows); at++ {
		if _, isSuspect := l.suspects[l.Names[at]]; !isSuspect && !opensAsATitle(l.Names[at:]) {
			return
		}
		l.suspects[l.Names[at]] = cmp.Or(l.suspects[l.Names[at]], notAPerson)
	}
}

// isPlainlyData recognises a numbered row, or one with numbers where the next has them and no heading.
func (r row) isPlainlyData(next row) bool {
	return isNumber(r.cells[0]) || slices.ContainsFunc(r.cells, isNumber) &&
		!slices.ContainsFunc(r.cells, mentionsHeading) &&
		slices.EqualFunc(r.cells, next.cells, func(a, b string) bool { return isNumber(a) == isNumber(b) })
}

// opensAsATitle looks at the first name: it mentions a heading, stands over numbers or addresses, or has two
// more words than any other.
func opensAsATitle(names []string) bool {
	areTheOthers := func(isSo func(string) bool) bool {
		return len(names) > 2 && !isSo(names[0]) &&
			!slices.ContainsFunc(names[1:], func(name string) bool { return !isSo(name) })
	}
	isShorter := func(name string) bool { return strings.Count(name, " ")+2 <= strings.Count(names[0], " ") }
	return mentionsHeading(names[0]) || areTheOthers(isNumber) || areTheOthers(isAddress) || areTheOthers(isShorter)
}

// doubtLabels finds a label that stands among names. Next to another of its kind, it is more likely an entry,
// as in a draw among classes.
func (l *List) doubtLabels() {
	isAt := func(at, kind int) bool { return at >= 0 && at < len(l.Names) && labelKind(l.Names[at]) == kind }
	for at, name := range l.Names {
		if kind := labelKind(name); kind >= 0 && !isAt(at-1, kind) && !isAt(at+1, kind) {
			l.suspects[name] = notAPerson
		}
	}
}
