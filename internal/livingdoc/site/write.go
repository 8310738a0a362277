package site

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/rivo/uniseg"

	"dari/internal/livingdoc/junit"
	"dari/internal/transcript"
)

//go:embed assets
var assets embed.FS

// page is what a template gets. On the front page, Game is empty.
type page struct {
	Site
	Game game
}

// Write writes the site into a folder, over an earlier one.
func (s Site) Write(dir string) error {
	templates, err := template.New("").Funcs(template.FuncMap{
		"cells":   cells,
		"abridge": func(text string) string { return transcript.Abridge(text, 50, 30) },
	}).ParseFS(assets, "assets/*")
	if err = errors.Join(err, os.MkdirAll(dir, 0o777)); err != nil {
		return err
	}
	files := map[string]func(io.Writer) error{
		"index.html": func(out io.Writer) error { return templates.ExecuteTemplate(out, "index.html", page{Site: s}) },
		"junit.xml":  s.writeJUnit,
	}
	for _, g := range s.Games {
		files[g.Folder+".html"] = func(out io.Writer) error { return templates.ExecuteTemplate(out, "game.html", page{s, g}) }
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

// cells boxes every character outside ASCII at its width in a terminal. Few monospace fonts draw
// Hangul exactly two cells wide, and a ladder's labels would drift off their poles.
func cells(text string) template.HTML {
	var boxed strings.Builder
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		switch character := template.HTMLEscapeString(characters.Str()); {
		case len(characters.Str()) == 1:
			boxed.WriteString(character)
		case characters.Width() == 2:
			boxed.WriteString("<i>" + character + "</i>")
		default:
			fmt.Fprintf(&boxed, `<i style="width:%dch">%s</i>`, characters.Width(), character)
		}
	}
	return template.HTML(boxed.String())
}

func (s Site) writeJUnit(out io.Writer) error {
	var cases []junit.Case
	for _, g := range s.Games {
		for _, f := range g.Features {
			for _, r := range f.Rules {
				for _, shown := range r.Scenarios {
					for _, ran := range shown.Cases {
						cases = append(cases, ran.junitCase(r.ID+" "+r.Title))
					}
				}
			}
		}
	}
	return junit.Write(out, "features", cases)
}

func (r result) junitCase(class string) junit.Case {
	c := junit.Case{Class: class, Name: r.Pickle.Name}
	if r.Status == NotRun {
		c.Skipped = &junit.Note{Message: string(NotRun)}
	} else if r.Failure != nil {
		c.Failure, c.Output = &junit.Note{Message: string(Failed), Detail: transcript.Abridge(r.Failure.Message, 50, 30)}, r.Transcript.String()
	}
	return c
}
