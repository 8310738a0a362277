// Package screen compares two screens of text, and spells out how they differ.
package screen

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"dari/internal/text/phrase"
)

// Mismatch is two screens that should have been the same. As an error it shows where they differ.
type Mismatch struct {
	Expected string `json:"expected"`
	Actual   string `json:"actual"`
}

// Compare returns a *Mismatch, unless the screens are exactly the same.
func Compare(expected, actual string) error {
	if expected == actual {
		return nil
	}
	return &Mismatch{expected, actual}
}

// Mark says on which of the two screens a line is.
type Mark string

// These are the marks, as a diff writes them.
const (
	Both         Mark = " "
	OnlyExpected Mark = "-"
	OnlyActual   Mark = "+"
)

// Line is a line of one screen, or of both.
type Line struct {
	Mark Mark
	Text string
}

// Lines merges the two screens, whole. An empty screen has no lines.
func (m *Mismatch) Lines() (merged []Line) {
	expected, actual := split(m.Expected), split(m.Actual)
	add := func(mark Mark, texts []string) {
		for _, text := range texts {
			merged = append(merged, Line{mark, text})
		}
	}
	// Taking the shared beginning first makes a doubled part show as added after itself, and not before.
	for len(expected) > 0 && len(actual) > 0 && expected[0] == actual[0] {
		add(Both, expected[:1])
		expected, actual = expected[1:], actual[1:]
	}
	done := 0
	for _, change := range lcs.DiffLines(expected, actual) {
		add(Both, expected[done:change.Start])
		add(OnlyExpected, expected[change.Start:change.End])
		add(OnlyActual, actual[change.ReplStart:change.ReplEnd])
		done = change.End
	}
	add(Both, expected[done:])
	return merged
}

func split(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(text, "\n")
}

func (m *Mismatch) Error() string { return m.In(phrase.English) }

// In shows the first difference and the lines around it, in at most 17 lines.
func (m *Mismatch) In(lang phrase.Lang) string {
	const before, mostInARow, mostLines = 3, 5, 13
	lines, first := m.Lines(), m.FirstDifference()
	start := max(0, slices.IndexFunc(lines, func(line Line) bool { return line.Mark != Both })-before)
	shown := []string{lang.Say("화면이 다릅니다 (- 기대, + 실제):", "The screen differs (- expected, + actual):")}
	if start > 0 {
		shown = append(shown, leftOut(Both, start).In(lang))
	}
	for rest := lines[start:]; len(rest) > 0; {
		if len(shown) >= mostLines {
			shown = append(shown, leftOut(Both, len(rest)).In(lang))
			break
		}
		run := 1
		for run < len(rest) && rest[run].Mark == rest[0].Mark {
			run++
		}
		// A long run of one side is cut short, or it would push the other side out of view.
		kept := min(run, mostInARow, max(2, mostLines-len(shown)))
		for _, line := range rest[:kept] {
			shown = append(shown, line.show(first.Column, lang))
		}
		if kept < run {
			shown = append(shown, leftOut(rest[0].Mark, run-kept).In(lang))
		}
		rest = rest[run:]
	}
	if first.IsHardToSee {
		shown = append(shown, first.Sentence.In(lang))
	}
	return strings.Join(shown, "\n")
}

func leftOut(mark Mark, lines int) phrase.Phrase {
	if lines == 1 {
		return phrase.New("%s (1줄 생략)", "%s (1 more line)").With(mark)
	}
	return phrase.New("%s (%d줄 생략)", "%s (%d more lines)").With(mark, lines)
}

func (l Line) show(column int, lang phrase.Lang) string {
	if l.Text == "" && l.Mark != Both {
		return lang.Say("%s (빈 줄)", "%s (a blank line)", l.Mark)
	}
	return string(l.Mark) + " " + Show(l.Text, column)
}
