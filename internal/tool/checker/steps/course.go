package steps

import (
	"strings"

	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
	"dari/internal/harness/vocabulary"
	"dari/internal/tool/checker/driver"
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
	actions, err := u.script.Next(vocabulary.AsWritten(written.Text, written.Argument))
	u.scene = u.script.Scene
	for ; err == nil && len(actions) > 0; actions = actions[1:] {
		err = u.take(actions[0])
	}
	if mismatch, ok := asMismatch(err); ok {
		mismatch.Step, mismatch.Game = written.Text, u.transcript
		u.noteUnusedDraws(mismatch)
	}
	return err
}

func (u *user) take(step vocabulary.Step) error {
	switch step.Kind {
	case vocabulary.Starts:
		return inTurn(u.leave, u.begin)
	case vocabulary.Types:
		if step.IsOptional {
			if err := u.readUntil(driver.Perhaps); err != nil || u.screen.Ended {
				return err
			}
		}
		return u.send(screen.Typed, step.Text, func() {
			u.hasAnswered = true
			u.session.Send(step.Text + "\n")
		})
	case vocabulary.EndsInput:
		return u.send(screen.Remark, u.Say("입력 끝", "end of input"), func() { u.session.EndInput() })
	case vocabulary.DoesNotShow, vocabulary.Waits:
		return u.judge(step, u.readUntil(driver.Perhaps))
	case vocabulary.ShowsExactly:
		if err := u.judge(step, u.lookFor(step)); err != nil {
			return err
		}
		return u.judge(step, u.readUntil(driver.Perhaps))
	default:
		return u.judge(step, u.lookFor(step))
	}
}

func (u *user) begin() error {
	u.hasRead = false
	return u.open()
}

// leave reads the rest of the last screen, since a scripted draw that is missing or invalid fails
// the scenario even if no step looks that far.
func (u *user) leave() error {
	if u.session == nil || !u.scene.CanRunOut() {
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
		goingOn := vocabulary.Output{Out: s.Out + "…", Err: s.Err + "…"}
		isOfWholeLines := step.Kind == vocabulary.ShowsMatch || step.Kind == vocabulary.ShowsLines
		switch {
		case !step.IsMetBy(vocabulary.Output(s)):
			return driver.Lacking
		case isOfWholeLines && !step.IsMetBy(goingOn):
			return driver.Probably // the last line fits so far, but may go on
		}
		return driver.Enough
	})
}

func (u *user) look(ready func(driver.Screen) driver.Readiness) (err error) {
	if u.session == nil {
		err = u.begin()
	}
	u.hasRead = true
	if err == nil && !u.screen.Ended {
		err = u.read("", ready)
	}
	if fault, found := u.output().DrawFault(); found {
		return u.drawFault(fault)
	}
	return err
}

// judge gives the verdict on the screen that has been read. Reading may have failed already.
func (u *user) judge(step vocabulary.Step, whileReading error) error {
	mismatch, isMismatch := asMismatch(whileReading)
	switch {
	case isMismatch && mismatch.Stop != nil:
		mismatch.Expected = u.expectation(step)
	case whileReading != nil || step.IsMetBy(u.output()):
		return whileReading
	default:
		mismatch = u.lacks(u.expectation(step))
	}
	switch step.Kind {
	case vocabulary.Shows, vocabulary.ShowsLines, vocabulary.ShowsMatch, vocabulary.ShowsExactly:
		u.explainMissing(step, mismatch)
	case vocabulary.Ends, vocabulary.EndsWithStatus, vocabulary.EndsInFailure:
		if !u.screen.Ended && mismatch.Stop == nil {
			waiting := u.Say("(프로그램이 입력을 기다리는 중)", "(the program is waiting for input)")
			mismatch.Actual = strings.TrimPrefix(mismatch.Actual+"\n"+waiting, "\n")
		}
	default:
	}
	return mismatch
}
