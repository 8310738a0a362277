package console

// Tone is the kind of emphasis that a text has. The terminal decides how each tone looks.
type Tone int

// These are the tones.
const (
	Strong Tone = iota
	Faint
	Good
	Bad
)

// Decor is what a terminal adds to a game. The zero value gives the plain line protocol.
type Decor struct {
	Paint       func(tone Tone, text string) string
	PaintPlayer func(player int, text string) string
	Window      func() (width, height int)
}

// IsOn reports whether there is a terminal to decorate.
func (d Decor) IsOn() bool { return d.Paint != nil }

// InTone paints a text, if there is a terminal to show it.
func (d Decor) InTone(tone Tone, text string) string {
	if !d.IsOn() {
		return text
	}
	return d.Paint(tone, text)
}
