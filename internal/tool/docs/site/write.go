package site

import (
	"bytes"
	"embed"
	"html/template"
	"regexp"

	"dari/internal/tool/publish"
)

//go:embed assets
var assets embed.FS

// page is what a template gets.
type page struct {
	*Site
	File, Title string
	Chapter     *chapter // on a chapter's page
	Text        string   // on a source file's page
}

// Write writes the site into a folder, in place of an earlier one. It overwrites no other file.
func (s *Site) Write(dir string) error {
	templates, err := template.New("").Funcs(textFunctions).ParseFS(assets, "assets/*")
	if err != nil {
		return err
	}
	layouts := map[string][]page{"index.html": {{File: "index.html"}}, "search.html": {{File: "search.html", Title: "Search"}}}
	for _, c := range s.Chapters {
		layouts["chapter.html"] = append(layouts["chapter.html"], page{File: c.Page, Title: c.Title, Chapter: c})
	}
	for _, file := range s.sources {
		layouts["source.html"] = append(layouts["source.html"], page{File: file.Page, Title: file.Path, Text: file.text})
	}
	var report bytes.Buffer
	if err := s.writeJUnit(&report); err != nil {
		return err
	}
	files := map[string][]byte{"junit.xml": report.Bytes()}
	for layout, pages := range layouts {
		for _, p := range pages {
			var text bytes.Buffer
			p.Site = s
			if err := templates.ExecuteTemplate(&text, layout, p); err != nil {
				return err
			}
			files[p.File] = text.Bytes()
		}
	}
	return publish.Folder{Path: dir, Command: "kata docs", IsOwn: isOwn}.Write(files)
}

// .ci/docs knows the site's files by the same marks.
var (
	ownReport   = regexp.MustCompile(`(?s)<testsuite name="features" .*(?:<property name="dirty"|classname="make docs")`)
	releaseName = regexp.MustCompile(`^(?:index|search|\d.*-.*|features-.*|internal-acceptance-.*)\.html$`)
)

// isOwn recognises a site whose list of files is lost, and the pages of the first release and the
// red ones of make docs, which never had a list. A page names itself, so a copy of it is left alone.
func isOwn(name string, beginning []byte) bool {
	switch {
	case name == "junit.xml":
		return ownReport.Match(beginning)
	case bytes.Contains(beginning, []byte(`content="kata docs"`)):
		return bytes.Contains(beginning, []byte(`content="kata docs" data-page="`+name+`"`))
	}
	return releaseName.MatchString(name) && bytes.Contains(beginning, []byte("dari: living documentation</title>"))
}

// Menu is the chapters that every page links to. If there are many, only the first page lists them.
func (s *Site) Menu() []*chapter {
	const most = 10
	if len(s.Chapters) > most {
		return nil
	}
	return s.Chapters
}

// FirstFailures is those that the first page shows in full. Above a list of scenarios, many would hide the list.
func (s *Site) FirstFailures() []*result {
	if s.IsDari {
		return s.Failures
	}
	return s.Failures[:min(len(s.Failures), 3)]
}

// OtherFailures is the rest, which are folded.
func (s *Site) OtherFailures() []*result { return s.Failures[len(s.FirstFailures()):] }
