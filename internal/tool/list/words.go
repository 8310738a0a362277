package list

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	marks "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// doubled reads only ** and ~~ as markup. A single mark is far more often 1~9 or 2*3.
type doubled struct{ parser.InlineParser }

func (d doubled) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	if rest, _ := block.PeekLine(); len(rest) < 2 || rest[0] != rest[1] {
		return nil
	}
	return d.InlineParser.Parse(parent, block, context)
}

var inlines = parser.NewParser(
	parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 0)),
	parser.WithInlineParsers(
		util.Prioritized(parser.NewCodeSpanParser(), 0),
		util.Prioritized(parser.NewLinkParser(), 1),
		util.Prioritized(parser.NewRawHTMLParser(), 2),
		util.Prioritized(doubled{parser.NewEmphasisParser()}, 3),
		util.Prioritized(doubled{extension.NewStrikethroughParser()}, 4),
	),
)

// Any other tag is more likely List<Car> or <이름> than HTML.
var (
	htmlTag      = regexp.MustCompile(`(?i)^</?(?:a|b|br|code|em|font|i|img|kbd|mark|p|span|strong|sub|sup|u)(?:\s*/?>|\s.*=)|^<!--`)
	struckInHTML = regexp.MustCompile(`<(?:del|s|strike)>\s*(.+?)\s*</(?:del|s|strike)>`)
	remark       = regexp.MustCompile(`^\([^()]*\)$`)
	address      = regexp.MustCompile(`^<?https?://\S+$`)
)

// wordsOf returns a line's words without markup, and why any were left out.
func wordsOf(markdown string) (words, leftOut string) {
	markdown = struckInHTML.ReplaceAllString(markdown, "~~$1~~")
	source := []byte(strings.TrimSpace(strings.TrimPrefix(markdown, strings.TrimSpace(textFollows))))
	var kept, linked strings.Builder
	_ = ast.Walk(inlines.Parse(text.NewReader(source)), func(node ast.Node, isEntering bool) (ast.WalkStatus, error) { // it returns no error
		// With no address in its parentheses, [ERROR](으)로 is a text and its particle.
		if link, isOne := node.(*ast.Link); isOne && len(link.Destination) > 0 && !bytes.ContainsAny(link.Destination, "/#.") {
			if isEntering {
				kept.WriteString("[")
			} else {
				kept.WriteString("](" + string(link.Destination) + ")")
			}
		}
		if !isEntering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *marks.Strikethrough:
			leftOut = "struck out"
			return ast.WalkSkipChildren, nil
		case *ast.Image:
			leftOut = "image"
			return ast.WalkSkipChildren, nil
		case *ast.CodeSpan:
			kept.WriteString("`")
			for piece := node.FirstChild(); piece != nil; piece = piece.NextSibling() {
				kept.Write(piece.(*ast.Text).Value(source))
			}
			kept.WriteString("`")
			return ast.WalkSkipChildren, nil
		case *ast.RawHTML:
			if tag := node.Segments.Value(source); !htmlTag.Match(tag) {
				kept.Write(tag)
			} else if strings.HasPrefix(strings.ToLower(string(tag)), "<br") {
				kept.WriteString(" ")
			}
		case *ast.Text:
			piece := util.ResolveEntityNames(util.UnescapePunctuations(node.Value(source)))
			if kept.Write(piece); node.Parent().Kind() == ast.KindLink {
				linked.Write(piece)
			}
		}
		return ast.WalkContinue, nil
	})
	words = strings.TrimSpace(strings.Map(spaceForBreak, kept.String()))
	switch {
	case words != "" && words == strings.TrimSpace(linked.String()), address.MatchString(words):
		return "", "link"
	case !strings.ContainsFunc(words, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
		return "", cmp.Or(leftOut, "no words")
	case leftOut == "struck out" && remark.MatchString(words):
		return "", leftOut
	case leftOut != "":
		return words, "in part: " + leftOut
	}
	return words, ""
}

// A title must stay on its line, even if it has the entity &NewLine;.
func spaceForBreak(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}
