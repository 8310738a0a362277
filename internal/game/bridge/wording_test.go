package bridge_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/game/bridge"
	"dari/internal/game/console"
	"dari/internal/text/phrase"
)

func shownOnATerminal(t *testing.T, width int, message console.Message) string {
	var shown strings.Builder
	printer := console.NewPrinter(&shown, &shown, phrase.English, bridge.Wording)
	printer.Decor = console.Decor{
		Paint:  func(_ console.Tone, text string) string { return text },
		Window: func() (int, int) { return width, 24 },
	}
	printer.Show(message)
	require.NoError(t, printer.Flush())
	return shown.String()
}

func TestATerminalShowsAsMuchOfTheWayAsFits(t *testing.T) {
	moved := bridge.Moved{Status: upDownDown(t).Move(bridge.Up)}

	assert.Equal(t, "[ O | ? | ? ]\n[   | ? | ? ]\nAttempt 1, 2 to go\n\n", shownOnATerminal(t, 13, moved))
	assert.Equal(t, "[ O | ? ]\n[   | ? ]\nAttempt 1, 2 to go\n\n", shownOnATerminal(t, 12, moved))
}

func TestATerminalTellsOfAFallAndOfTheFarEnd(t *testing.T) {
	almost := upDownDown(t).Move(bridge.Up).Move(bridge.Down)

	assert.Contains(t, shownOnATerminal(t, 80, bridge.Moved{Status: almost.Move(bridge.Up)}), "Crash! Step 3 gave way.")
	assert.Contains(t, shownOnATerminal(t, 80, bridge.Moved{Status: almost.Move(bridge.Down)}), "Safely across!")
}
