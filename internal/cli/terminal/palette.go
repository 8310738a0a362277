package terminal

import (
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"dari/internal/game/console"
)

// palette chooses how things look. Without colour, everything is plain text.
type palette struct {
	hasColour bool
	profile   colorprofile.Profile // converts a colour to the nearest that the terminal supports
}

func newPalette(getenv func(string) string) palette {
	var env []string
	for _, name := range []string{"TERM", "COLORTERM", "WT_SESSION"} {
		env = append(env, name+"="+getenv(name))
	}
	return palette{getenv("NO_COLOR") == "", max(colorprofile.Env(env), colorprofile.ANSI)}
}

func (p palette) in(colour lipgloss.ANSIColor) lipgloss.Style {
	return lipgloss.NewStyle().Foreground(p.profile.Convert(colour))
}

// These are middle tones of the 256 colours, which are readable on both light and dark backgrounds.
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
		style = p.in(244)
	case console.Good:
		style = p.in(35).Bold(true)
	case console.Bad:
		style = p.in(167).Bold(true)
	}
	return style.Render(text)
}

func (p palette) paintPlayer(player int, text string) string {
	if !p.hasColour {
		return text
	}
	return p.in(playerColours[player%len(playerColours)]).Bold(true).Render(text)
}

// Decor lets a game's printer use the terminal's colours and size.
func (t *Terminal) Decor() console.Decor {
	return console.Decor{Paint: t.palette.paint, PaintPlayer: t.palette.paintPlayer, Window: t.window}
}
