package vocabulary

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
)

var (
	complaint = regexp.MustCompile(`ERROR|Error|Exception|For input string|Traceback|panic:|\[ ?(?:error|에러|오류) ?\]|(?m:^error\b)`)
	crash     = regexp.MustCompile(
		`OutOfBounds|NullPointer|NegativeArraySize|ArithmeticException|bound must be|count is negative|StackOverflow|Optional\w*\.get|` + // Java
			`IndexError|ZeroDivisionError|NameError|AttributeError|empty range|` + // Python
			`Cannot read propert|Invalid array length|is not (?:defined|a function|iterable)|` + // Node
			`runtime error`) // Go
)

// Complains reports whether the screen has an error in any of the usual styles.
func (o Output) Complains() bool { return complaint.MatchString(o.Out) || complaint.MatchString(o.Err) }

// ShowsCrash reports whether the screen has an exception that nobody throws on purpose.
func (o Output) ShowsCrash() bool { return crash.MatchString(o.Out) || crash.MatchString(o.Err) }

// EndsInCrash reports whether such an exception has ended the program. One that carries [ERROR] was meant.
func (o Output) EndsInCrash() bool { return o.Ended && o.ShowsCrash() && !o.hasErrorMark() }

func (o Output) hasErrorMark() bool { return strings.Contains(o.Visible(), "[ERROR]") }

// IsError reports whether the program has complained, or has ended in failure.
func (o Output) IsError() bool { return o.Complains() || o.hasFailed() }

// question is the last line with a word in it. After an error that is not followed by one, it is empty.
func (o Output) question() string {
	for _, line := range slices.Backward(wholeLines(screen.Plain(o.Out))) {
		if complaint.MatchString(line) {
			break
		} else if strings.ContainsFunc(line, unicode.IsLetter) {
			return line
		}
	}
	return ""
}

func (s *Steps) itAcceptsTheAnswer() error {
	return s.expectOfAnswer(phrase.New("그 입력을 오류 없이 받아들임", "the answer to be accepted, with no error"),
		func(o Output) bool { return !o.IsError() })
}

// A program that complains and then goes on to its next question has not refused anything.
func (s *Steps) itRefusesTheAnswer() error {
	err := s.expectOfAnswer(phrase.New(
		"그 입력을 거절함: [ERROR]로 알리고, 다음 질문으로 넘어가지 않음",
		"the answer to be refused: an [ERROR], and no going on to the next question",
	), func(o Output) bool {
		if o.Ended {
			return o.IsError() && !o.EndsInCrash()
		}
		return o.Complains() && (s.hasGoneBackTo(o.question()) || s.isStillAsking(o))
	})
	if unmet, isUnmet := errors.AsType[*Unmet](err); isUnmet && unmet.Output.Complains() && !unmet.Output.Ended {
		unmet.WentOnTo = unmet.Output.question()
	}
	return err
}

func (s *Steps) itAsksTheSameQuestionAgain() error {
	wants := phrase.New("같은 질문을 다시 함", "the same question again")
	if s.lastQuestion != "" {
		wants = phrase.New("%s: %s", "%s: %s").With(wants, s.lastQuestion)
	}
	return s.expectOfAnswer(wants, func(o Output) bool { return !o.Ended && s.isStillAsking(o) })
}

func (s *Steps) expectOfAnswer(wants phrase.Phrase, isMetBy func(Output) bool) error {
	if s.answer == nil {
		return phrase.Errorf("이 스텝 앞에 입력하는 스텝이 있어야 합니다", "a step that types an answer must come before this one")
	}
	s.expects, s.held = true, nil
	return s.check(expectation{wants: wants, isMetBy: isMetBy, needsWhole: true})
}

// A line that is new after an error may only say to try again, so it has no place in the order of the questions.
func (s *Steps) noteQuestionIn(o Output) {
	question := o.question()
	s.lastQuestion = cmp.Or(question, s.lastQuestion)
	if question != "" && (!o.Complains() || slices.Contains(s.questions, question)) {
		s.questions = append(s.questions, question)
	}
}

// In a second round every question has been asked before, so their order in the first tells back from on.
func (s *Steps) hasGoneBackTo(question string) bool {
	place := slices.Index(s.questions, question)
	return place >= 0 && place <= slices.Index(s.questions, s.questions[len(s.questions)-1])
}

// isStillAsking reports whether the last question is still open. A line that is new after an error may be the
// next question, or only more about the error. The same answer then tells, since only a refusal repeats itself.
func (s *Steps) isStillAsking(o Output) bool {
	question := o.question()
	if question == "" || question == s.lastQuestion {
		return true
	} else if !o.Complains() || slices.Contains(s.questions, question) {
		return false
	}
	s.Program.Type(*s.answer)
	again, err := s.Program.Screen(nil)
	letters := func(o Output) []string {
		return strings.FieldsFunc(o.Visible(), func(r rune) bool { return !unicode.IsLetter(r) })
	}
	return err == nil && !again.Ended && slices.Equal(letters(o), letters(again))
}
