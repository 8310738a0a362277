package steps

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"dari/internal/harness/screen"
	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/reading"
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

	Step string
	Game screen.Transcript // the one in which it happened
}

func (m *Mismatch) Error() string { return fmt.Sprintf("expected %s, got %s", m.Expected, m.Actual) }

// forRule attributes the mismatch to a rule, unless one of the others is found to be broken.
func (m *Mismatch) forRule(rule string, others ...string) *Mismatch {
	m.Rule = rule
	return m.unless(others...)
}

// unless names rules that are reported instead if they are found to be broken.
func (m *Mismatch) unless(rules ...string) *Mismatch {
	m.Unless = append(m.Unless, rules...)
	return m
}

func asMismatch(err error) (*Mismatch, bool) { return errors.AsType[*Mismatch](err) }

// blame attributes a mismatch to a rule, unless it has one already.
func blame(err error, rule string) error {
	if mismatch, ok := asMismatch(err); ok && mismatch.Rule == "" {
		return mismatch.forRule(rule)
	}
	return err
}

// place ties a mismatch to the step and the game in progress, unless it has its own.
func (c *conversation) place(m *Mismatch) *Mismatch {
	if m.Step == "" {
		m.Step, m.Game = c.step.Text, c.transcript
		if len(m.Notes) == 0 {
			m.Notes = c.invisibleCharacters(m)
		}
	}
	return m
}

// recordNonFatal keeps a mismatch that need not end the scenario, so that it hides no other rule.
func (c *conversation) recordNonFatal(m *Mismatch) {
	m.IsNonFatal = true
	c.nonFatal = append(c.nonFatal, c.place(m))
}

// retrySmaller plays again, smaller each time, for as long as shrink can make it so. If that helps,
// the first refusal is recorded as non-fatal.
func (c *conversation) retrySmaller(play func() error, shrink func() bool) error {
	err := play()
	first, ok := asMismatch(err)
	if !ok {
		return err
	}
	first = c.place(first)
	for last := first; last.Stop == nil && c.hasRefused() && shrink(); {
		err = play()
		if err == nil {
			c.recordNonFatal(first)
		}
		last, ok = asMismatch(err)
		if !ok {
			return err
		}
	}
	return first
}

var blankEdges = regexp.MustCompile(`^\s*\n|\s+$`)

// expected is the verdict that the last screen should have been something else.
func (c *conversation) expected(ko, en string, args ...any) *Mismatch {
	return c.lacks(c.Say(ko, en, args...))
}

// lacks is the verdict that the last screen should have had the text.
func (c *conversation) lacks(text string) *Mismatch {
	var parts []string
	for _, stream := range []string{c.screen.Out, c.screen.Err} {
		if text := blankEdges.ReplaceAllString(screen.Plain(stream), ""); text != "" {
			parts = append(parts, text)
		}
	}
	if c.screen.Ended {
		ended := c.Say("(프로그램이 종료 코드 %d(으)로 끝남)", "(the program ended with status %d)", c.screen.Status)
		parts = append(parts, ended)
	}
	return &Mismatch{Expected: text, Actual: strings.Join(parts, "\n")}
}

func (c *conversation) expectedQuestion(question *reading.Question) *Mismatch {
	return c.expected("다음 질문: %[2]s", "the game to ask for %s: %s", question.Name, question.Prompt)
}

// toTheLetter shows a text in which even a blank line at either end matters.
func (c *conversation) toTheLetter(text string) string {
	if text == "" {
		return ""
	}
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	for i, line := range lines {
		if trimmed := strings.TrimRight(line, " "); line == "" && (i == 0 || i == len(lines)-1) {
			lines[i] = c.Say("(빈 줄)", "(a blank line)")
		} else if trimmed != line {
			lines[i] = trimmed + strings.Repeat("·", len(line)-len(trimmed))
		}
	}
	return strings.Join(lines, "\n")
}

// inTurn runs actions until one fails.
func inTurn(actions ...func() error) error {
	for _, action := range actions {
		if err := action(); err != nil {
			return err
		}
	}
	return nil
}
