package terminal

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/game/console"
)

func TestATerminalGetsOnlyColoursThatItHas(t *testing.T) {
	for kind, want := range map[string]string{
		"xterm-256color": `^\x1b\[(1;)?38;5;\d+mO\x1b\[m$`,
		"vt100":          `^\x1b\[(1;)?[39][0-7]mO\x1b\[m$`,
	} {
		p := newPalette(func(name string) string { return map[string]string{"TERM": kind}[name] })
		for _, tone := range []console.Tone{console.Faint, console.Good, console.Bad} {
			assert.Regexp(t, want, p.paint(tone, "O"))
		}
		for player := range playerColours {
			assert.Regexp(t, want, p.paintPlayer(player, "O"))
		}
	}
}
