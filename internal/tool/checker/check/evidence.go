package check

import (
	"slices"
	"strings"

	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/reading"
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

func (j *judge) evidence(f *finding, hint string) *Evidence {
	abridge := func(text string) string { return transcript.Abridge(text, 20, 6, j.Lang) }
	head, tail := extent(f.Game)
	evidence := &Evidence{
		Scenario: f.scenario.Name, Step: f.Step, Notes: f.Notes, Hint: hint,
		Console:  transcript.Text(transcript.Excerpt(f.Game, head, tail, j.Lang)),
		Expected: abridge(f.Expected),
		Actual:   abridge(withoutLadder(f.Actual, j.Lang)),
	}
	if f.Stop != nil {
		evidence.Stopped = abridge(f.Stop.Reason)
	}
	return evidence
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
			lines++
			isNearLadder := foot == 0 || lines <= foot+2
			if lines < mostLines && isNearLadder && reading.IsLadderRow(strings.TrimRight(screen.Plain(line), " ")) {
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

// withoutLadder replaces a ladder with a reference to the console, which already shows it. A single row is kept.
func withoutLadder(text string, lang phrase.Lang) string {
	isRow := func(line string) bool { return reading.IsLadderRow(strings.TrimRight(line, " ")) }
	lines := strings.Split(text, "\n")
	first := slices.IndexFunc(lines, isRow)
	last := first
	for i := first + 1; first >= 0 && i < len(lines); i++ {
		if isRow(lines[i]) {
			last = i
		} else if strings.TrimSpace(lines[i]) != "" {
			break
		}
	}
	if last > first {
		lines = slices.Replace(lines, first, last+1, lang.Say("(위의 사다리)", "(the ladder above)"))
	}
	return strings.Join(lines, "\n")
}
