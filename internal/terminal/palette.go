package terminal

import (
	"charm.land/lipgloss/v2"

	"dari/internal/console"
)

// palette chooses how things look. Without colour, everything is plain text.
type palette struct{ hasColour bool }

// Middle tones of the 256 colours, which show on a light background as on a dark one.
var playerColours = [...]lipgloss.ANSIColor{33, 166, 29, 162, 136, 99, 31, 160, 64, 168, 130, 133}

func (p palette) paint(tone console.Tone, text string) string {
	if !p.hasColour {
		return text
	}
	style := lipgloss.NewStyle()
	switch tone {
	case console.Strong:
		style = style.Bold(true)
	case console.Faint:
		style = style.Foreground(lipgloss.ANSIColor(244))
	case console.Good:
		style = style.Bold(true).Foreground(lipgloss.ANSIColor(35))
	case console.Bad:
		style = style.Bold(true).Foreground(lipgloss.ANSIColor(167))
	}
	return style.Render(text)
}

func (p palette) paintPlayer(player int, text string) string {
	if !p.hasColour {
		return text
	}
	return lipgloss.NewStyle().Bold(true).Foreground(playerColours[player%len(playerColours)]).Render(text)
}

// Decor lets a game's printer use the terminal's colours and size.
func (t *Terminal) Decor() console.Decor {
	return console.Decor{Paint: t.palette.paint, PaintPlayer: t.palette.paintPlayer, Window: t.window}
}
