package list

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

var markdown = goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()

// document is lines as CommonMark reads them.
type document struct {
	root   ast.Node
	source []byte
	starts []int // of each line
}

func parse(lines []string) (d document) {
	for _, line := range lines {
		d.starts = append(d.starts, len(d.source))
		d.source = append(d.source, line+"\n"...)
	}
	d.root = markdown.Parse(text.NewReader(d.source))
	return d
}

func (d document) lineAt(offset int) int {
	after, _ := slices.BinarySearch(d.starts, offset+1)
	return after - 1
}

// blocksIn lists the blocks below a node, in the order of the text.
func blocksIn(parent ast.Node) (found []ast.Node) {
	_ = ast.Walk(parent, func(node ast.Node, isEntering bool) (ast.WalkStatus, error) {
		if isEntering && node.Type() == ast.TypeBlock {
			found = append(found, node)
		}
		return ast.WalkContinue, nil
	})
	return found
}

// code is a fenced or an indented block, from its first line up to the one after its last.
type code struct {
	from, to int
	language string
	content  []string
}

var (
	closingFence = regexp.MustCompile("^[\\s>]*(?:```+|~~~+)\\s*$")
	openingFence = regexp.MustCompile("^[\\s>]*(?:```|~~~)")
	languageName = regexp.MustCompile(`^[A-Za-z+#-]*$`)
)

func (d document) codeOf(node ast.Node, typed []string) code {
	from := d.lineAt(node.Pos())
	to := from + node.Lines().Len()
	fenced, isFenced := node.(*ast.FencedCodeBlock)
	if !isFenced {
		return code{from: from, to: to, content: typed[from:to]}
	}
	to++
	// A fence that is never closed has swallowed whatever follows, so it is no sample of anything.
	if to == len(typed) || !closingFence.MatchString(typed[to]) {
		return code{from: from, to: to}
	}
	c := code{from: from, to: to + 1, content: typed[from+1 : to]}
	if fenced.Info != nil {
		c.language = string(fenced.Info.Value(d.source))
	}
	if !languageName.MatchString(c.language) { // its author has begun the text on the fence's line
		c.content = slices.Concat([]string{c.language}, c.content)
	}
	return c
}

// findCode asks CommonMark twice. Only the text as typed shows indented code, and where the fence
// on an item's own line ends. But people indent other fences as they please, so those are found
// with no indent at all.
func findCode(typed []string) (found []code) {
	flat := make([]string, len(typed))
	for i, line := range typed {
		if openingFence.MatchString(line) {
			flat[i] = strings.TrimLeft(line, " \t>")
		}
	}
	asTyped := parse(typed)
	indentsEveryItem := !slices.ContainsFunc(typed, isUnindentedItem)
	var onItems, indented, fenced []code
	for _, node := range blocksIn(asTyped.root) {
		if node.Kind() != ast.KindFencedCodeBlock && node.Kind() != ast.KindCodeBlock {
			continue
		}
		switch c := asTyped.codeOf(node, typed); {
		case node.Kind() == ast.KindCodeBlock && !asTyped.isIndentedList(node, c, indentsEveryItem):
			indented = append(indented, c)
		case node.Kind() == ast.KindFencedCodeBlock && !openingFence.MatchString(typed[c.from]):
			onItems = append(onItems, c)
			clear(flat[c.from:c.to])
		}
	}
	fences := parse(flat)
	for _, node := range blocksIn(fences.root) {
		if node.Kind() == ast.KindFencedCodeBlock {
			fenced = append(fenced, fences.codeOf(node, typed))
		}
	}
	for _, c := range slices.Concat(fenced, onItems, indented) { // where the two readings disagree, the first wins
		if !slices.ContainsFunc(found, func(other code) bool { return c.from < other.to && other.from < c.to }) {
			found = append(found, c)
		}
	}
	return found
}

// isIndentedList is true of items that their author has only indented too far. After prose they are
// more likely a sample, such as a menu that the program prints, unless they have boxes to tick or the
// list has no other kind of item.
func (d document) isIndentedList(node ast.Node, c code, indentsEveryItem bool) bool {
	if d.followsProse(node) && !indentsEveryItem {
		return slices.ContainsFunc(c.content, task.MatchString)
	}
	return slices.ContainsFunc(c.content, isItem)
}

var task = regexp.MustCompile(`^\s*[-*+] ?\[[ xX]\]`)

// followsProse is false under a heading, and under an item that CommonMark takes for a paragraph.
func (d document) followsProse(node ast.Node) bool {
	above := node.PreviousSibling()
	if above == nil || above.Kind() != ast.KindParagraph {
		return false
	}
	last := above.Lines().At(above.Lines().Len() - 1)
	return !isItem(string(last.Value(d.source)))
}

func isItem(typed string) bool {
	_, shape := flatten(typed)
	return shape.kind == item
}

func isUnindentedItem(typed string) bool {
	_, shape := flatten(typed)
	return shape.kind == item && shape.depth < 4
}

var (
	diagrams = []string{"mermaid", "plantuml", "puml", "dot"}
	// These are the signs of source code, of a tree of files, and of a list.
	noOutput = regexp.MustCompile(`(?m)[;{]\s*$|[├└┣┗]|\A\s*[-*+] `)
)

// output returns the lines of a block that may be a program's output, without their common indent.
// The name of a language tells little, since people write "java" above anything.
func (c code) output() []string {
	whole := strings.Join(c.content, "\n")
	if slices.Contains(diagrams, c.language) || noOutput.MatchString(whole) || !hasWords(whole) {
		return nil
	}
	indent := len(whole)
	for _, line := range c.content {
		if rest := strings.TrimLeft(line, " \t"); rest != "" {
			indent = min(indent, len(line)-len(rest))
		}
	}
	var lines []string
	for _, line := range c.content {
		lines = append(lines, strings.TrimRight(line[min(indent, len(line)):], " \t"))
	}
	return strings.Split(strings.Trim(strings.Join(lines, "\n"), "\n"), "\n")
}

var (
	frontMatter   = regexp.MustCompile(`\A---[ \t]*\n[\w-]+:(?s:.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|\z)`)
	spanOrComment = regexp.MustCompile("`[^`\n]*`|(?s:<!--.*?-->)")
)

// setAside takes what is no part of the list's own text out of the lines, and notes what it was:
// front matter, code and comments. CommonMark knows no comment that opens in one item and closes in another.
func setAside(typed []string) (rest []string, lines []line) {
	rest, lines = slices.Clone(typed), make([]line, len(typed))
	matter := strings.TrimSuffix(frontMatter.FindString(strings.Join(typed, "\n")), "\n")
	for i := range len(slices.Collect(strings.Lines(matter))) {
		rest[i], lines[i].leftOut = "", isFrontMatter
	}
	for _, c := range findCode(slices.Clone(rest)) {
		_, first := flatten(rest[c.from])
		clear(rest[c.from:c.to])
		lines[c.from] = line{
			kind: block, depth: first.depth, more: c.to - c.from - 1,
			output: c.output(), leftOut: isCode,
		}
	}
	uncommented := spanOrComment.ReplaceAllStringFunc(strings.Join(rest, "\n"), func(found string) string {
		if found[0] == '`' {
			return found
		}
		return strings.Repeat("\n", strings.Count(found, "\n"))
	})
	for i, text := range strings.Split(uncommented, "\n") {
		if text != rest[i] {
			rest[i], lines[i].leftOut = text, isComment
		}
	}
	return rest, lines
}
