package steps

import (
	"regexp"
	"strings"

	"dari/internal/checker/driver"
	"dari/internal/checker/reading"
	"dari/internal/transcript"
)

// user sits at a program whose prompts are not known. So each step reads until it has seen what it
// is looking for, or until the program waits or ends.
type user struct {
	*conversation
	typed   string
	hasRead bool // since the last line was typed
}

func defineCourse(c *conversation) {
	u := &user{conversation: c}
	c.Step(`the program (?:has started|starts)`, u.begin)
	c.Step(`the user (?:types|has typed) "(.*)"`, u.types)
	c.Step(`the input ends`, u.endsInput)
	c.Step(`it shows "(.+)"`, u.shows)
	c.Step(`it shows text matching "(.+)"`, u.showsMatch)
	c.Step(`it shows exactly:`, u.showsExactly)
	c.Step(`it does not show "(.+)"`, u.doesNotShow)
	c.Step(`it waits for input`, u.waits)
	c.Step(`it ends`, func() error { return u.expect(hasEnded, c.Say("the program to end")) })
	c.Step(`it ends with status (\d+)`, u.endsWithStatus)
}

func (u *user) begin() error {
	u.typed, u.hasRead = "", false
	return u.open()
}

func (u *user) look(ready func(driver.Screen) driver.Readiness) error {
	if u.session == nil {
		if err := u.begin(); err != nil {
			return err
		}
	}
	if u.hasRead = true; u.screen.Ended {
		return nil
	}
	return u.read(u.typed, ready)
}

// settle reads the rest of the screen.
func (u *user) settle() error {
	return u.look(func(driver.Screen) driver.Readiness { return driver.Perhaps })
}

func (u *user) waits() error {
	if err := u.settle(); err != nil || !u.screen.Ended {
		return err
	}
	return u.expected("the program to wait for input")
}

// send begins a new screen. It waits for the last one, unless a step has already read it.
func (u *user) send(source transcript.Source, text string) error {
	if !u.hasRead || u.screen.Ended || u.complained() {
		if err := u.waits(); err != nil {
			return err
		}
	}
	u.transcript.Add(source, text)
	u.screen, u.typed, u.hasRead = driver.Screen{}, "", false
	return nil
}

func (u *user) types(line string) error {
	err := u.send(transcript.Typed, line)
	if err == nil {
		u.typed = line
		u.session.Send(line + "\n")
	}
	return err
}

func (u *user) endsInput() error {
	err := u.send(transcript.Remark, u.Say("end of input"))
	if err == nil {
		u.session.EndInput()
	}
	return err
}

func (u *user) expect(isMet func(driver.Screen) bool, expected string) error {
	err := u.look(func(s driver.Screen) driver.Readiness {
		if isMet(s) {
			return driver.Asking
		}
		return driver.Lacking
	})
	mismatch, isStopped := asMismatch(err)
	switch {
	case isStopped:
		mismatch.Expected = expected
	case err != nil || isMet(u.screen):
		return err
	default:
		mismatch = u.expected("%s", expected)
	}
	if reading.HasHangul(expected) && reading.IsGarbled(u.screen.Out) {
		mismatch.Actual = u.garbled()
	}
	return mismatch
}

func hasEnded(s driver.Screen) bool { return s.Ended }

// A user sees both streams, and neither colour nor the spaces at the end of a line.
func visible(s driver.Screen) string { return reading.Plain(s.Out + s.Err) }

var lineEndSpace = regexp.MustCompile(`(?m)[ \t\r]+$`)

func trimmed(text string) string { return lineEndSpace.ReplaceAllString(text, "") }

func (u *user) shows(text string) error {
	return u.expect(func(s driver.Screen) bool { return strings.Contains(visible(s), text) }, text)
}

func (u *user) showsMatch(pattern *regexp.Regexp) error {
	isMet := func(s driver.Screen) bool { return pattern.MatchString(trimmed(visible(s))) }
	return u.expect(isMet, u.Say("text matching %s", strings.TrimPrefix(pattern.String(), "(?m)")))
}

func (u *user) showsExactly(text docString) error {
	want := trimmed(string(text))
	isMet := func(s driver.Screen) bool {
		// A flood need not be tidied again with every chunk.
		return len(s.Out) < 10*len(want)+4096 && strings.TrimSuffix(trimmed(reading.Plain(s.Out)), "\n") == want
	}
	err := inTurn(func() error { return u.expect(isMet, want) }, u.settle)
	if mismatch, ok := asMismatch(err); ok && mismatch.Stop == nil && u.screen.Err == "" || err == nil && !isMet(u.screen) {
		return &Mismatch{Expected: u.toTheLetter(want + "\n"), Actual: u.toTheLetter(trimmed(reading.Plain(u.screen.Out)))}
	}
	return err
}

func (u *user) doesNotShow(text string) error {
	if err := u.settle(); err != nil || !strings.Contains(visible(u.screen), text) {
		return err
	}
	return u.expected("a screen without %q", text)
}

func (u *user) endsWithStatus(status int) error {
	isMet := func(s driver.Screen) bool { return s.Ended && s.Status == status }
	return u.expect(isMet, u.Say("the program to end with status %d", status))
}
