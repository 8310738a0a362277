package site

import (
	"fmt"
	"html/template"
	"regexp"
	"strings"

	"github.com/rivo/uniseg"

	"dari/internal/livingdoc/publish"
	"dari/internal/transcript"
)

var textFunctions = template.FuncMap{
	"abridge":    abridge,
	"cells":      cells,
	"diffClass":  diffClass,
	"lines":      func(text string) []string { return strings.Split(strings.TrimSuffix(text, "\n"), "\n") },
	"next":       func(number int) int { return number + 1 },
	"withCode":   withCode,
	"stylesheet": publish.Stylesheet,
}

func abridge(text string) string { return transcript.Abridge(text, 50, 30) }

var syllables = regexp.MustCompile(`^[가-힣]+`)

// cells marks each Hangul word, and each other character outside ASCII, with its width in a
// terminal. Few monospace fonts draw them at that width, so cells.js spaces their letters out.
// The marks are plain inline elements, which the browser's find reads across.
func cells(text string) template.HTML {
	var marked strings.Builder
	for text != "" {
		piece, _, width, _ := uniseg.FirstGraphemeClusterInString(text, -1)
		if word := syllables.FindString(text); len(word) >= len(piece) {
			piece, width = word, uniseg.StringWidth(word)
		}
		if shown := template.HTMLEscapeString(piece); len(piece) == 1 {
			marked.WriteString(shown)
		} else {
			fmt.Fprintf(&marked, `<i data-cells="%d">%s</i>`, width, shown)
		}
		text = text[len(piece):]
	}
	return template.HTML(marked.String())
}

func diffClass(line string) string {
	switch {
	case strings.HasPrefix(line, "-"):
		return "expected"
	case strings.HasPrefix(line, "+"):
		return "actual"
	}
	return ""
}

var backticks = regexp.MustCompile("`([^`]*)`")

// withCode renders the only Markdown that a requirement's note has.
func withCode(note string) template.HTML {
	return template.HTML(backticks.ReplaceAllString(template.HTMLEscapeString(note), "<code>$1</code>"))
}
