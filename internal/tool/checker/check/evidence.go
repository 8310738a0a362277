package check

import (
	"slices"
	"strings"

	"dari/internal/harness/screen"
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

	unseen string // Actual, without the screen that Console shows already
}

func (j *judge) evidence(f *finding) *Evidence {
	abridge := func(text string) string { return transcript.Abridge(text, 20, 6, j.Lang) }
	before, last := splitAtLastAnswer(f.Transcript)
	// The verdict is about the last screen, so that is shown whole unless it is very long.
	shown := transcript.Excerpt(last, 60, 10, j.Lang)
	if len(shown) > 70 {
		shown = transcript.Excerpt(last, 12, 6, j.Lang)
	}
	evidence := &Evidence{
		Scenario: f.scenario.Name, Step: f.Step.Text, Notes: f.Notes, Hint: f.Hint,
		Console:  transcript.Text(append(transcript.Excerpt(before, max(10, f.Head), 20, j.Lang), shown...)),
		Expected: abridge(f.Expected),
		Actual:   abridge(f.Actual),
		unseen:   abridge(j.withoutScreen(f.Actual, last)),
	}
	if f.Stop != nil {
		evidence.Stopped = abridge(f.Stop.Reason)
	}
	return evidence
}

func splitAtLastAnswer(t screen.Transcript) (before, last screen.Transcript) {
	at := len(t)
	for at > 0 && t[at-1].Source != screen.Typed {
		at--
	}
	return t[:at], t[at:]
}

// withoutScreen puts a reference in place of a whole screen. A part of one, or a single line, is worth quoting.
func (j *judge) withoutScreen(actual string, last screen.Transcript) string {
	bare := func(line string) string { return strings.Trim(screen.Plain(line), " \t\r·") }
	isShown := map[string]bool{"": true}
	for _, entry := range last {
		if entry.Source == screen.Remark {
			continue
		}
		for line := range strings.SplitSeq(entry.Text, "\n") {
			isShown[bare(line)] = true
		}
	}
	lines, quoted := strings.Split(actual, "\n"), map[string]bool{"": true}
	others := slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		if isShown[bare(line)] {
			quoted[bare(line)] = true
		}
		return isShown[bare(line)] && !strings.HasSuffix(line, "·") // the console does not show a last space
	})
	if len(quoted) < len(isShown) || len(lines)-len(others) < 2 {
		return actual
	}
	return strings.Join(slices.Insert(others, 0, j.Lang.Say("(위의 마지막 화면)", "(the last screen above)")), "\n")
}
