package vocabulary

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dari/internal/harness/feature"
	"dari/internal/text/phrase"
)

// DrawFault is the error of a program that has halted, since it could not be given a scripted draw or shuffle.
type DrawFault struct {
	Explanation string
	IsOurLimit  bool // the program may be right, but the script cannot serve it
}

func (f *DrawFault) Error() string { return f.Explanation }

// HaltLine finds the line with which such a program halts.
func (o Output) HaltLine() (line string, found bool) {
	const prefix = "KATA_DRAWS:"
	_, rest, found := strings.Cut("\n"+o.Err, "\n"+prefix)
	if !found && o.Status != 0 {
		_, rest, found = strings.Cut(o.Err, prefix) // the program may have left a line of its own unfinished
	}
	rest, _, _ = strings.Cut(rest, "\n")
	return prefix + strings.TrimRight(rest, "\r"), found
}

// These words are part of the stand-ins' contract.
var runsOut = regexp.MustCompile(`needs (draw|shuffle) (\d+), but none is left`)

func (s *Steps) drawFaultIn(output Output) error {
	line, hasHalted := output.HaltLine()
	found := runsOut.FindStringSubmatch(line)
	switch {
	case !hasHalted:
		return nil
	case strings.Contains(line, "cannot be scripted"):
		return &DrawFault{s.Lang.Say("프로그램이 값을 정해 둘 수 없는 난수 함수를 씁니다.",
			"The program uses a random function that cannot be scripted."), true}
	case found == nil:
		return &DrawFault{Explanation: s.Lang.Say(
			"시나리오가 정한 값은 프로그램의 난수 호출에서 나올 수 없는 값입니다. 범위와 뽑는 순서를 확인하세요.",
			"The program's random call cannot return what the scenario has. Check the ranges and their order.")}
	}
	wanted, _ := strconv.Atoi(found[2]) // the pattern takes only digits
	if found[1] == "shuffle" {
		return &DrawFault{s.Lang.Say("프로그램이 %d번째로 섞었지만 시나리오에는 %d번뿐입니다.",
			"The program made shuffle %d, where the scenario has only %d.", wanted, wanted-1), true}
	}
	return &DrawFault{s.Lang.Say("프로그램이 %d번째 난수를 뽑았지만 시나리오에는 %d개뿐입니다.",
		"The program drew random number %d, where the scenario has only %d.", wanted, wanted-1), true}
}

// These are the lines of a receipt, in which a stand-in notes what the program has used.
const (
	Drew        = "draw"
	Shuffled    = "shuffle"
	ReadClock   = "now"
	ChangedList = "changed-list"
)

// UsesOf lists what a program must use of its scene for these steps to say anything about it.
func UsesOf(steps []feature.Step) (uses []string) {
	s := &Steps{Program: nobody{}}
	for _, step := range steps {
		_ = s.Perform(step) // the lint reports a mistake
	}
	if s.Scene.Draws != nil || s.looksAtDraws {
		uses = append(uses, Drew)
	}
	if s.Scene.Shuffles != nil {
		uses = append(uses, Shuffled)
	}
	if !s.Scene.Now.IsZero() {
		uses = append(uses, ReadClock)
	}
	return uses
}

// A program that takes its numbers out of a list draws from less each time, so the widest range counts.
func (s *Steps) itDrawsFrom(low, high int) error {
	return s.expectOfDraws(phrase.New("%d부터 %d까지에서 난수를 뽑음", "draws from %d to %d").With(low, high),
		func(receipt []string) (fault phrase.Phrase) {
			var ends []int
			for _, line := range receipt {
				var from, to int
				if _, err := fmt.Sscanf(line, "range %d %d", &from, &to); err == nil {
					ends = append(ends, from, to)
				}
			}
			if len(ends) > 0 && (slices.Min(ends) != low || slices.Max(ends) != high) {
				fault = phrase.New("%d부터 %d까지에서 뽑음", "draws from %d to %d").With(slices.Min(ends), slices.Max(ends))
			}
			return fault
		})
}

// Only the stand-ins for the course's library name their calls, so a program in another language meets this.
func (s *Steps) itDrawsWith(list string) error {
	methods := textsIn(list)
	return s.expectOfDraws(phrase.New("과제의 라이브러리에서 %s만 씀", "of the course's library, only %s").With(strings.Join(methods, ", ")),
		func(receipt []string) phrase.Phrase {
			for _, line := range receipt {
				if method, isCall := strings.CutPrefix(line, "call "); isCall && !slices.Contains(methods, method) {
					return phrase.New("%s도 씀. 과제의 테스트는 이 메서드의 값을 정해 주지 않음",
						"a call of %s, which the course's tests do not script").With(method)
				} else if line == ChangedList {
					return phrase.New("돌려받은 리스트를 정렬하거나 고침. 과제의 테스트는 고칠 수 없는 List.of를 주므로 복사해서 써야 함",
						"a change to the list that it was given; the course's tests hand out List.of, so copy it first")
				}
			}
			return phrase.Phrase{}
		})
}

func (s *Steps) expectOfDraws(wants phrase.Phrase, faultIn func(receipt []string) phrase.Phrase) error {
	s.looksAtDraws = true
	fault := func() phrase.Phrase {
		if receipt := s.Program.Receipt(); slices.Contains(receipt, Drew) {
			return faultIn(receipt)
		}
		return phrase.New("난수를 뽑지 않음", "no draw")
	}
	err := s.expect(expectation{wants: wants, isMetBy: func(Output) bool { return fault().En == "" }, needsWhole: true})
	if unmet, isUnmet := errors.AsType[*Unmet](err); isUnmet {
		unmet.Actual = fault().In(s.Lang)
	}
	return err
}
