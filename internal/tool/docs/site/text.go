package site

import (
	"fmt"
	"html/template"
	"regexp"
	"slices"
	"strings"
	"unicode"

	messages "github.com/cucumber/messages/go/v34"
	"github.com/rivo/uniseg"

	"dari/internal/text/label"
	"dari/internal/text/phrase"
	"dari/internal/tool/style"
	"dari/internal/tool/transcript"
)

// textFunctions word a page. A label is in English with its Korean beside it, or for Korean features
// in Korean alone. An explanation is in the features' language.
func textFunctions(lang phrase.Lang) template.FuncMap {
	both := func(words phrase.Phrase, form string) string {
		if lang == phrase.Korean || words.Ko == words.En {
			return words.Ko
		}
		return fmt.Sprintf(form, words.En, words.Ko)
	}
	asLabel := func(words phrase.Phrase) template.HTML {
		safe := phrase.New(template.HTMLEscapeString(words.Ko), template.HTMLEscapeString(words.En))
		return template.HTML(both(safe, `%s <span lang="ko">%s</span>`))
	}
	return template.FuncMap{
		"phrase":     phrase.New,
		"label":      asLabel,
		"say":        func(ko, en string) template.HTML { return asLabel(phrase.New(ko, en)) },
		"plain":      func(words phrase.Phrase) string { return both(words, "%s %s") },
		"explain":    func(words phrase.Phrase) string { return words.In(lang) },
		"abridge":    func(text string) string { return abridge(text, lang) },
		"cells":      cells,
		"spaced":     spaced,
		"language":   languageOf,
		"lines":      func(text string) []string { return strings.Split(strings.TrimSuffix(text, "\n"), "\n") },
		"titled":     titled,
		"stylesheet": style.Sheet,
	}
}

// abridge makes a message safe to show, and keeps the beginning and the end of a long one.
func abridge(text string, lang phrase.Lang) string {
	const head, tail, mostBytes = 50, 30, 2000
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if left := len(lines) - head - tail; left > 1 {
		lines = slices.Replace(lines, head, head+left, "("+transcript.LeftOut(left, lang).Text+")")
	}
	for i, line := range lines {
		if len(line) > mostBytes {
			line = strings.ToValidUTF8(line[:mostBytes], "") + "…"
		}
		lines[i] = label.PrintableLines(strings.TrimSuffix(line, "\r"))
	}
	return strings.Join(lines, "\n")
}

// prose is a description without its indent.
func prose(description string) string {
	return indents.ReplaceAllString(strings.TrimSpace(description), "")
}

func tags(written []*messages.Tag) (names []string) {
	for _, tag := range written {
		names = append(names, tag.Name)
	}
	return names
}

var (
	indents = regexp.MustCompile(`(?m)^[ \t]+`)
	gaps    = regexp.MustCompile(` {2,}`)
)

// spaced marks each run of spaces, which the stylesheet draws so that they can be counted.
func spaced(text string) template.HTML {
	return template.HTML(gaps.ReplaceAllString(template.HTMLEscapeString(text), `<span class="gap">$0</span>`))
}

func languageOf(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) {
		return "ko"
	}
	return "en"
}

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

var backticks = regexp.MustCompile("`([^`]*)`")

// titled renders code between backticks, which is the only Markdown that a list leaves in its titles.
func titled(text string) template.HTML {
	return template.HTML(backticks.ReplaceAllString(string(spaced(text)), "<code>$1</code>"))
}
