package steps

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"dari/internal/tool/checker/driver"
)

// Mismatch is a step's verdict that the program did something other than the rules say.
type Mismatch struct {
	Expected, Actual string
	// Notes name a cause that the two texts do not show.
	Notes []string
	// Rule is the rule that was broken, when that is not simply the scenario's own.
	Rule string
	// Unless lists rules that cause the same symptom when broken. If one of them is broken, it is reported instead.
	Unless []string
	// Stop is set when the checker had to give up on the program.
	Stop *driver.StoppedError
	// IsNonFatal says that the scenario worked around the mismatch and continued.
	IsNonFatal bool
	// NeverAsked says that the game did not come to its first question.
	NeverAsked bool
	// IsEarly says that the game went wrong before the scenario came to its subject.
	IsEarly bool
	// Symptom is the error or the hang that came unexpectedly, if one did. The same symptom is the same fault.
	Symptom string
	// Limit says why the scene could not serve the program, which may be right for all that.
	Limit string

	Position
}

func (m *Mismatch) Error() string { return fmt.Sprintf("expected %s, got %s", m.Expected, m.Actual) }

// For attributes the mismatch to a rule.
func (m *Mismatch) For(rule string) *Mismatch {
	m.Rule = rule
	return m
}

// Or names rules that are reported instead if they are found to be broken.
func (m *Mismatch) Or(rules ...string) *Mismatch {
	m.Unless = append(m.Unless, rules...)
	return m
}

// MismatchIn returns nil for any other error.
func MismatchIn(err error) *Mismatch {
	m, _ := errors.AsType[*Mismatch](err)
	return m
}

// Blame attributes a mismatch to a rule, unless it has one already.
func Blame(err error, rule string) error {
	if m := MismatchIn(err); m != nil {
		m.Rule = cmp.Or(m.Rule, rule)
	}
	return err
}

// Place ties a mismatch to the step and the run in progress, unless it has its own.
func (g *Game) Place(m *Mismatch) *Mismatch {
	if m.Step.Text == "" {
		m.Position = g.Position
		if len(m.Notes) == 0 {
			m.Notes = g.invisibleCharacters(m.Expected, m.Actual)
		}
	}
	return m
}

// WorkAround keeps a mismatch that need not end the scenario, so that it hides no other rule.
func (g *Game) WorkAround(m *Mismatch) {
	m.IsNonFatal = true
	g.Mismatches = append(g.Mismatches, g.Place(m))
}

// Stopped is the verdict on a program that had to be given up on.
func (g *Game) Stopped(stop *driver.StoppedError) *Mismatch {
	expected := g.Say("다음 질문 또는 게임 종료", "the next question, or the end of the game")
	return &Mismatch{Expected: expected, Actual: stop.Reason, Stop: stop}
}

// Expected is the verdict that the last screen should have been something else.
func (g *Game) Expected(ko, en string, args ...any) *Mismatch { return g.Lacks(g.Say(ko, en, args...)) }

// Lacks is the verdict that the last screen should have had the text.
func (g *Game) Lacks(text string) *Mismatch {
	var state string
	if g.Shown.Ended {
		state = g.Say("(프로그램이 종료 코드 %d(으)로 끝남)", "(the program ended with status %d)", g.Shown.Status)
	}
	return &Mismatch{Expected: text, Actual: withState(g.Output().Visible(), state)}
}

var blankEdges = regexp.MustCompile(`^\s*\n|\s+$`)

func withState(shown, state string) string {
	return strings.Trim(blankEdges.ReplaceAllString(shown, "")+"\n"+state, "\n")
}

// ToTheLetter shows a text in which even a blank line at either end matters.
func (g *Game) ToTheLetter(text string) string {
	if text == "" {
		return ""
	}
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	for i, line := range lines {
		if trimmed := strings.TrimRight(line, " "); line == "" && (i == 0 || i == len(lines)-1) {
			lines[i] = g.Say("(빈 줄)", "(a blank line)")
		} else if trimmed != line {
			lines[i] = trimmed + strings.Repeat("·", len(line)-len(trimmed))
		}
	}
	return strings.Join(lines, "\n")
}
