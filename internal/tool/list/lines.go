package list

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
)

type kind int

const (
	other kind = iota // blank, and whatever else holds no requirement
	heading
	item
	prose
	block // the first line of code
)

// line is a line of the list, and what Markdown makes of it.
type line struct {
	kind       kind
	depth      int // a heading's level, or else the column at which the line begins
	isNumbered bool
	isRow      bool
	isJoined   bool   // prose with no blank line above it
	words      string // without markup
	leftOut    reason
	isCut      bool     // the reason is about what was taken out of the words
	more       int      // lines of a block
	output     []string // of a block that may be what a program prints
}

const numbering = `\d{1,3}(?:[.-]\d{1,2})*[.)][\s\p{Zs}]+|\d{1,2}(?:\.\d{1,2})+\s+|\(\d{1,2}\)\s+|[①-⑳]\s*`

const (
	space   = `[\s\p{Zs}]`
	bullets = `[-*+]` + space + `+|[•·◦▪□☐☑✅✔❌]\x{FE0F}?` + space + `*`
)

var (
	marker      = regexp.MustCompile(`^(?:` + bullets + `|(` + numbering + `)|((?:ㄴ|└─*|→|->|=>)\s+))`)
	tightMarker = regexp.MustCompile(`^(?:[-+]|(\d{1,3}[.)]))(?:[\p{L}\[\x60"'(]|\*\*)|^\*[^*\s/]`)
	emphasis    = regexp.MustCompile(`^\*[^*]+\*(?:[\s:]|$)`)
	dashedDigit = regexp.MustCompile(`^-\d`)
	box         = regexp.MustCompile(strings.ReplaceAll(`^\[_*[xXoOvV✓✔✅]?_*\]_*(?::_*)?`, "_", space))
	laterBox    = regexp.MustCompile(`\s\[[OX]\]`)
	quoteMarks  = regexp.MustCompile(`^\s*>[\s>]*`)
	tightHash   = regexp.MustCompile(`^(#{1,6})([^#\s])`)
	hashes      = regexp.MustCompile(`^#{2,6} +`)
	rulerOrTags = regexp.MustCompile(`^(?:[-*_] +){2,}[-*_]\s*$|^<[^!].*>\s*$`)
	wholeBold   = regexp.MustCompile(`^\*\*[^*]+\*\*:?\s*$`)
)

// An item's text follows this mark, so that Markdown treats it as text whatever it begins with.
const textFollows = "\u2060 "

// flatten rewrites a line as strict Markdown with no indent. People indent their items as they please, so
// depth is read here, and Markdown is asked only what each line is.
func flatten(typed string) (flat string, l line) {
	// Some people indent their items with quotation markers (>). Quoted prose stays a quotation.
	if marks := quoteMarks.FindString(typed); marks != "" && marker.MatchString(typed[len(marks):]) {
		typed = strings.Repeat(" ", len(marks)-1) + typed[len(marks):]
	}
	flat = strings.TrimLeftFunc(typed, unicode.IsSpace)
	for _, space := range typed[:len(typed)-len(flat)] {
		l.depth += map[rune]int{'\t': 3 - l.depth%4, '\u3000': 1}[space] + 1
	}
	found, tight := marker.FindStringSubmatch(flat), tightMarker.FindStringSubmatch(flat)
	switch {
	case rulerOrTags.MatchString(flat):
		return "", l
	case found != nil:
		// 1.2 and 1-2. belong under 1. even without an indent, and an arrow belongs under the item above it.
		number := strings.TrimRight(strings.TrimSpace(found[1]), ".)")
		levels := strings.Count(number, ".") + strings.Count(number, "-") + min(1, len(found[2]))
		flat, l.isNumbered, l.depth = flat[len(found[0]):], number != "", l.depth+2*levels
	case tight != nil && !emphasis.MatchString(flat):
		flat, l.isNumbered = flat[max(1, len(tight[1])):], tight[1] != ""
	case dashedDigit.MatchString(flat):
		// It is an item, but keeps its dash, which may be a minus sign.
	case strings.HasPrefix(flat, "#") && l.depth > 1 && !strings.HasPrefix(flat, "##"):
		return textFollows + flat, l
	case !box.MatchString(flat):
		return tightHash.ReplaceAllString(flat, "$1 $2"), l
	}
	l.kind = item
	return "- " + textFollows + withoutBox(hashes.ReplaceAllString(flat, "")), l
}

