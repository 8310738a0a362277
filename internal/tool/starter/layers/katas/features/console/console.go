// Package console has the steps that check the screen. They leave the wording of errors to you, and
// ignore blank lines and spaces at the end of a line. You need not change this file.
package console

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"dari/internal/harness/player"
	"dari/internal/harness/screen"
)

// Console is a game in progress, with the prompts that it may print.
type Console struct {
	*player.Game
	Prompts map[string]string // by what they ask for
}

// LinesOf splits a text into lines, without blank lines or spaces at the end of a line.
func LinesOf(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimRight(line, " \r\n"); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// read returns what was written since the last answer, and separately the prompt that the game waits at.
func (c Console) read() (above []string, prompt string) {
	printed, _ := c.Printed()
	lines := LinesOf(printed)
	if last := len(lines) - 1; c.IsAsking() && last >= 0 && slices.Contains(slices.Collect(maps.Values(c.Prompts)), lines[last]) {
		return lines[:last], lines[last]
	}
	return lines, ""
}

// Screen is what was written since the last answer, above the prompt.
func (c Console) Screen() []string {
	above, _ := c.read()
	return above
}

// Answer lets the game read the answer that the step has just put on the input port.
func (c Console) Answer() {
	if _, prompt := c.read(); prompt == "" && c.IsAsking() {
		c.T.Errorf("%v", c.withNearMiss(errors.New("the game reads an answer, but the last line that it wrote is none of the README's prompts"),
			slices.Sorted(maps.Values(c.Prompts))...))
	} else if prompt == "" && c.Ending() == nil {
		c.T.Errorf("the game has ended, but should write the README's next prompt and read an answer")
	}
	c.Resume()
}

// AsksFor checks which prompt the game is waiting at. You may write lines of your own above it.
func (c Console) AsksFor(what string) error {
	if _, prompt := c.read(); prompt != c.Prompts[what] {
		return c.withNearMiss(fmt.Errorf("the game should write %q, and then read", c.Prompts[what]), c.Prompts[what])
	}
	return nil
}

// Refuses checks for an error line. The wording is yours, so the reason in the scenario is not checked.
func (c Console) Refuses() error {
	if shown := c.Screen(); len(shown) == 0 || !strings.HasPrefix(shown[0], "[ERROR]") {
		return errors.New("the game should answer with a line that starts with [ERROR]")
	}
	return nil
}

// Says checks that a line appears somewhere on the screen.
func (c Console) Says(line string) error {
	if !slices.Contains(c.Screen(), line) {
		return c.withNearMiss(fmt.Errorf("the game should write the line %q", line), line)
	}
	return nil
}

// Shows checks the whole screen.
func (c Console) Shows(expected string) error {
	return screen.Compare(strings.Join(LinesOf(expected), "\n"), strings.Join(c.Screen(), "\n"))
}

// Ends checks that Play has returned nil.
func (c Console) Ends() error {
	if c.IsAsking() {
		return errors.New("the game should end, but reads another answer")
	}
	return c.Ending()
}

// withNearMiss adds the marked difference, if a written line is only a few characters from a wanted one.
func (c Console) withNearMiss(err error, wanted ...string) error {
	for _, want := range wanted {
		for _, line := range c.Screen() {
			if distance := levenshtein.ComputeDistance(want, line); 0 < distance && distance <= 3 {
				return errors.Join(err, screen.Compare(want, line))
			}
		}
	}
	return err
}
