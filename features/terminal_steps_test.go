package features_test

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"syscall"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/rivo/uniseg"
	"golang.org/x/term"

	"dari/internal/checker/suite"
	"dari/internal/transcript"
)

// person sits at a terminal.
type person struct {
	*shell
	*window
}

func defineTerminalSteps(s *shell) {
	p := &person{shell: s}
	s.Step(`"([^"]*)" is running in a terminal`, p.open)
	s.Step(`the player (?:types|pastes) "((?s).*)"`, func(text string) error {
		text, err := unescape(text)
		return cmp.Or(err, p.send(text))
	})
	s.Step(`the player pastes 100 names of five family emoji and syllables`, func() error {
		var names []string
		for i := range rune(100) {
			names = append(names, "👨‍👩‍👧👨‍👩‍👧나다"+string('가'+i))
		}
		return p.send(strings.Join(names, ",") + "\r")
	})
	s.Step(`the player presses ([-\w, ]+)`, p.press)
	s.Step(`the window becomes (\d+) by (\d+)`, func(width, height int) error { return p.resize(width, height) })
	s.Step(`the program is terminated`, func() error { return p.window.command.Process.Signal(syscall.SIGTERM) })

	s.Step(`the screen shows "(.*)"`, func(text string) error {
		return p.await("a screen with "+text, func(e *vt.Emulator) bool { return strings.Contains(e.String(), text) })
	})
	s.Step(`the screen does not show "(.*)"`, func(text string) error { screen, _ := p.look(); return lacks(screen, text) })
	s.Step(`the cursor stands right after "(.*)"`, p.cursorFollows)
	s.Step(`the rider stands right above "(.*)"`, p.riderIsAbove)
	s.Step(`"(.*)" is coloured`, p.isColoured)
	s.Step(`nothing is coloured`, func() error { _, written := p.look(); return suite.Equal("", styling.FindString(written)) })
	s.Step(`no escape code was written`, func() error { _, written := p.look(); return lacks(written, "\x1b") })
	s.Step(`the program ends with status (\d+), and the terminal is as it was found`, p.endsTidily)
}

var styling = regexp.MustCompile("\x1b\\[[0-9;:]+m")

func (p *person) open(line string) error {
	args, err := p.arguments(line)
	if err != nil {
		return err
	}
	p.env["TERM"] = cmp.Or(p.env["TERM"], "xterm-256color")
	if p.window, err = openWindow(p.shell.command(args)); err != nil {
		return err
	}
	p.Cleanup(func() error {
		screen, _ := p.look()
		p.Transcript.Add(transcript.Remark, "the screen at the end")
		p.Transcript.Add(transcript.Stdout, screen)
		return p.close()
	})
	return nil
}

func (p *person) send(text string) error {
	p.Transcript.Add(transcript.Typed, strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)))
	_, err := p.pty.WriteString(text)
	return err
}

var keyCodes = map[string]string{
	"Enter": "\r", "Space": " ", "Esc": "\x1b", "Backspace": "\x7f", "Ctrl-C": "\x03", "Ctrl-D": "\x04",
	"Left": "\x1b[D", "Right": "\x1b[C", "End": "\x1b[F",
}

func (p *person) press(keys string) error {
	p.Transcript.Add(transcript.Remark, "keys: "+keys)
	for key := range strings.SplitSeq(keys, ", ") {
		if keyCodes[key] == "" {
			return fmt.Errorf("no such key: %s", key)
		} else if _, err := p.pty.WriteString(keyCodes[key]); err != nil {
			return err
		}
	}
	return nil
}

func (p *person) cursorFollows(text string) error {
	return p.await("the cursor after "+text+", alone on its line", func(e *vt.Emulator) bool {
		cursor := e.CursorPosition()
		return strings.TrimSpace(strings.Split(e.String(), "\n")[cursor.Y]) == text && cursor.X == uniseg.StringWidth(text)
	})
}

func (p *person) riderIsAbove(result string) error {
	return p.await("* right above "+result, func(e *vt.Emulator) bool {
		lines := strings.Split(e.String(), "\n")
		for y := 1; y < len(lines); y++ {
			if x := strings.Index(lines[y], " "+result+" "); x >= 0 && strings.Contains(lines[y-1][min(x, len(lines[y-1])):min(x+len(result)+2, len(lines[y-1]))], "*") {
				return true
			}
		}
		return false
	})
}

func (p *person) isColoured(text string) error {
	return p.await(text+" in colour", func(e *vt.Emulator) bool {
		for y := range e.Height() {
			coloured := " "
			for x := range e.Width() {
				if cell := e.CellAt(x, y); cell.Style.Fg != nil {
					coloured += cell.Content
				} else {
					coloured += " "
				}
			}
			if strings.Contains(coloured+" ", " "+text+" ") {
				return true
			}
		}
		return false
	})
}

func (p *person) endsTidily(status int) error {
	select {
	case <-p.ended:
	case <-time.After(patience):
		return &suite.Mismatch{Expected: "the program to end", Actual: "it is still running"}
	}
	modes, err := term.GetState(int(p.pty.Fd()))
	if err != nil {
		return err
	}
	const form = "status %d, modes as found: %t, main screen: %t, cursor shown: %t"
	return suite.Equal(
		fmt.Sprintf(form, status, true, true, true),
		fmt.Sprintf(form, p.window.command.ProcessState.ExitCode(), *modes == *p.modes, !p.emulator.IsAltScreen(), !p.emulator.CursorHidden()),
	)
}
