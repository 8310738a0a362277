package list

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extended "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// marks reads *, _ and ~ as markup only where people mean that. Inside a word they are far more often
// 1~9 or 2*3, and __init__ is a name.
type marks struct{ parser.InlineParser }

var pythonName = regexp.MustCompile(`^__[a-z][a-z\d_]*__`)

func (m marks) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	rest, at := block.PeekLine()
	if name := pythonName.Find(rest); name != nil {
		block.Advance(len(name))
		return ast.NewTextSegment(at.WithStop(at.Start + len(name)))
	}
	afterMarks := bytes.TrimLeft(rest, string(rest[:1]))
	before := block.PrecendingCharacter()
	after, _ := utf8.DecodeRune(afterMarks)
	isSingle := len(rest)-len(afterMarks) == 1
	isInAWord := !unicode.IsSpace(before) && isInWords(after)
	if isSingle && (isInAWord || rest[0] == '_') || unicode.IsDigit(before) && unicode.IsDigit(after) {
		return nil
	}
	return m.InlineParser.Parse(parent, block, context)
}

func isInWords(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func hasWords(text string) bool { return strings.ContainsFunc(text, isInWords) }

var inlines = parser.NewParser(
	parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 0)),
	parser.WithInlineParsers(
		util.Prioritized(parser.NewCodeSpanParser(), 0),
		util.Prioritized(parser.NewLinkParser(), 1),
		util.Prioritized(parser.NewRawHTMLParser(), 2),
		util.Prioritized(marks{parser.NewEmphasisParser()}, 3),
		util.Prioritized(marks{extension.NewStrikethroughParser()}, 4),
	),
)

// Any other tag is more likely List<Car> or <이름> than HTML.
var (
	htmlTag      = regexp.MustCompile(`(?i)^</?(a|b|br|code|em|font|i|img|kbd|mark|p|span|strong|sub|sup|u)\b(\s.*=)?`)
	struckInHTML = regexp.MustCompile(`<(?:del|s|strike)>\s*(.+?)\s*</(?:del|s|strike)>`)
	remark       = regexp.MustCompile(`^\([^()]*\)$`)
	address      = regexp.MustCompile(`^<?https?://\S+$`)
)

// wordsOf returns a line's words without markup, and why any were left out.
func wordsOf(markdown string) (words string, leftOut reason) {
	markdown = struckInHTML.ReplaceAllString(markdown, "~~$1~~")
	r := wordReader{source: []byte(strings.TrimSpace(strings.TrimPrefix(markdown, strings.TrimSpace(textFollows))))}
	words = strings.TrimSpace(strings.Map(spaceForBreak, r.readAll(inlines.Parse(text.NewReader(r.source)))))
	switch {
	case words != "" && words == strings.TrimSpace(r.linked), address.MatchString(words):
		return "", isLink
	case !hasWords(words), r.leftOut == isStruckOut && remark.MatchString(words):
		return "", cmp.Or(r.leftOut, isMarkup)
	}
	return words, r.leftOut
}

type wordReader struct {
	source  []byte
	linked  string // the words in links
	leftOut reason
}

func (r *wordReader) readAll(parent ast.Node) string {
	var words strings.Builder
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		words.WriteString(r.read(node))
	}
	return words.String()
}

func (r *wordReader) read(node ast.Node) string {
	switch node := node.(type) {
	case *extended.Strikethrough:
		r.leftOut = isStruckOut
		return ""
	case *ast.Image:
		r.leftOut = isImage
		return ""
	case *ast.CodeSpan:
		return "`" + r.readAll(node) + "`"
	case *ast.RawHTML:
		return r.readTag(string(node.Segments.Value(r.source)))
	case *ast.Link:
		words := r.readAll(node)
		// With no address in its parentheses, [ERROR](으)로 is a text and its particle.
		if len(node.Destination) > 0 && !bytes.ContainsAny(node.Destination, "/#.") {
			return "[" + words + "](" + string(node.Destination) + ")"
		}
		r.linked += words
		return words
	case *ast.Text:
		if node.IsRaw() {
			return string(node.Value(r.source))
		}
		return string(util.ResolveEntityNames(util.UnescapePunctuations(node.Value(r.source))))
	}
	return r.readAll(node)
}

// readTag keeps a tag such as <a> that has no attribute and is never closed, since it stands for a value.
func (r *wordReader) readTag(tag string) string {
	found := htmlTag.FindStringSubmatch(strings.ToLower(tag))
	switch {
	case found == nil:
		return tag
	case found[1] == "br":
		return " "
	case found[2] != "" || bytes.Contains(bytes.ToLower(r.source), []byte("</"+found[1]+">")):
		return ""
	}
	return tag
}

// A title must stay on its line, even if it has the entity &NewLine;.
func spaceForBreak(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}
