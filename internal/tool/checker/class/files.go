package class

import (
	"bytes"
	_ "embed"
	"html/template"
	"net/url"
	"slices"
	"strings"

	"dari/internal/text/label"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/publish"
)

//go:embed page.html
var pageTemplate string

const pageName = "index.html"

// A page is not limited to ASCII, so it uses the site's marks for a pass and a failure.
var siteMarks = strings.NewReplacer(marks[check.Pass], "✓", marks[check.Fail], "✗")

func reportName(folder string) string { return label.Printable(folder) + ".txt" }

// FileNames are the names of the files that Files makes for the learners in these folders.
func FileNames(folders []string) []string {
	names := []string{pageName}
	for _, folder := range folders {
		names = append(names, reportName(folder))
	}
	return names
}

// Files are a report to hand back to each learner, and one page with the grid and its evidence.
func (c Class) Files() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, l := range c.Learners {
		files[reportName(l.Folder)] = []byte(c.fullReport(l))
	}
	page, err := template.New(pageName).Funcs(template.FuncMap{
		"stylesheet": publish.Stylesheet, "printable": label.Printable, "obstacle": c.obstacle,
		"mark": func(l Learner, id string) string { return siteMarks.Replace(l.mark(id)) },
		"link": func(l Learner) string { return "./" + url.PathEscape(reportName(l.Folder)) },
		"verdict": func(l Learner, id string) check.Verdict {
			v, _ := l.verdict(id)
			return v
		},
	}).Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	const mostColumns = 25 // that fit across a printed page
	var text bytes.Buffer
	err = page.Execute(&text, struct {
		Class
		Blocks         [][]string
		Hurdles        []hurdle
		Legend, Totals string
	}{c, slices.Collect(slices.Chunk(c.columns(), mostColumns)), c.hurdles(), siteMarks.Replace(c.legend()), c.totals()})
	files[pageName] = text.Bytes()
	return files, err
}

// fullReport is what the single check prints.
func (c Class) fullReport(l Learner) (text string) {
	if len(l.Report.Rules) > 0 {
		text = l.Report.Text()
	}
	if l.Result == NoVerdict {
		text += "[ERROR] " + l.Cause + "\n"
	}
	return text
}
