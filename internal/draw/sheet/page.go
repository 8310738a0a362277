package sheet

import (
	"bufio"
	"embed"
	"fmt"
	"html/template"
	"strings"

	"dari/internal/console"
	"dari/internal/ladder"
)

//go:embed page
var pageFiles embed.FS

// page is what the templates get.
type page struct {
	Sheet
	Results      []string // none when the list is too long for a ladder
	Poles, Rungs string   // SVG paths: pole p stands at x = 2p+1, and row y lies at y+1
	Width, Depth int
}

// Say picks a wording in a template.
func (p page) Say(ko, en string) string { return console.NewPhrase(ko, en).In(p.Lang) }

func (s Sheet) writePage(out *bufio.Writer) error {
	templates, err := template.ParseFS(pageFiles, "page/*")
	if err != nil {
		return err
	}
	p := page{Sheet: s}
	if routed, hasLadder := s.Ladder(); hasLadder {
		p.lay(routed)
	}
	if err := templates.ExecuteTemplate(out, "before the list", p); err != nil {
		return err
	}
	// The list is plain text, so that a browser takes a million names without a million elements.
	for assignment := range s.Assignments() {
		out.WriteString(template.HTMLEscapeString(assignment.Name) + "\t: " + template.HTMLEscapeString(assignment.Result) + "\n")
	}
	return templates.ExecuteTemplate(out, "after the list", p)
}

func (p *page) lay(routed ladder.Ladder) {
	p.Results, p.Width, p.Depth = p.Sheet.Results(), 2*routed.Poles(), routed.Height()+1
	var poles, rungs strings.Builder
	for pole := range routed.Poles() {
		fmt.Fprintf(&poles, "M%d 0v%d", 2*pole+1, p.Depth)
	}
	for y := range routed.Height() {
		for gap := range routed.Poles() - 1 {
			if routed.Row(y).HasRung(gap) {
				fmt.Fprintf(&rungs, "M%d %dh2", 2*gap+1, y+1)
			}
		}
	}
	p.Poles, p.Rungs = poles.String(), rungs.String()
}
