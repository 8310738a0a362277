package steps

import (
	"errors"
	"strings"

	"dari/internal/harness/feature"
	"dari/internal/harness/screen"
	"dari/internal/harness/vocabulary"
	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/reading"
)

// user is the program as the general steps see it. Its prompts are not known, so each step reads until it
// has seen what it is looking for, or until the program waits or ends.
type user struct {
	*conversation
	steps     *vocabulary.Steps
	lookedFor func(vocabulary.Output) bool // by the latest step
	stop      error                        // why the program was given up on
}

func defineCourse(c *conversation) {
	u := &user{conversation: c}
	u.steps = &vocabulary.Steps{Program: u, Lang: c.Lang}
	c.perform = func(step feature.Step) error { return u.explain(u.steps.Perform(step)) }
	c.finish = func() error { return u.explain(u.steps.Finish()) }
}

func (u *user) Start(scene vocabulary.Scene) error {
	u.scene, u.stop = scene, nil
	return u.open()
}

func (u *user) Type(line string) {
	u.transcript.Add(screen.Typed, line)
	u.screen, u.hasAnswered = driver.Screen{}, true
	u.session.Send(line + "\n")
}

func (u *user) EndInput() {
	u.transcript.Add(screen.Remark, u.Say("입력 끝", "end of input"))
	u.screen = driver.Screen{}
	u.session.EndInput()
}

func (u *user) Screen(isEnough func(vocabulary.Output) bool) (vocabulary.Output, error) {
	u.lookedFor = isEnough
	if !u.screen.Ended && u.stop == nil {
		u.stop = u.read("", func(s driver.Screen) driver.Readiness {
			switch {
			case isEnough == nil:
				return driver.Perhaps
			case !isEnough(vocabulary.Output(s)):
				return driver.Lacking
			case !isEnough(vocabulary.Output{Out: s.Out + "0", Err: s.Err + "0"}):
				return driver.Probably // the last line fits so far, but may go on
			}
			return driver.Enough
		})
	}
	return vocabulary.Output(u.screen), u.stop
}

// explain turns a step's error into a mismatch, with what a reader needs to see its cause.
func (u *user) explain(err error) error {
	if fault, isOne := errors.AsType[*vocabulary.DrawFault](err); isOne {
		line, _ := vocabulary.Output(u.screen).HaltLine()
		return &Mismatch{Expected: u.Say("정해 둔 난수로 응답할 수 있는 호출", "random calls that these draws can serve"),
			Actual: fault.Explanation + "\n" + line}
	}
	unmet, isUnmet := errors.AsType[*vocabulary.Unmet](err)
	if !isUnmet {
		return err
	}
	m, isStopped := asMismatch(unmet.Cause)
	switch {
	case isStopped:
		m.Expected = unmet.Expected
	case unmet.Cause != nil:
		return unmet.Cause
	default:
		shown := blankEdges.ReplaceAllString(unmet.Output.Visible(), "")
		m = &Mismatch{Expected: unmet.Expected, Actual: strings.TrimPrefix(shown+"\n"+unmet.State(), "\n")}
	}
	if unmet.Marked != nil {
		u.explainMissing(unmet, m)
	}
	if len(m.Notes) == 0 {
		m.Notes = u.invisibleCharacters(&Mismatch{Expected: m.Expected, Actual: strings.ReplaceAll(m.Actual, "\t", " ")})
	}
	m.Step, m.Game = u.step.Text, u.transcript
	u.noteUnusedDraws(m)
	return m
}

func (u *user) explainMissing(unmet *vocabulary.Unmet, m *Mismatch) {
	if reading.HasHangul(unmet.Expected) && reading.IsGarbled(u.screen.Out) {
		m.Actual = u.garbled()
		return
	}
	if screens, isExact := errors.AsType[*screen.Mismatch](unmet); isExact && m.Stop == nil {
		m.Notes = u.firstDifference(screens.Expected, screens.Actual)
		if u.screen.Err == "" && u.screen.Out != "" {
			m.Expected, m.Actual = u.toTheLetter(screens.Expected+"\n"), u.toTheLetter(screens.Actual+"\n")
		}
	}
	if missing, isOne := errors.AsType[*screen.Missing](unmet); isOne && missing.Nearest != "" && m.Stop == nil {
		m.Expected, m.Actual = missing.Wanted, missing.Nearest
		if note := missing.Note().In(u.Lang); note != "" {
			m.Notes = append(m.Notes, note)
		}
	}
	if m.Stop == nil && u.mayHoldBack() {
		m.Notes = append(m.Notes, u.heldBack())
	}
}

// mayHoldBack reports whether a program waits for input with its prompt unprinted. A stand-in would have
// flushed that. The evidence is an empty screen, or a text that comes out when the input is ended.
func (u *user) mayHoldBack() bool {
	switch {
	case u.screen.Ended || u.hasAnswered || u.session.StandIn().IsLoaded:
		return false
	case vocabulary.Output(u.screen).Visible() == "":
		return true
	}
	u.session.EndInput()
	late, _ := u.session.Await(func(late driver.Screen) driver.Readiness { // the verdict is given already
		if late.Out+late.Err != "" {
			return driver.Enough
		}
		return driver.Perhaps
	})
	return u.lookedFor != nil && u.lookedFor(vocabulary.Output{Out: u.screen.Out + late.Out, Err: u.screen.Err})
}

// noteUnusedDraws speaks only of a program that has had a reason to draw: one that has taken an answer
// or come to its end, and has neither refused nor crashed.
func (u *user) noteUnusedDraws(m *Mismatch) {
	standIn := u.session.StandIn()
	hasGoneOn := (u.hasAnswered || u.screen.Ended) && !u.complained() && u.screen.Status == 0 && m.Stop == nil
	switch {
	case !u.scene.CanRunOut() || standIn.HasDrawn || !hasGoneOn:
	case standIn.IsLoaded:
		m.IsDrawDue = true
	default:
		m.Notes = append(m.Notes, u.Say(
			"정해 둔 난수를 쓴 흔적이 없어, 난수 대역(stand-in)이 로드되지 않았을 수 있습니다. --stand-in 옵션을 확인하세요.",
			"No draw is known to have been used, so the stand-in may not have been loaded. Check --stand-in."))
	}
}
