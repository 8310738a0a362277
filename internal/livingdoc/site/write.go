package site

import (
	"bytes"
	"embed"
	"errors"
	"html/template"
	"io"
	"os"
	"path/filepath"
)

//go:embed assets
var assets embed.FS

// page is what a template gets.
type page struct {
	*Site
	Name, Title string
	Game        *game  // on a game's page
	Text        string // on a source file's page
}

// Write writes the site into a folder, over an earlier one.
func (s *Site) Write(dir string) error {
	templates, err := template.New("").Funcs(textFunctions).ParseFS(assets, "assets/*")
	if err = errors.Join(err, os.MkdirAll(dir, 0o777)); err != nil {
		return err
	}
	files := map[string]func(io.Writer) error{"junit.xml": s.writeJUnit}
	add := func(layout string, p page) {
		p.Site = s
		files[p.Name] = func(out io.Writer) error { return templates.ExecuteTemplate(out, layout, p) }
	}
	add("index.html", page{Name: "index.html"})
	add("search.html", page{Name: "search.html", Title: "Search"})
	for _, g := range s.Games {
		add("game.html", page{Name: g.Page(), Title: g.Title, Game: g})
	}
	for path, text := range s.sources.texts {
		add("source.html", page{Name: place{Path: path}.Page(), Title: path, Text: text})
	}
	for name, render := range files {
		var text bytes.Buffer
		if err := render(&text); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), text.Bytes(), 0o666); err != nil {
			return err
		}
	}
	return nil
}
