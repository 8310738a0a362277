package check

import (
	"slices"
	"strings"

	"dari/internal/harness/screen"
	"dari/internal/tool/checker/reading"
	"dari/internal/tool/checker/words"
	"dari/internal/tool/transcript"
)

// Evidence shows how a rule was broken. Its texts are abridged and have no control codes.
type Evidence struct {
	Scenario string   `json:"scenario"`
	Step     string   `json:"step"`
	Console  string   `json:"console"` // the last game, with "> " before what was typed
	Expected string   `json:"expected"`
	Actual   string   `json:"actual"`
	Notes    []string `json:"notes,omitempty"` // causes that the texts above do not show
	Hint     string   `json:"hint,omitempty"`
	Stopped  string   `json:"-"` // why the checker gave up on the program, if it did
}

func newEvidence(c charge, hint string, lang words.Lang) *Evidence {
	abridge := func(text string) string { return Abridge(text, 20, 6, lang) }
	head, tail := extent(c.Game)
	var stopped string
	if c.Stop != nil {
		stopped = abridge(c.Stop.Reason)
	}
	return &Evidence{
		Scenario: c.scenario, Step: c.Step, Notes: c.Notes, Hint: hint, Stopped: stopped,
		Console:  transcript.Text(transcript.Excerpt(c.Game, head, tail, gapIn(lang))),
		Expected: abridge(c.Expected),
		Actual:   abridge(withoutLadder(c.Actual, lang)),
	}
}

// extent returns how many lines to show from each end of a game. A ladder is shown down to its
// last row, unless it is very high; then only the last answer and screen are shown.
func extent(game screen.Transcript) (head, tail int) {
	const mostLines = 60
	lines, lastScreen, foot := 0, 0, 0
	for _, entry := range game {
		if entry.Source == screen.Typed {
			lastScreen = lines
		}
		for line := range strings.SplitSeq(strings.TrimSuffix(entry.Text, "\n"), "\n") {
			// A solution may put a blank line between the rows.
			if lines++; lines < mostLines && (foot == 0 || lines <= foot+2) && reading.IsLadderRow(strings.TrimRight(reading.Plain(line), " ")) {
				foot = lines
			}
		}
	}
	switch {
	case foot == 0 || lines <= 40:
		return 10, 30
	case foot >= mostLines-2:
		return 15, 6
	case lastScreen < foot:
		return foot + 2, 10
	}
	return foot + 2, min(lines-lastScreen, 40)
}

// Abridge keeps the given number of lines from each end of a text, and makes them safe to print.
func Abridge(text string, head, tail int, lang words.Lang) string {
	return transcript.Abridge(text, head, tail, gapIn(lang))
}

func gapIn(lang words.Lang) transcript.Gap {
	return func(lines int) string { return lang.Say("%d lines left out", lines) }
}

// withoutLadder replaces a ladder with a reference to the console, which already shows it. A single row is kept.
func withoutLadder(text string, lang words.Lang) string {
	isRow := func(line string) bool { return reading.IsLadderRow(strings.TrimRight(line, " ")) }
	lines := strings.Split(text, "\n")
	first := slices.IndexFunc(lines, isRow)
	last := first
	for i := first + 1; first >= 0 && i < len(lines) && (isRow(lines[i]) || strings.TrimSpace(lines[i]) == ""); i++ {
		if strings.TrimSpace(lines[i]) != "" {
			last = i
		}
	}
	if last > first {
		lines = slices.Replace(lines, first, last+1, lang.Say("(the ladder above)"))
	}
	return strings.Join(lines, "\n")
}
