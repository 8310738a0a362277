package steps

import (
	"strings"

	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
	"dari/internal/harness/vocabulary"
	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/reading"
)

// user plays a program whose prompts are not known. So each step reads until it has seen what it
// is looking for, or until the program waits or ends.
type user struct {
	*conversation
	script  vocabulary.Scenario
	hasRead bool // since the last line was typed
}

func defineCourse(c *conversation) {
	u := &user{conversation: c}
	c.perform, c.finish = u.perform, u.leave
}

func (u *user) perform(written feature.Step) error {
	step, err := u.script.Next(vocabulary.AsWritten(written.Text, written.Argument))
	if err == nil {
		err = u.take(step)
	}
	if mismatch, ok := asMismatch(err); ok && u.mayLackStandIn() {
		mismatch = u.place(mismatch)
		mismatch.Notes = append(mismatch.Notes, u.Say("No draw is known to have been used, so the stand-in may not have been loaded. Check --stand-in, and where the program gets its random numbers."))
	}
	return err
}

func (u *user) mayLackStandIn() bool {
	_, hasHalted := u.output().DrawFault()
	return len(u.draws) > 0 && !hasHalted && !u.session.HasDrawn()
}

func (u *user) take(step vocabulary.Step) error {
	switch step.Kind {
	case vocabulary.Draws:
		u.draws = u.script.Draws
		return nil
	case vocabulary.Starts:
		return inTurn(u.leave, u.begin)
	case vocabulary.Types:
		return u.send(screen.Typed, step.Text, func() { u.hasAnswered = true; u.session.Send(step.Text + "\n") })
	case vocabulary.EndsInput:
		return u.send(screen.Remark, u.Say("end of input"), func() { u.session.EndInput() })
	case vocabulary.DoesNotShow, vocabulary.Waits:
		return u.judge(step, u.readUntil(driver.Perhaps))
	case vocabulary.ShowsExactly:
		return inTurn(func() error { return u.judge(step, u.lookFor(step)) }, func() error { return u.judge(step, u.readUntil(driver.Perhaps)) })
	}
	return u.judge(step, u.lookFor(step))
}

func (u *user) begin() error {
	u.hasRead = false
	return u.open()
}

// leave reads the rest of the last screen, since a scripted draw that is missing or invalid fails
// the scenario even if no step looks that far.
func (u *user) leave() error {
	if u.session == nil || len(u.draws) == 0 {
		return nil
	}
	err := u.readUntil(driver.Perhaps)
	if mismatch, ok := asMismatch(err); ok && mismatch.Stop != nil {
		return nil
	}
	return err
}

// send begins a new screen, once the program has finished the last one.
func (u *user) send(source screen.Source, text string, deliver func()) error {
	readiness := driver.Perhaps
	if u.hasRead && !u.complained() {
		readiness = driver.Probably
	}
	if err := u.judge(vocabulary.Step{Kind: vocabulary.Waits}, u.readUntil(readiness)); err != nil {
		return err
	}
	u.transcript.Add(source, text)
	u.screen, u.hasRead = driver.Screen{}, false
	deliver()
	return nil
}

func (u *user) output() vocabulary.Output { return vocabulary.Output(u.screen) }

func (u *user) readUntil(readiness driver.Readiness) error {
	return u.look(func(driver.Screen) driver.Readiness { return readiness })
}

func (u *user) lookFor(step vocabulary.Step) error {
	return u.look(func(s driver.Screen) driver.Readiness {
		switch {
		case !step.IsMetBy(vocabulary.Output(s)):
			return driver.Lacking
		case step.Kind == vocabulary.ShowsMatch && !step.IsMetBy(vocabulary.Output{Out: s.Out + "…", Err: s.Err + "…"}):
			return driver.Probably // a $ has matched the end of a line that may go on
		}
		return driver.Asking
	})
}

func (u *user) look(ready func(driver.Screen) driver.Readiness) (err error) {
	if u.session == nil {
		err = u.begin()
	}
	if u.hasRead = true; err == nil && !u.screen.Ended {
		err = u.read("", ready)
	}
	if fault, found := u.output().DrawFault(); found {
		return &Mismatch{Expected: u.Say("random calls that these draws can serve: %s", strings.Join(u.draws, ", ")), Actual: fault}
	}
	return err
}

// judge gives the verdict on the screen that has been read. Reading may have failed already.
func (u *user) judge(step vocabulary.Step, whileReading error) error {
	mismatch, isMismatch := asMismatch(whileReading)
	switch expected := u.expectation(step); {
	case isMismatch && mismatch.Stop != nil:
		mismatch.Expected = expected
	case whileReading != nil || step.IsMetBy(u.output()):
		return whileReading
	default:
		mismatch = u.expected("%s", expected)
	}
	switch step.Kind {
	case vocabulary.Shows, vocabulary.ShowsMatch, vocabulary.ShowsExactly:
		u.explainMissing(step, mismatch)
	case vocabulary.Ends, vocabulary.EndsWithStatus, vocabulary.EndsInFailure:
		if !u.screen.Ended && mismatch.Stop == nil {
			mismatch.Actual = strings.TrimPrefix(mismatch.Actual+"\n"+u.Say("(the program is waiting for input)"), "\n")
		}
	default:
	}
	return mismatch
}

func (u *user) expectation(step vocabulary.Step) string {
	switch step.Kind {
	case vocabulary.DoesNotShow:
		return u.Say("a screen without %q", step.Text)
	case vocabulary.ShowsMatch:
		return u.Say("text matching %s", step.Text)
	case vocabulary.Waits:
		return u.Say("the program to wait for input")
	case vocabulary.Ends:
		return u.Say("the program to end")
	case vocabulary.EndsWithStatus:
		return u.Say("the program to end with status %d", step.Status)
	case vocabulary.EndsInFailure:
		return u.Say("the program to end in failure, with any status but 0")
	default:
		return step.Text
	}
}

// explainMissing adds what a reader needs to see why a text was not found.
func (u *user) explainMissing(step vocabulary.Step, m *Mismatch) {
	if reading.HasHangul(step.Text) && reading.IsGarbled(u.screen.Out) {
		m.Actual = u.garbled()
		return
	}
	if exact := u.output().Exact(); step.Kind == vocabulary.ShowsExactly && m.Stop == nil {
		if m.Notes = u.firstDifference(step.Text, exact); u.screen.Err == "" {
			m.Expected, m.Actual = u.toTheLetter(step.Text+"\n"), u.toTheLetter(exact+"\n")
		}
		if u.screen.Out == "" && u.screen.Err == "" {
			m.Actual = ""
		}
	}
	if len(m.Notes) == 0 {
		m.Notes = u.invisibleCharacters(m)
	}
	visible := u.output().Visible()
	if trimmed := strings.Trim(step.Text, " "); step.Kind == vocabulary.Shows && trimmed != step.Text && strings.Contains(visible, trimmed) {
		m.Notes = append(m.Notes, u.Say("The screen has the expected text, but not the space at its start or end."))
	}
	isWaiting := !u.screen.Ended && (m.Stop == nil || m.Stop.IsReading)
	if isWaiting && (visible == "" || !u.hasAnswered && strings.HasSuffix(visible, "\n") && len(m.Notes) == 0) {
		m.Notes = append(m.Notes, u.heldBack())
	}
}
