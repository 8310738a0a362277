package vocabulary

import (
	"regexp"
	"strconv"
	"strings"
)

// DrawFault is the error of a program that has halted, since it could not be given a scripted draw or shuffle.
type DrawFault struct {
	Explanation string
	HasRunOut   bool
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
