package shell

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strings"
	"syscall"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/cucumber/godog"
	"github.com/rivo/uniseg"
	"github.com/stretchr/testify/require"
	"golang.org/x/term"

	"dari/internal/harness/screen"
)

// person sits at a terminal.
type person struct {
	*Shell
	*window
}

func defineTerminalSteps(sc *godog.ScenarioContext, s *Shell) {
	p := &person{Shell: s}
	sc.After(p.leave)
	sc.Step(`^"([^"]*)" is running in a terminal$`, p.open)
	sc.Step(`^the player (?:types|pastes) "((?s).*)"$`, func(text string) error { return p.send(s.Unescape(text)) })
	sc.Step(`^the player pastes 100 names of five family emoji and syllables$`, func() error {
		var names []string
		for i := range rune(100) {
			names = append(names, "👨‍👩‍👧👨‍👩‍👧나다"+string('가'+i))
		}
		return p.send(strings.Join(names, ",") + "\r")
	})
	sc.Step(`^the player presses ([-\w, ]+)$`, p.press)
	sc.Step(`^the window becomes (\d+) by (\d+)$`, func(width, height int) error { return p.resize(width, height) })
	sc.Step(`^the program is terminated$`, func() error { return p.command.Process.Signal(syscall.SIGTERM) })

	sc.Step(`^the screen shows "(.*)"$`, func(text string) error {
		return p.await("a screen with "+text, func(e *vt.Emulator) bool { return strings.Contains(e.String(), text) })
	})
	sc.Step(`^the screen does not show "(.*)"$`, func(text string) {
		screen, _ := p.look()
		require.NotContains(s.T, screen, text)
	})
	sc.Step(`^the cursor stands right after "(.*)"$`, p.cursorFollows)
	sc.Step(`^the rider stands right above "(.*)"$`, p.riderIsAbove)
	sc.Step(`^"(.*)" is coloured$`, p.isColoured)
	sc.Step(`^nothing is coloured$`, func() {
		_, written := p.look()
		require.NotRegexp(s.T, styling, written)
	})
	sc.Step(`^no escape code was written$`, func() {
		_, written := p.look()
		require.NotContains(s.T, written, "\x1b")
	})
	sc.Step(`^the program ends with status (\d+), and the terminal is as it was found$`, p.endsTidily)
}

var styling = regexp.MustCompile("\x1b\\[[0-9;:]+m")

func (p *person) open(ctx context.Context, line string) (err error) {
	p.env["TERM"] = cmp.Or(p.env["TERM"], "xterm-256color")
	p.window, err = openWindow(p.process(ctx, line))
	return err
}

func (p *person) leave(ctx context.Context, _ *godog.Scenario, _ error) (context.Context, error) {
	if p.window == nil {
		return ctx, nil
	}
	shown, _ := p.look()
	p.Transcript.Add(screen.Remark, "the screen at the end")
	p.Transcript.Add(screen.Stdout, shown)
	return ctx, p.close()
}

func (p *person) send(text string) error {
	p.Transcript.Add(screen.Typed, strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)))
	_, err := p.pty.WriteString(text)
	return err
}

var keyCodes = map[string]string{
	"Enter": "\r", "Space": " ", "Esc": "\x1b", "Backspace": "\x7f", "Ctrl-C": "\x03", "Ctrl-D": "\x04",
	"Left": "\x1b[D", "Right": "\x1b[C", "End": "\x1b[F",
}

func (p *person) press(keys string) error {
	p.Transcript.Add(screen.Remark, "keys: "+keys)
	for key := range strings.SplitSeq(keys, ", ") {
		if keyCodes[key] == "" {
			return fmt.Errorf("no such key: %s", key)
		}
		if _, err := p.pty.WriteString(keyCodes[key]); err != nil {
			return err
		}
	}
	return nil
}

func (p *person) cursorFollows(text string) error {
	return p.await("the cursor after "+text+", alone on its line", func(e *vt.Emulator) bool {
		cursor := e.CursorPosition()
		line := strings.Split(e.String(), "\n")[cursor.Y]
		return strings.TrimSpace(line) == text && cursor.X == uniseg.StringWidth(text)
	})
}

func (p *person) riderIsAbove(result string) error {
	return p.await("* right above "+result, func(e *vt.Emulator) bool {
		lines := strings.Split(e.String(), "\n")
		for y := 1; y < len(lines); y++ {
			x, rider := strings.Index(lines[y], " "+result+" "), strings.Index(lines[y-1], "*")
			if x >= 0 && rider >= x && rider < x+len(result)+2 {
				return true
			}
		}
		return false
	})
}

func (p *person) isColoured(text string) error {
	return p.await(text+" in colour", func(e *vt.Emulator) bool {
		for y := range e.Height() {
			var coloured strings.Builder
			for x := range e.Width() {
				if cell := e.CellAt(x, y); cell.Style.Fg != nil {
					coloured.WriteString(cell.Content)
				} else {
					coloured.WriteString(" ")
				}
			}
			if strings.Contains(" "+coloured.String()+" ", " "+text+" ") {
				return true
			}
		}
		return false
	})
}

func (p *person) endsTidily(status int) {
	select {
	case <-p.ended:
	case <-time.After(patience):
		require.FailNow(p.T, "the program is still running")
	}
	modes, err := term.GetState(int(p.pty.Fd()))
	require.NoError(p.T, err)
	require.Equal(p.T, status, p.command.ProcessState.ExitCode(), "the exit status")
	require.Equal(p.T, p.modes, modes, "the terminal's modes")
	require.False(p.T, p.emulator.IsAltScreen(), "the main screen is not back")
	require.False(p.T, p.emulator.CursorHidden(), "the cursor is still hidden")
}