// In "[O] passes and [X] fails", the first box is a word too.
func withoutBox(text string) string {
	if rest := text[len(box.FindString(text)):]; !laterBox.MatchString(rest) {
		return rest
	}
	return text
}

func classify(typed []string) []line {
	flat, lines := setAside(typed)
	for i, text := range flat {
		l := &lines[i]
		if l.kind == block {
			continue
		}
		var shape line
		flat[i], shape = flatten(text)
		l.depth, l.isNumbered = shape.depth, shape.isNumbered
		if strings.HasPrefix(flat[i], ">") {
			flat[i], l.leftOut = "", isQuotation
		}
		if strings.TrimSpace(text) != "" {
			l.leftOut = cmp.Or(l.leftOut, isMarkup) // until its words are read
		}
	}
	d := parse(flat)
	for _, node := range blocksIn(d.root) {
		switch node.Kind() {
		case ast.KindHeading, ast.KindParagraph, ast.KindTextBlock:
			for i, segment := range node.Lines().Sliced(0, node.Lines().Len()) {
				lines[d.lineAt(segment.Start)].read(node, i, string(segment.Value(d.source)))
			}
		case tables.KindTableRow:
			if node.PreviousSibling().Kind() == tables.KindTableHeader {
				header := d.lineAt(node.Pos()) - 2 // above its underline
				readTable(lines[header:], flat[header:][:node.Parent().ChildCount()+1])
			}
		}
	}
	return lines
}

// read takes the line at this index of a heading or a paragraph.
func (l *line) read(node ast.Node, index int, text string) {
	title, isHeading := node.(*ast.Heading)
	switch {
	case isHeading:
		l.kind, l.depth, text = heading, title.Level, withoutBox(text)
	case index > 0:
		l.kind, l.isJoined = prose, true
	case node.Parent().Kind() == ast.KindListItem && node.PreviousSibling() == nil:
		l.kind = item
	case l.depth < 2 && wholeBold.MatchString(text):
		l.kind, l.depth = heading, 7
	default:
		l.kind = prose
	}
	l.takeWords(text)
}

func (l *line) takeWords(text string) {
	hadComment := l.leftOut == isComment
	l.words, l.leftOut = wordsOf(text)
	if hadComment {
		l.leftOut = cmp.Or(l.leftOut, isComment)
	}
	l.isCut = l.leftOut != isKept
}

var (
	cell = regexp.MustCompile("(?:`[^`]*`|\\\\.|[^|])+")
	// These columns say who wrote a requirement and when, and not what it is.
	recordColumn = regexp.MustCompile(`(?i)^[\s*]*(?:날짜|일자|` +
		`(?:최종 ?)?(?:작성|수정|변경|등록|완료) ?(?:일|일자|자|여부)|` +
		`담당자?|버전|구현 ?(?:여부|현황)|date|created|updated|author|owner|assignee|version|ver\.?)[\s*]*$`)
)

// readTable cuts the rows into cells itself, since Markdown drops those that the header has no column for.
func readTable(lines []line, rows []string) {
	cellsOf := func(row string) []string { return cell.FindAllString(strings.ReplaceAll(row, "||", "| |"), -1) }
	isRecord := map[int]bool{}
	lines[0].leftOut = isTableHead
	for column, name := range cellsOf(rows[0]) {
		if recordColumn.MatchString(name) {
			isRecord[column], lines[0].leftOut = true, hasRecordColumns
		}
	}
	for i := 2; i < len(rows); i++ { // past the header and its underline
		var cells []string
		for column, typed := range cellsOf(rows[i]) {
			if text := withoutBox(strings.TrimSpace(typed)); text != "" && !isRecord[column] {
				cells = append(cells, text)
			}
		}
		lines[i].kind, lines[i].isRow = item, true
		lines[i].takeWords(strings.Join(cells, " | "))
	}
}
