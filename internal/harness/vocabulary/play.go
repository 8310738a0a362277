package vocabulary

import (
	"regexp"
	"strings"
)

func (s *Steps) theProgramStarts() error {
	if err := s.Finish(); err != nil {
		return err
	}
	s.hasStarted, s.questions, s.lastQuestion, s.answer, s.held = true, nil, "", nil, nil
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
	s.latest = output
	if fault := s.drawFaultIn(output); fault != nil {
		return output, fault
	}
	return output, err
}

func (s *Steps) theUserTypes(line string) error {
	return s.send(func() {
		s.answer = &line
		s.Program.Type(line)
	})
}

func (s *Steps) theUserTypesInTurn(list string) error { return s.typeEach(textsIn(list)) }

func (s *Steps) typeEach(lines []string) error {
	for _, line := range lines {
		if err := s.theUserTypes(line); err != nil {
			return err
		}
	}
	return nil
}

var betweenTexts = regexp.MustCompile(`" ?(?:,|,? (?:and|or|또는)|와|과|이?나) ?"`)

// textsIn splits what lies between the first and the last quote of a list such as "a", "b" or "c".
func textsIn(list string) []string { return betweenTexts.Split(list, -1) }

// A program that has refused the last answer is not asking for this one, so it is held back. Else it would
// wipe the error off the screen, or earn one of its own.
func (s *Steps) ifAskedTheUserTypes(line string) error {
	output, err := s.screen(nil)
	switch {
	case err != nil || output.Ended:
		return err
	case s.answer != nil && (output.Complains() || s.lastQuestion != "" && output.question() == s.lastQuestion):
		s.held = append(s.held, line)
		return nil
	}
	return s.theUserTypes(line)
}

func (s *Steps) typeWhatIsHeld() error {
	lines := s.held
	s.held = nil
	return s.typeEach(lines)
}

func (s *Steps) theInputEnds() error { return s.send(s.Program.EndInput) }

// send begins a new screen, once the program has finished the last one.
func (s *Steps) send(deliver func()) error {
	if err := s.typeWhatIsHeld(); err != nil {
		return err
	}
	if err := s.check(waiting); err != nil {
		return err
	}
	s.noteQuestionIn(s.latest)
	deliver()
	return nil
}

func (s *Steps) theDialogueGoes(dialogue *DocString) error {
	return s.converse(dialogue, s.expectLines)
}

// converse types the lines that begin with "> ", and expects the others. An editor may have trimmed an empty answer's space.
func (s *Steps) converse(dialogue *DocString, expect func(lines []string) error) error {
	if len(wholeLines(dialogue.Content)) == 0 {
		return errNoLines
	}
	var shown []string
	expectShown := func() error {
		if len(shown) == 0 {
			return nil
		}
		return expect(shown)
	}
	for line := range strings.SplitSeq(dialogue.Content, "\n") {
		answer, isTyped := strings.CutPrefix(strings.TrimLeft(line, " \t")+" ", "> ")
		if !isTyped {
			shown = append(shown, wholeLines(line)...)
			continue
		}
		if err := expectShown(); err != nil {
			return err
		}
		if err := s.theUserTypes(strings.TrimSuffix(answer, " ")); err != nil {
			return err
		}
		shown = nil
	}
	return expectShown()
}
