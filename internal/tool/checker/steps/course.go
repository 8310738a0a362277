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
	*Game
	lookedFor   func(vocabulary.Output) bool // by the latest step
	hasTyped    bool                         // in this step
	isAtSubject bool                         // a When has typed its answer
	isUnchecked bool                         // the screen came after an answer of a Given, and no step has looked at it
	stumble     string                       // the symptom of the first such screen that had an error
	stop        error                        // why the program was given up on
}

// General plays the general steps.
func General(g *Game, steps []feature.Step) error {
	u := &user{Game: g}
	general := &vocabulary.Steps{Program: u, Lang: g.Lang}
	for _, g.Step = range steps {
		u.hasTyped = false
		if err := u.explain(general.Perform(g.Step)); err != nil {
			return err
		}
		u.isUnchecked = u.isUnchecked && u.hasTyped
	}
	return u.explain(general.Finish())
}

// isEarly reports whether the game has gone wrong in a Given, or before the first When could type.
func (u *user) isEarly() bool {
	return u.stumble != "" || u.Step.Kind == messages.PickleStepType_CONTEXT ||
		u.Step.Kind == messages.PickleStepType_ACTION && !u.isAtSubject
}

func symptomOf(m *Mismatch, shown vocabulary.Output) string {
	switch {
	case m.Stop != nil:
		return fmt.Sprint(m.Stop.Reason, m.Transcript.LastAnswer())
	case shown.Ended && shown.Status != 0:
		return fmt.Sprint(shown.Status, cmp.Or(shown.Err, shown.Out))
	case shown.Complains() || shown.EndsInCrash() || shown.Ended && shown.Visible() == "":
		return fmt.Sprint(shown)
	}
	return ""
}

func (u *user) Receipt() []string { return u.Session.StandIn().Receipt }

func (u *user) Start(scene vocabulary.Scene) error {
	u.Scene, u.stop = scene, nil
	return u.Open()
}

func (u *user) Type(line string) {
	isGiven := u.Step.Kind == messages.PickleStepType_CONTEXT
	if u.isUnchecked && u.Output().IsError() {
		u.stumble = cmp.Or(u.stumble, symptomOf(&Mismatch{}, u.Output()))
	}
	u.hasTyped, u.isUnchecked, u.isAtSubject = true, isGiven, u.isAtSubject || !isGiven
	u.Game.Type(line, line+"\n")
}

func (u *user) Screen(isEnough func(vocabulary.Output) bool) (vocabulary.Output, error) {
	u.lookedFor = isEnough
	if !u.Shown.Ended && u.stop == nil {
		u.stop = u.Read(nil, func(s driver.Screen) driver.Readiness {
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
	shown := u.Output()
	u.HasGoneOn = u.HasGoneOn || (u.HasAnswered || shown.Ended) && shown.Visible() != "" && !shown.IsError() && u.stop == nil
	return shown, u.stop
}

// explain turns a step's error into a mismatch, with what a reader needs to see its cause.
func (u *user) explain(err error) error {
	if fault, isOne := errors.AsType[*vocabulary.DrawFault](err); isOne {
		line, _ := u.Output().HaltLine()
		m := &Mismatch{Actual: fault.Explanation + "\n" + line, IsEarly: true, Expected: u.Say(
			"정해 둔 난수로 응답할 수 있는 호출: %s", "random calls that these draws can serve: %s", strings.Join(u.Scene.Draws, ", "))}
		if fault.IsOurLimit {
			m.Limit = strings.TrimSuffix(fault.Explanation, ".")
		}
		return m
	}
	unmet, isUnmet := errors.AsType[*vocabulary.Unmet](err)
	if !isUnmet {
		return err
	}
	m := MismatchIn(unmet.Cause)
	switch {
	case m != nil:
		m.Expected = unmet.Expected
	case unmet.Cause != nil:
		return unmet.Cause
	default:
		m = &Mismatch{Expected: unmet.Expected, Actual: cmp.Or(unmet.Actual, withState(unmet.Output.Visible(), unmet.State()))}
	}
	if unmet.Marked != nil {
		u.explainMissing(unmet, m)
	}
	if len(m.Notes) == 0 {
		m.Notes = u.invisibleCharacters(m.Expected, strings.ReplaceAll(m.Actual, "\t", " "))
	}
	m.Position = u.Position
	if unmet.Scene != "" {
		m.Notes = append(m.Notes, unmet.Scene)
	}
	m.IsEarly, m.Symptom = u.isEarly() || unmet.IsBesideThePoint, cmp.Or(u.stumble, unmet.WentOnTo, symptomOf(m, unmet.Output))
	return m
}

func (u *user) explainMissing(unmet *vocabulary.Unmet, m *Mismatch) {
	if reading.HasHangul(unmet.Expected) && reading.IsGarbled(u.Shown.Out) {
		m.Actual = u.Garbled()
		return
	}
	if screens, isExact := errors.AsType[*screen.Mismatch](unmet); isExact && m.Stop == nil {
		m.Notes = u.firstDifference(screens.Expected, screens.Actual)
		if u.Shown.Err == "" && u.Shown.Out != "" {
			m.Expected, m.Actual = u.ToTheLetter(screens.Expected+"\n"), u.ToTheLetter(screens.Actual+"\n")
		}
	}
	if missing, isOne := errors.AsType[*screen.Missing](unmet); isOne && missing.Nearest != "" && m.Stop == nil {
		m.Expected, m.Actual = missing.Wanted, missing.Nearest
		if note := missing.Note().In(u.Lang); note != "" {
			m.Notes = append(m.Notes, note)
		}
	}
	if m.Stop == nil && u.mayHoldBack() {
		m.Notes = append(m.Notes, u.HeldBack())
	}
}

// mayHoldBack reports whether a program waits for input with its prompt unprinted. A stand-in would have
// flushed that. The evidence is an empty screen, or a text that comes out when the input is ended.
func (u *user) mayHoldBack() bool {
	switch {
	case u.Shown.Ended || u.HasAnswered || u.Session.StandIn().IsLoaded:
		return false
	case u.Output().Visible() == "":
		return true
	}
	u.Session.EndInput()
	late, _ := u.Session.Await(func(late driver.Screen) driver.Readiness { // the verdict is given already
		if late.Out+late.Err != "" {
			return driver.Enough
		}
		return driver.Perhaps
	})
	return u.lookedFor != nil && u.lookedFor(vocabulary.Output{Out: u.Shown.Out + late.Out, Err: u.Shown.Err})
}
