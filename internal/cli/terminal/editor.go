package terminal

import (
	"io"
	"os"
	"os/signal"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"

	"dari/internal/game/console"
	"dari/internal/text/label"
)

// Editor is the input port on a terminal: a line editor that knows how wide Hangul is.
type Editor struct {
	keyboard *keyboard
	flush    func() error
	resized  chan os.Signal
	field    textinput.Model
	typed    []byte // text not yet in the field, since each change to the field takes time in proportion to its length
	afterCR  bool
}

// OpenEditor takes over the terminal until Close. It calls flush before each line.
func (t *Terminal) OpenEditor(flush func() error) (*Editor, error) {
	keys, err := t.openKeyboard()
	if err != nil {
		return nil, err
	}
	e := &Editor{keyboard: keys, flush: flush, resized: make(chan os.Signal, 1), field: textinput.New()}
	e.field.SetVirtualCursor(false)
	e.field.Focus()
	notifyResize(e.resized)
	return e, nil
}

// Close leaves the terminal as it was found.
func (e *Editor) Close() {
	signal.Stop(e.resized)
	e.keyboard.close()
}

const prompt = "> "

// ReadLine lets the player edit a line until Enter. Ctrl-D on an empty one ends the input.
func (e *Editor) ReadLine() (string, error) {
	if err := e.flush(); err != nil {
		return "", err
	}
	e.field.Reset()
	for isOpen := true; isOpen; {
		line, isEntered := e.takeTyped()
		switch {
		case len(line) > console.MaxLineBytes:
			e.redraw("\r\n")
			return "", console.ErrLineTooLong
		case isEntered:
			e.redraw(prompt + e.field.Value() + "\r\n")
			return line, nil
		case len(e.keyboard.keys) == 0:
			e.show()
		}
		isOpen = e.awaitKeys()
	}
	e.redraw("")
	return "", io.EOF
}

// IsPasting reports whether more text follows the last line at once.
func (e *Editor) IsPasting() bool {
	for isOpen := true; isOpen && len(e.typed) == 0; {
		var event uv.Event
		select {
		case event, isOpen = <-e.keyboard.keys:
			e.addTyped(textOf(event))
		case <-time.After(pasteGap):
			return false
		}
	}
	return len(e.typed) > 0
}

// awaitKeys takes a run of text, or one key that edits. It reports whether the input goes on.
func (e *Editor) awaitKeys() bool {
	for {
		select {
		case <-e.resized:
			return true
		case event, isOpen := <-e.keyboard.keys:
			text := textOf(event)
			if key, isKey := event.(uv.KeyPressEvent); isKey && text == "" {
				return e.edit(key)
			}
			e.addTyped(text)
			if len(e.keyboard.keys) == 0 || strings.ContainsAny(text, "\r\n") || len(e.typed) > console.MaxLineBytes {
				return isOpen
			}
		}
	}
}

func textOf(event uv.Event) string {
	switch event := event.(type) {
	case uv.PasteEvent:
		return event.Content
	case uv.UnknownEvent:
		if !strings.HasPrefix(string(event), "\x1b") {
			return string(event) // bytes that are not UTF-8, which the game will refuse with a clear error
		}
	case uv.KeyPressEvent:
		if event.Text != "" {
			return event.Text
		}
		return map[string]string{"enter": "\r", "ctrl+j": "\n", "tab": "\t"}[event.Keystroke()]
	}
	return ""
}

// addTyped turns CR, LF or CRLF into one newline.
func (e *Editor) addTyped(text string) {
	for _, b := range []byte(text) {
		if b == '\r' {
			e.typed = append(e.typed, '\n')
		} else if b != '\n' || !e.afterCR {
			e.typed = append(e.typed, b)
		}
		e.afterCR = b == '\r'
	}
}

// takeTyped moves text into the field up to the next newline, and returns the line so far.
func (e *Editor) takeTyped() (line string, isEntered bool) {
	text, rest, isEntered := strings.Cut(string(e.typed), "\n")
	e.typed = append(e.typed[:0], rest...)
	e.field, _ = e.field.Update(tea.PasteMsg{Content: strings.Map(toPicture, text)})
	return strings.Map(fromPicture, e.field.Value()), isEntered
}

// The field would drop a control character or a broken byte, and so silently change the answer.
// Unicode has a visible symbol for each control character.
const (
	firstPicture  = '␀'
	brokenPicture = '␦'
)

func toPicture(r rune) rune {
	switch {
	case r < ' ':
		return firstPicture + r
	case r == utf8.RuneError || unicode.IsControl(r):
		return brokenPicture
	}
	return r
}

func fromPicture(r rune) rune {
	switch {
	case r >= firstPicture && r < firstPicture+' ':
		return r - firstPicture
	case r == brokenPicture:
		return utf8.RuneError
	}
	return r
}

func (e *Editor) edit(key uv.KeyPressEvent) (isOpen bool) {
	line, _ := e.takeTyped()
	e.afterCR = false
	switch stroke := key.Keystroke(); {
	case stroke == "ctrl+d" && line == "":
		return false
	case stroke == "ctrl+z":
		e.keyboard.suspend()
	default:
		e.field, _ = e.field.Update(tea.KeyPressMsg(key))
	}
	return true
}

// show keeps the line to one row, scrolled so that the real cursor is in it: that is where an
// input method composes Hangul.
func (e *Editor) show() {
	width, _ := e.keyboard.window()
	room, runes := max(1, width-len(prompt)-2), []rune(e.field.Value())
	cursor := e.field.Position()
	before, after := string(runes[max(0, cursor-8*room):cursor]), string(runes[cursor:min(len(runes), cursor+8*room)])
	for label.Width(before) > room {
		_, before, _, _ = uniseg.FirstGraphemeClusterInString(before, -1)
	}
	after = ansi.Truncate(after, room-label.Width(before), "")
	e.redraw(prompt + before + after + "\r" + ansi.CursorForward(len(prompt)+label.Width(before)))
}

func (e *Editor) redraw(text string) {
	_, _ = e.keyboard.out.WriteString("\r" + ansi.EraseLineRight + text)
}
