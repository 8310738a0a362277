package vocabulary

import (
	"strings"

	"dari/internal/text/phrase"
)

func (s *Steps) theProgramStarts() error {
	if err := s.Finish(); err != nil {
		return err
	}
	s.hasStarted = true
	return s.Program.Start(s.Scene)
}

// Finish reads the rest of the last screen, since a scripted draw that is missing or invalid counts
// even if no step looks that far.
func (s *Steps) Finish() error {
	if !s.hasStarted || !s.Scene.CanRunOut() {
		return nil
	}
	output, _ := s.Program.Screen(nil) // what else the program does now is no part of the scenario
	return s.drawFaultIn(output)
}

// screen starts the program, if no step has.
func (s *Steps) screen(isEnough func(Output) bool) (Output, error) {
	if !s.hasStarted {
		if err := s.theProgramStarts(); err != nil {
			return Output{}, err
		}
	}
	output, err := s.Program.Screen(isEnough)
	if fault := s.drawFaultIn(output); fault != nil {
		return output, fault
	}
	return output, err
}

func (s *Steps) theUserTypes(line string) error {
	err := s.check(waiting)
	if err == nil {
		s.Program.Type(line)
	}
	return err
}

func (s *Steps) ifAskedTheUserTypes(line string) error {
	if output, err := s.screen(nil); err != nil || output.Ended {
		return err
	}
	return s.theUserTypes(line)
}

func (s *Steps) theInputEnds() error {
	err := s.check(waiting)
	if err == nil {
		s.Program.EndInput()
	}
	return err
}

// An editor may have trimmed the space of an empty answer.
func (s *Steps) theDialogueGoes(dialogue *DocString) error {
	if len(wholeLines(dialogue.Content)) == 0 {
		return errNoLines
	}
	var shown []string
	for line := range strings.SplitSeq(dialogue.Content, "\n") {
		answer, isTyped := strings.CutPrefix(strings.TrimLeft(line, " \t")+" ", "> ")
		if !isTyped {
			shown = append(shown, wholeLines(line)...)
			continue
		}
		if err := s.expectLines(shown); err != nil {
			return err
		}
		if err := s.theUserTypes(strings.TrimSuffix(answer, " ")); err != nil {
			return err
		}
		shown = nil
	}
	return s.expectLines(shown)
}

var waiting = expectation{
	wants:      phrase.New("프로그램이 입력을 기다림", "the program to wait for input"),
	isMetBy:    func(o Output) bool { return !o.Ended },
	needsWhole: true,
}

func (s *Steps) itWaitsForInput() error { return s.expect(waiting) }

func (s *Steps) itEnds() error {
	return s.expect(expectation{
		wants:   phrase.New("프로그램 종료", "the program to end"),
		isMetBy: func(o Output) bool { return o.Ended },
	})
}

func (s *Steps) itEndsWithStatus(status int) error {
	return s.expect(expectation{
		wants:   phrase.New("종료 코드 %d(으)로 프로그램 종료", "the program to end with status %d").With(status),
		isMetBy: func(o Output) bool { return o.Ended && o.Status == status },
	})
}

func (s *Steps) itEndsInFailure() error {
	return s.expect(expectation{
		wants:   phrase.New("예외나 오류로 프로그램 종료(종료 코드가 0이 아님)", "the program to end in failure, with any status but 0"),
		isMetBy: Output.hasFailed,
	})
}
