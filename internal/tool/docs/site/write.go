package site

import (
	"bytes"
	"embed"
	"html/template"

	"dari/internal/tool/docs/notice"
)

//go:embed assets
var assets embed.FS

// page is what a template gets.
type page struct {
	*Site
	File, Title string
	Chapter     *chapter // on a chapter's page
	Text        string   // on a source file's page
	Skipped     int      // the lines of that file above the text
}

// LineNumber is that of a line of the text in its file.
func (p page) LineNumber(index int) int { return p.Skipped + index + 1 }

// Write writes the site into a folder, in place of an earlier one. It overwrites no other file.
func (s *Site) Write(dir string) error {
	templates, err := template.New("").Funcs(textFunctions(s.Book.Lang)).ParseFS(assets, "assets/*")
	if err != nil {
		return err
	}
	layouts := map[string][]page{
		"index.html":  {{File: notice.FirstPage}},
		"search.html": {{File: "search.html", Title: s.Book.Lang.Say("검색", "Search")}},
	}
	for _, c := range s.Chapters {
		shown := page{File: c.Page, Title: c.Title.In(s.Book.Lang), Chapter: c}
		layouts["chapter.html"] = append(layouts["chapter.html"], shown)
	}
	for _, file := range s.sources {
		shown := page{File: file.Page, Title: file.Path, Text: file.text, Skipped: file.skipped}
		layouts["source.html"] = append(layouts["source.html"], shown)
	}
	var report bytes.Buffer
	if err := s.writeJUnit(&report); err != nil {
		return err
	}
	files := map[string][]byte{notice.Report: report.Bytes()}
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
	return notice.Folder(dir).Write(files)
}

// Menu is the chapters that every page links to. If there are many, only the first page lists them.
func (s *Site) Menu() []*chapter {
	const most = 10
	if len(s.Chapters) > most {
		return nil
	}
	return s.Chapters
}
