package vocabulary

import (
	"cmp"
	"errors"
	"strings"

	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
)

// expectation is what a step asks of a screen.
type expectation struct {
	wants      phrase.Phrase
	isMetBy    func(Output) bool
	needsWhole bool               // more output could break it
	mark       func(Output) error // sets the wanted text beside the printed one; optional
}

// Unmet is the error of a step whose expectation the program did not meet.
type Unmet struct {
	Expected string
	Actual   string // what the program did, if the screen does not show it
	Output   Output
	// Marked is a *screen.Mismatch or a *screen.Missing, if the step has a text to compare.
	Marked error
	// Scene has the draws and the date from which that text follows, if the scenario scripts any.
	Scene string
	// Cause says why the screen could not be read to its end, if it could not.
	Cause error
	// IsBesideThePoint says that the program failed in a way that tells nothing of what the step is about.
	IsBesideThePoint bool
	// WentOnTo is what the program asked next, if it complained of an answer and yet did not refuse it.
	WentOnTo string

	lang phrase.Lang
}

// expect types an answer that was held back only if the scenario cannot go on without it. An error that
// it earns does not count.
func (s *Steps) expect(e expectation) error {
	s.expects = true
	err := s.check(e)
	if _, isUnmet := errors.AsType[*Unmet](err); !isUnmet || s.held == nil || s.typeWhatIsHeld() != nil {
		return err
	}
	if output, _ := s.screen(nil); output.IsError() { // check reports a screen that cannot be read
		return err
	}
	return s.check(e)
}

// expectAbsence is for a text that must not be shown. A program that has crashed may never have come to it.
func (s *Steps) expectAbsence(wants phrase.Phrase, isShownIn func(Output) bool) error {
	err := s.expect(expectation{wants: wants, isMetBy: func(o Output) bool { return !isShownIn(o) }, needsWhole: true})
	if err != nil || !s.latest.EndsInCrash() {
		return err
	}
	wants = phrase.New("프로그램이 버그로 죽지 않음", "the program not to crash")
	return &Unmet{Expected: wants.In(s.Lang), Output: s.latest, IsBesideThePoint: true, lang: s.Lang}
}

func (s *Steps) check(e expectation) error {
	isEnough := e.isMetBy
	if e.needsWhole {
		isEnough = nil
	}
	output, err := s.screen(isEnough)
	if _, isDrawFault := errors.AsType[*DrawFault](err); isDrawFault || err == nil && e.isMetBy(output) {
		return err
	}
	unmet := &Unmet{Expected: e.wants.In(s.Lang), Output: output, Cause: err, lang: s.Lang}
	if e.mark != nil {
		unmet.Marked, unmet.Scene = e.mark(output), s.Scene.describe(s.Lang)
	}
	if missing, isOne := errors.AsType[*screen.Missing](unmet.Marked); isOne {
		unmet.Expected = missing.Wanted
		if output.hasFailed() && !complaint.MatchString(missing.Wanted) {
			missing.Nearest = "" // the crash is the cause, and no near miss
		}
	}
	return unmet
}

func (u *Unmet) Unwrap() []error { return []error{u.Marked, u.Cause} }

func (u *Unmet) Error() string { return strings.TrimSpace(u.difference() + "\n" + u.Scene) }

func (u *Unmet) difference() string {
	if screens, isOne := errors.AsType[*screen.Mismatch](u.Marked); isOne {
		return screens.In(u.lang)
	}
	actual := cmp.Or(u.Actual, u.State())
	if missing, isOne := errors.AsType[*screen.Missing](u.Marked); isOne && missing.Nearest != "" {
		return missing.In(u.lang)
	} else if isOne {
		actual = u.lang.Say("이런 내용을 출력하지 않음 %s", "nothing like it was printed %s", actual)
	}
	if u.Cause != nil {
		return u.Cause.Error()
	}
	return u.lang.Say("기대한 것: %s\n실제: %s", "Expected: %s\nActual: %s", u.Expected, actual)
}

// State says what the program did, which a transcript does not show.
func (u *Unmet) State() string {
	state := phrase.New("입력을 기다리는 중", "is waiting for input")
	if u.Output.Ended {
		state = phrase.New("끝남, 종료 코드 %d", "ended with status %d").With(u.Output.Status)
	}
	if strings.TrimSpace(u.Output.Visible()) == "" {
		return u.lang.Say("(프로그램이 새로 출력한 것 없이 %s)", "(the program printed nothing new, and %s)", state)
	}
	return u.lang.Say("(프로그램이 %s)", "(the program %s)", state)
}
