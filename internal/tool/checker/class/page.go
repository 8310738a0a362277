package class

import (
	_ "embed"
	"html/template"
	"io"
	"net/url"
	"slices"
	"strings"

	"dari/internal/text/label"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/style"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	pageStyle string
)

// A page is not limited to ASCII. A tick and a cross would look alike on paper, so a pass is only a dot.
var pageMarks = strings.NewReplacer(marks[check.Pass], "·", marks[check.Fail], "✗")

// page is what the template shows.
type page struct {
	Class
	Date    string
	reports []string // their files' names, by row
}

func (p page) write(out io.Writer) error {
	parsed, err := template.New(pageName).Funcs(template.FuncMap{
		"stylesheet": func() template.CSS { return style.Sheet() + template.CSS(pageStyle) },
		"printable":  label.Printable,
		"obstacle":   p.obstacle,
		"share":      p.share,
		"hurdles":    p.hurdles,
		"totals":     p.totals,
		"legend":     func() string { return pageMarks.Replace(p.legend()) },
		"mark":       func(l Learner, id string) string { return pageMarks.Replace(l.mark(id)) },
		"verdict": func(l Learner, id string) check.Verdict {
			v, _ := l.verdict(id)
			return v
		},
	}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	return parsed.Execute(out, p)
}

// Blocks splits the grid's rules into as many as fit across a printed page.
func (p page) Blocks() [][]check.Rule {
	const mostColumns = 18
	ids := p.columns()
	rules := slices.DeleteFunc(slices.Clone(p.Rules), func(r check.Rule) bool { return !slices.Contains(ids, r.ID) })
	blocks := (len(rules) + mostColumns - 1) / mostColumns
	return slices.Collect(slices.Chunk(rules, max(1, (len(rules)+blocks-1)/max(1, blocks))))
}

// Title is the start of a rule's title, for the head of its column.
func (p page) Title(rule check.Rule) string {
	const mostCells = 44
	title := rule.Title
	if p.Lang == phrase.Korean && p.HasProbes {
		title = rule.Korean // our own katas' titles are English
	}
	return label.Shorten(label.Printable(title), mostCells)
}

// Link leads to the text that a learner gets back.
func (p page) Link(row int) string { return "./" + url.PathEscape(p.reports[row]) }

// Block is the block of the grid that has the rule.
func (p page) Block(id string) int {
	return max(0, slices.IndexFunc(p.Blocks(), func(rules []check.Rule) bool {
		return slices.ContainsFunc(rules, func(r check.Rule) bool { return r.ID == id })
	}))
}

// Examples has a broken rule's evidence. If no example of its own has any, the rule stands for one.
func (page) Examples(v check.Verdict) []check.Example {
	if slices.ContainsFunc(v.Examples, func(e check.Example) bool { return e.Evidence != nil }) {
		return v.Examples
	}
	return []check.Example{{Evidence: v.Evidence}}
}

// Next is the row of the next learner who fails the rule's example too, going round at the end.
func (p page) Next(row int, id string, example int) int {
	for step := 1; step < len(p.Learners); step++ {
		next := (row + step) % len(p.Learners)
		v, _ := p.Learners[next].verdict(id)
		if examples := p.Examples(v); v.Evidence != nil && example < len(examples) && examples[example].Evidence != nil {
			return next
		}
	}
	return row
}
