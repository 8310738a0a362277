// Package page writes a draw as one web page, and checks such a page.
//
// A page is a stored format: it is checked by writing it again, so nothing that a released version
// writes may change. A new version is a new folder with a whole template of its own.
package page

import (
	"bufio"
	"crypto/sha256"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"text/template" // html/template's escaping may change with the toolchain

	"dari/internal/draw"
	"dari/internal/game/ladder"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

//go:embed version1 version2 version3 version4
var files embed.FS

const marker, newestVersion = "dari-page-", 4

// opening takes the language and the version. The record follows it, up to the next "<".
const opening = `<!doctype html>
<html lang="%s">
<meta charset="utf-8">
<script type="application/json" id="` + marker + `%d">
`

// Write writes the page, with the draw's record in it.
func Write(out *bufio.Writer, d draw.Draw, lang phrase.Lang) error {
	fmt.Fprintf(out, opening, lang.Code(), newestVersion)
	writeRecord(withoutTags{out}, d)
	return writeBody(out, d, edition{lang, newestVersion})
}

func writeRecord(to io.Writer, d draw.Draw) {
	out := bufio.NewWriter(to)
	d.WriteRecord(out)
	_ = out.Flush() // writing to a hash never fails, and the page's own writer keeps its error
}

// withoutTags writes JSON in which nothing can end the script element.
type withoutTags struct{ out io.Writer }

func (w withoutTags) Write(json []byte) (int, error) {
	_, err := io.WriteString(w.out, strings.ReplaceAll(string(json), "<", `\u003c`))
	return len(json), err
}

// body is what the templates get. They escape each of the user's texts themselves.
type body struct {
	draw.Draw
	Results           []string // none when the list is too long for a ladder
	Poles, Rungs      string   // SVG paths: pole p is at x = 2p+1, and row y lies at y+1
	Width, Depth      int
	Fingerprint, Seal string
}

var escape = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;").Replace

// edition is all that decides a page besides its draw.
type edition struct {
	lang    phrase.Lang
	version int
}

func (e edition) templates() (*template.Template, error) {
	sources, first := map[string]string{}, e.version
	if e.version <= 3 {
		first = 1 // the files of versions 2 and 3 are appended to those of the same name before them
	}
	for version := first; version <= e.version; version++ {
		paths, _ := fs.Glob(files, fmt.Sprintf("version%d/*", version)) // embedded files cannot fail
		for _, file := range paths {
			source, _ := files.ReadFile(file)
			sources[path.Base(file)] += string(source)
		}
	}
	templates := template.New("").Funcs(template.FuncMap{
		"say":     func(ko, en string) string { return phrase.New(ko, en).In(e.lang) },
		"escape":  escape,
		"grouped": label.Grouped,
	})
	for name, source := range sources {
		if _, err := templates.New(name).Parse(source); err != nil {
			return nil, err
		}
	}
	return templates, nil
}

func writeBody(out *bufio.Writer, d draw.Draw, e edition) error {
	templates, err := e.templates()
	if err != nil {
		return err
	}
	// Without the seal, which is a hash of the record, a prize could be renamed throughout the file.
	seal := sha256.New()
	writeRecord(seal, d)
	b := body{Draw: d, Fingerprint: draw.Fingerprint(d.Names), Seal: fmt.Sprintf("%x", seal.Sum(nil))}
	if routed, hasLadder := d.Ladder(); hasLadder {
		b.lay(routed)
	}
	// The two lists are plain text, so that a browser takes a million names without a million elements.
	if err := templates.ExecuteTemplate(out, "before the results", b); err != nil {
		return err
	}
	for a := range d.Assignments() {
		out.WriteString(escape(a.Name) + "\t: " + escape(a.Result) + "\n")
	}
	if err := templates.ExecuteTemplate(out, "before the tickets", b); err != nil {
		return err
	}
	for a := range d.Assignments() {
		fmt.Fprintf(out, "%x %s\n", d.TicketOf(a.Name), escape(a.Name))
	}
	return templates.ExecuteTemplate(out, "after the tickets", b)
}

// Last is the last name on the list.
func (b body) Last() string { return b.Names[len(b.Names)-1] }

// Read counts the names before any was left out.
func (b body) Read() int { return len(b.Names) + b.LeftOut }

func (b *body) lay(routed *ladder.Ladder) {
	b.Results, b.Width, b.Depth = b.Draw.Results(), 2*routed.Poles(), routed.Height()+1
	var poles, rungs strings.Builder
	for pole := range routed.Poles() {
		fmt.Fprintf(&poles, "M%d 0v%d", 2*pole+1, b.Depth)
	}
	for y := range routed.Height() {
		for gap := range routed.Poles() - 1 {
			if routed.Row(y).HasRung(gap) {
				fmt.Fprintf(&rungs, "M%d %dh2", 2*gap+1, y+1)
			}
		}
	}
	b.Poles, b.Rungs = poles.String(), rungs.String()
}
