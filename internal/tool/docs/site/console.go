package site

import (
	"slices"

	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
	"dari/internal/tool/transcript"
)

// A long transcript keeps this many lines of each game.
const firstLines, lastLines = 36, 24

// consoleLine is a line of a transcript.
type consoleLine struct {
	screen.Entry
	IsNearest bool
}

func consoleOf(said screen.Transcript, head, tail int, lang phrase.Lang) (lines []consoleLine) {
	for _, entry := range transcript.Excerpt(said, head, tail, lang) {
		lines = append(lines, consoleLine{Entry: entry})
	}
	return lines
}

func textOf(lines []consoleLine) string {
	var said screen.Transcript
	for _, line := range lines {
		said = append(said, line.Entry)
	}
	return transcript.Text(said)
}

func sinceTheAnswer(lines []consoleLine) int {
	for i, line := range slices.Backward(lines) {
		if line.Source == screen.Typed {
			return len(lines) - i
		}
	}
	return len(lines)
}

// markNearest returns the place of the line that it marks, or -1. It looks from the end, since an
// earlier screen may have the same line, and by likeness, since a transcript's lines are made printable.
func markNearest(lines []consoleLine, missing *screen.Missing) int {
	if missing == nil || missing.Nearest == "" {
		return -1
	}
	var places []int
	var printed []string
	for i, line := range slices.Backward(lines) {
		if line.Source == screen.Stdout || line.Source == screen.Stderr {
			places, printed = append(places, i), append(printed, line.Text)
		}
	}
	at := screen.Nearest(printed, missing.Nearest)
	if at < 0 {
		return -1
	}
	lines[places[at]].IsNearest = true
	return places[at]
}

// shorten keeps the first and the last lines and those around the marked one, and says what it leaves out.
func shorten(lines []consoleLine, head, tail, marked int, lang phrase.Lang) (kept []consoleLine) {
	const around = 2
	skipped := 0
	for i, line := range lines {
		isNear := marked >= 0 && marked-around <= i && i <= marked+around
		if head <= i && i < len(lines)-tail && !isNear {
			skipped++
			continue
		}
		if skipped > 0 {
			kept = append(kept, consoleLine{Entry: transcript.LeftOut(skipped, lang)})
		}
		kept, skipped = append(kept, line), 0
	}
	return kept
}
