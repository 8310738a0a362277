package steps

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	messages "github.com/cucumber/messages/go/v34"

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
	steps       *vocabulary.Steps
	lookedFor   func(vocabulary.Output) bool // by the latest step
	hasTyped    bool                         // in this step
	isAtSubject bool                         // a When has typed its answer
	isUnchecked bool                         // the screen came after an answer of a Given, and no step has looked at it
	hasStumbled bool                         // such a screen had an error
	stop        error                        // why the program was given up on
}

func defineCourse(c *conversation) {
	u := &user{conversation: c}
	u.steps = &vocabulary.Steps{Program: u, Lang: c.Lang}
	c.perform = u.perform
	c.finish = func() error { return u.explain(u.steps.Finish()) }
}

func (u *user) perform(step feature.Step) error {
	u.hasTyped = false
	err := u.explain(u.steps.Perform(step))
	u.isUnchecked = u.isUnchecked && u.hasTyped
	return err
}

// isEarly reports whether the game has gone wrong in a Given, or before the first When could type.
func (u *user) isEarly() bool {
	return u.hasStumbled || u.step.Kind == messages.PickleStepType_CONTEXT ||
		u.step.Kind == messages.PickleStepType_ACTION && !u.isAtSubject
}

func symptomOf(m *Mismatch, shown vocabulary.Output) string {
	switch {
	case m.Stop != nil:
		return fmt.Sprint(m.Stop.Reason, m.Game.LastAnswer())
	case shown.Ended && shown.Status != 0:
		return fmt.Sprint(shown.Status, cmp.Or(shown.Err, shown.Out))
	case shown.Complains() || shown.Ended && shown.Visible() == "":
		return fmt.Sprint(shown)
	}
	return ""
}

func (u *user) Receipt() []string { return u.session.StandIn().Receipt }

func (u *user) Start(scene vocabulary.Scene) error {
	u.scene, u.stop = scene, nil
	return u.open()
}

func (u *user) Type(line string) {
	isGiven := u.step.Kind == messages.PickleStepType_CONTEXT
	u.hasStumbled = u.hasStumbled || u.isUnchecked && vocabulary.Output(u.screen).IsError()
	u.hasTyped, u.isUnchecked, u.isAtSubject = true, isGiven, u.isAtSubject || !isGiven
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
	shown := vocabulary.Output(u.screen)
	u.hasGoneOn = u.hasGoneOn || (u.hasAnswered || shown.Ended) && shown.Visible() != "" && !shown.IsError() && u.stop == nil
	return shown, u.stop
}

// explain turns a step's error into a mismatch, with what a reader needs to see its cause.
func (u *user) explain(err error) error {
	if fault, isOne := errors.AsType[*vocabulary.DrawFault](err); isOne {
		line, _ := vocabulary.Output(u.screen).HaltLine()
		m := &Mismatch{Actual: fault.Explanation + "\n" + line, IsEarly: true, Expected: u.Say(
			"정해 둔 난수로 응답할 수 있는 호출: %s", "random calls that these draws can serve: %s", strings.Join(u.scene.Draws, ", "))}
		if fault.IsOurLimit {
			m.Limit = strings.TrimSuffix(fault.Explanation, ".")
		}
		return m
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
		m = &Mismatch{Expected: unmet.Expected, Actual: cmp.Or(unmet.Actual, strings.TrimPrefix(shown+"\n"+unmet.State(), "\n"))}
	}
	if unmet.Marked != nil {
		u.explainMissing(unmet, m)
	}
	if len(m.Notes) == 0 {
		m.Notes = u.invisibleCharacters(&Mismatch{Expected: m.Expected, Actual: strings.ReplaceAll(m.Actual, "\t", " ")})
	}
	m.Step, m.Game = u.step.Text, u.transcript
	if unmet.Scene != "" {
		m.Notes = append(m.Notes, unmet.Scene)
	}
	m.IsEarly, m.Symptom = u.isEarly(), symptomOf(m, unmet.Output)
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
