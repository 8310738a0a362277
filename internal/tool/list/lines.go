package list

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
)

type kind int

const (
	other kind = iota // blank, code, and whatever else holds no requirement
	heading
	item
	prose
)

// line is a line of the list, and what Markdown makes of it.
type line struct {
	kind       kind
	depth      int // a heading's level, or else the column at which the line begins
	isNumbered bool
	isRow      bool
	isJoined   bool   // prose with no blank line above it
	words      string // without markup
	leftOut    string // why the line is left out, until the outline uses it
}

const numbering = `\d{1,3}(?:[.-]\d{1,2})*[.)][\s\p{Zs}]+|\d{1,2}(?:\.\d{1,2})+\s+|\(\d{1,2}\)\s+|[①-⑳]\s*`

var (
	marker      = regexp.MustCompile(`^(?:[-*+][\s\p{Zs}]+|[•·◦▪□☐☑✅✔❌]\x{FE0F}?\s*|(` + numbering + `)|((?:ㄴ|└─*|→|->|=>)\s+))`)
	tightMarker = regexp.MustCompile(`^(?:-|(\d{1,3}[.)]))(?:[\p{L}\[\x60]|\*\*)`)
	dashedDigit = regexp.MustCompile(`^-\d`)
	fence       = regexp.MustCompile("^```+[^`]*$")
	box         = regexp.MustCompile(`^\[\s*[xXoOvV✓✔✅]?\s*\]\s*(?::\s*)?`)
	laterBox    = regexp.MustCompile(`\s\[[OX]\]`)
	quoteMarks  = regexp.MustCompile(`^\s*>[\s>]*`)
	tightHash   = regexp.MustCompile(`^(#{1,6})([^#\s])`)
	rulerOrTags = regexp.MustCompile(`^(?:[-*_] +){2,}[-*_]\s*$|^<[^!].*>\s*$`)
)

// An item's text follows this mark, so that Markdown treats it as text whatever it begins with.
const textFollows = "\u2060 "

// flatten rewrites a line as strict Markdown with no indent. People indent as they please, and Markdown would
// treat much of that as code; so depth is read here, and Markdown is asked only what each line is.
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
	case tight != nil:
		flat, l.isNumbered = flat[max(1, len(tight[1])):], tight[1] != ""
	case dashedDigit.MatchString(flat):
		// It is an item, but keeps its dash, which may be a minus sign.
	case strings.HasPrefix(flat, "#") && l.depth > 1 && !strings.HasPrefix(flat, "##"):
		return textFollows + flat, l
	case !box.MatchString(flat):
		return tightHash.ReplaceAllString(flat, "$1 $2"), l
	}
	if fence.MatchString(flat) {
		return flat, l
	}
	return "- " + textFollows + withoutBox(flat), l
}

// In "[O] passes and [X] fails", the first box is a word too.
func withoutBox(text string) string {
	if rest := text[len(box.FindString(text)):]; !laterBox.MatchString(rest) {
		return rest
	}
	return text
}

var blocks = goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()

// document is the flattened list.
type document struct {
	source []byte
	starts []int // of each line
	lines  []line
}

func classify(typed []string) []line {
	d := document{}
	for _, text := range typed {
		flat, l := flatten(text)
		l.leftOut = "markup"
		if strings.HasPrefix(flat, ">") {
			l.leftOut = "quotation"
		}
		d.starts, d.lines = append(d.starts, len(d.source)), append(d.lines, l)
		d.source = append(append(d.source, flat...), '\n')
	}
	_ = ast.Walk(blocks.Parse(text.NewReader(d.source)), d.visit) // visit returns no error
	return d.lines
}

func (d document) lineOf(segment text.Segment) int {
	after, _ := slices.BinarySearch(d.starts, segment.Start+1)
	return after - 1
}

func (d document) visit(node ast.Node, isEntering bool) (ast.WalkStatus, error) {
	if !isEntering || node.Type() == ast.TypeInline || node.Kind() == ast.KindBlockquote || node.Kind() == tables.KindTableHeader {
		return ast.WalkSkipChildren, nil
	}
	if node.Kind() == tables.KindTableRow {
		d.takeRow(node)
		return ast.WalkSkipChildren, nil
	}
	for i, segment := range node.Lines().Sliced(0, node.Lines().Len()) {
		l, markdown := &d.lines[d.lineOf(segment)], string(segment.Value(d.source))
		switch node := node.(type) {
		case *ast.FencedCodeBlock:
			l.leftOut = "code"
		case *ast.Heading:
			l.kind, l.depth = heading, node.Level
			l.words, l.leftOut = wordsOf(withoutBox(markdown))
		case *ast.Paragraph, *ast.TextBlock:
			l.kind, l.isJoined = prose, i > 0
			if i == 0 && node.Parent().Kind() == ast.KindListItem && node.PreviousSibling() == nil {
				l.kind = item
			} else if i == 0 && l.depth < 2 && wholeBold.MatchString(markdown) {
				l.kind, l.depth = heading, 7
			}
			l.words, l.leftOut = wordsOf(markdown)
		}
	}
	return ast.WalkContinue, nil
}

var wholeBold = regexp.MustCompile(`^\*\*[^*]+\*\*:?\s*$`)

var cell = regexp.MustCompile("(?:`[^`]*`|\\\\.|[^|])+")

// takeRow cuts the line into cells itself, since Markdown drops those that the header has no column for.
func (d document) takeRow(row ast.Node) {
	for first := row.FirstChild(); first != nil; first = first.NextSibling() {
		if first.Lines().Len() == 0 {
			continue
		}
		at := d.lineOf(first.Lines().At(0))
		whole, _, _ := bytes.Cut(d.source[d.starts[at]:], []byte("\n"))
		var cells []string
		for _, text := range cell.FindAllString(string(whole), -1) {
			if text = withoutBox(strings.TrimSpace(text)); text != "" {
				cells = append(cells, text)
			}
		}
		l := &d.lines[at]
		l.kind, l.isRow = item, true
		l.words, l.leftOut = wordsOf(strings.Join(cells, " | "))
		return
	}
}
