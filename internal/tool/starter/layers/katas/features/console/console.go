// Package console has the steps that check the screen. They leave the wording of errors to you, and
// ignore blank lines and spaces at the end of a line. You need not change this file.
package console

import (
	"maps"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"dari/internal/harness/player"
	"dari/internal/harness/screen"
)

// Console is a game in progress, with the prompts that it may print.
type Console struct {
	*player.Game
	Prompts map[string]string // by what they ask for
	Before  []string          // the screen to which the last answer was given
}

// LinesOf splits a text into lines, without blank lines or spaces at the end of a line.
func LinesOf(text string) (lines []string) {
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, " \r\n")
		if line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func (c *Console) prompts() []string { return slices.Sorted(maps.Values(c.Prompts)) }

// lines is what was written since the last answer.
func (c *Console) lines() []string {
	printed, _ := c.Printed()
	return LinesOf(printed)
}

func (c *Console) lastLine() string {
	lines := c.lines()
	if len(lines) == 0 {
		return ""
	}
	return lines[len(lines)-1]
}

func (c *Console) isAtAPrompt() bool {
	return c.IsAsking() && slices.Contains(c.prompts(), c.lastLine())
}

// Screen is what was written since the last answer, above the prompt.
func (c *Console) Screen() []string {
	lines := c.lines()
	if c.isAtAPrompt() {
		return lines[:len(lines)-1]
	}
	return lines
}

// Answer lets the game read the answer that the step has just put on the input port.
func (c *Console) Answer() {
	require.NoError(c.T, c.Ending(), "the game has ended with an error, but the player has more to answer")
	require.True(c.T, c.IsAsking(), "the game has ended, but should write the README's next prompt and read an answer")
	nearMiss := &screen.Missing{Wanted: nearest(c.prompts(), c.lastLine()), Nearest: c.lastLine()}
	require.True(c.T, c.isAtAPrompt(), "the last line before a read should be a prompt, such as:\n%v", nearMiss)
	c.Before = c.Screen()
	c.Resume()
}

// Accepts checks that the game did not refuse the last answer.
func (c *Console) Accepts() {
	require.False(c.T, slices.ContainsFunc(c.Screen(), isError), "the game should accept this answer")
}

// Refuses checks for an error line. The wording is yours, so the reason in the scenario is not checked.
func (c *Console) Refuses() {
	shown := c.Screen()
	isRefusal := len(shown) > 0 && isError(shown[0])
	require.True(c.T, isRefusal, "the game should answer with a line that starts with [ERROR]")
}

func isError(line string) bool { return strings.HasPrefix(line, "[ERROR]") }

// AsksFor checks that the game goes on to a prompt. You may write lines of your own above it.
func (c *Console) AsksFor(what string) {
	c.Accepts()
	c.WaitsAt(what)
}

// WaitsAt checks which prompt the game is waiting at, whatever is above it.
func (c *Console) WaitsAt(what string) {
	c.RequireScreen(c.Prompts[what], c.lastLine())
	require.True(c.T, c.IsAsking(), "the game should read an answer after its prompt")
}

// Says checks that a line appears somewhere on the screen.
func (c *Console) Says(line string) {
	c.RequireScreen(line, nearest(c.Screen(), line))
}

// Shows checks the whole screen. A failure marks the lines that differ.
func (c *Console) Shows(expected string) {
	c.RequireScreen(strings.Join(LinesOf(expected), "\n"), strings.Join(c.Screen(), "\n"))
}

// Ends checks that Play has returned nil.
func (c *Console) Ends() {
	c.Accepts()
	require.False(c.T, c.IsAsking(), "the game should end, but reads another answer")
	require.NoError(c.T, c.Ending())
}

// nearest returns the line that is most like a text, so that a failure can mark how they differ.
func nearest(lines []string, text string) string {
	if len(lines) == 0 {
		return ""
	}
	return lines[screen.Nearest(lines, text)]
}
