package vocabulary

import (
	"slices"
	"strings"

	"dari/internal/text/phrase"
)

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

func (s *Steps) itEndsNormally() error {
	return s.expect(expectation{
		wants:   phrase.New("오류 없이 종료 코드 0으로 프로그램 종료", "the program to end with status 0, and with no error"),
		isMetBy: func(o Output) bool { return o.Ended && !o.IsError() },
	})
}

func (s *Steps) itDoesNotEndWithAnError() error {
	return s.expect(expectation{
		wants:      phrase.New("오류로 끝나지 않음: 그 답을 받아들이거나 다시 물음", "the program not to end with an error: to take the answer, or to ask again"),
		isMetBy:    func(o Output) bool { return !o.Ended || !o.IsError() },
		needsWhole: true,
	})
}

func (s *Steps) itEndsWithTheError(list string) error {
	names := textsIn(list)
	return s.expect(expectation{
		wants: phrase.New("이 말이 든 예외나 오류로 프로그램 종료: %s", "the program to end in failure, with an error that has: %s").
			With(strings.Join(names, s.Lang.Say(" 또는 ", " or "))),
		isMetBy: func(o Output) bool { return o.hasFailed() && s.hasFailedWith(names, o) },
	})
}

// A JVM notes the classes of an uncaught exception. If the step names a class, only those count. Elsewhere an
// uncaught error is on standard error, and what was printed before it is no part of its message.
func (s *Steps) hasFailedWith(names []string, o Output) bool {
	receipt := s.Program.Receipt()
	isClass := func(name string) bool { return strings.HasSuffix(name, "Exception") }
	if slices.Contains(receipt, "threw Throwable") && slices.ContainsFunc(names, isClass) {
		return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(receipt, "threw "+name) })
	}
	if complaint.MatchString(o.Err) {
		o.Out = ""
	}
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(o.Visible(), name) })
}
