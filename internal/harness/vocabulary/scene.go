package vocabulary

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"dari/internal/text/phrase"
)

// Scene is all that a scenario sets before the program starts. The zero value sets nothing.
type Scene struct {
	Draws         []string
	Shuffles      [][]string // what comes first in each
	IsRandomLater bool
	Now           time.Time         // only its date and time of day count
	Files         map[string]string // by their paths, which are relative and have slashes
}

func (s *Scene) add(step Step) {
	switch step.Kind {
	case Draws:
		s.Draws = append(s.Draws, step.Values...)
	case Shuffles:
		s.Shuffles = append(s.Shuffles, step.Values)
	case RandomLater:
		s.IsRandomLater = true
	case Today:
		s.Now = step.Time
	case File:
		if s.Files == nil {
			s.Files = map[string]string{}
		}
		if step.Text != "" {
			step.Text += "\n"
		}
		s.Files[step.Path] = step.Text
	default:
	}
}

// CanRunOut reports whether a program may ask for a draw or a shuffle that the scene cannot give.
func (s Scene) CanRunOut() bool { return len(s.Draws)+len(s.Shuffles) > 0 }

// Variables is the scene as a program's environment has it. A variable that is empty here must not be set.
func (s Scene) Variables() map[string]string {
	var shuffles []string
	for _, first := range s.Shuffles {
		shuffles = append(shuffles, strings.Join(first, ","))
	}
	variables := map[string]string{
		"KATA_DRAWS":    strings.Join(s.Draws, ","),
		"KATA_SHUFFLES": strings.Join(shuffles, ";"),
		"KATA_SEED":     "",
		"KATA_NOW":      "",
	}
	if s.IsRandomLater {
		variables["KATA_SEED"] = "20241213"
	}
	if !s.Now.IsZero() {
		variables["KATA_NOW"] = s.Now.Format("2006-01-02T15:04:05")
	}
	return variables
}

// The contract writes a place in a shuffled list as #2.
var koreanPlace = regexp.MustCompile(`^(\d+) ?번째$`)

// A value that is a word may be written in quotes, as the text of every other step is.
func parseValues(kind Kind, list string) (values []string, err error) {
	for value := range strings.SplitSeq(list, ",") {
		value = strings.TrimSpace(value)
		if kind == Shuffles {
			value = koreanPlace.ReplaceAllString(value, "#$1")
		}
		values = append(values, strings.TrimSpace(strings.Trim(value, `"`)))
	}
	switch {
	case slices.Contains(values, ""):
		return nil, phrase.Errorf("빈 값이 있습니다. 값 사이에 쉼표를 하나씩 쓰세요",
			"a draw is empty; write values with one comma between them")
	case kind == Shuffles && strings.Contains(list, ";"):
		return nil, phrase.Errorf("섞을 값에는 세미콜론을 쓸 수 없습니다", "a value in a shuffle cannot have a semicolon")
	}
	return values, nil
}

func parseTime(written string) (time.Time, error) {
	for _, date := range []string{"2006-1-2", "2006년 1월 2일"} {
		for _, clock := range []string{"", " 15:04", " 15:04:05", "T15:04", "T15:04:05"} {
			if now, err := time.Parse(date+clock, strings.Trim(written, `"`)); err == nil && now.Year() > 1 {
				return now, nil
			}
		}
	}
	return time.Time{}, phrase.Errorf("있는 날짜를 2024-12-13이나 2024-12-13 08:05 꼴로 쓰세요",
		"write a date that exists, as 2024-12-13 or 2024-12-13 08:05")
}

// A feature must mean the same on every system, so Windows' backslashes and drives are refused on all.
func parsePath(written string) (string, error) {
	clean := path.Clean(written)
	if !fs.ValidPath(clean) || clean == "." || strings.ContainsAny(clean, `\:`) {
		return "", phrase.Errorf("경로는 프로그램의 폴더 안에 있어야 합니다. data/items.csv처럼 /로 나눈 상대 경로를 쓰세요",
			"the path must stay inside the program's folder; write a relative one with slashes, as in data/items.csv")
	}
	return clean, nil
}

// DrawFault finds the line with which a program halts when it cannot be given a scripted draw or
// shuffle. That line fails a scenario, whatever its steps say.
func (o Output) DrawFault() (line string, found bool) {
	const prefix = "KATA_DRAWS:"
	_, rest, found := strings.Cut("\n"+o.Err, "\n"+prefix)
	if !found && o.Status != 0 {
		// The program may have left a line of its own unfinished.
		_, rest, found = strings.Cut(o.Err, prefix)
	}
	if !found {
		return "", false
	}
	rest, _, _ = strings.Cut(rest, "\n")
	return prefix + strings.TrimRight(rest, "\r"), true
}

// These words are part of the stand-ins' contract.
var runsOut = regexp.MustCompile(`needs (draw|shuffle) (\d+), but none is left`)

// ExplainDrawFault puts that line into the reader's words.
func ExplainDrawFault(line string) phrase.Phrase {
	found := runsOut.FindStringSubmatch(line)
	if found == nil {
		return phrase.New("시나리오가 정한 값은 프로그램의 난수 호출에서 나올 수 없는 값입니다. 범위와 뽑는 순서를 확인하세요.",
			"The program's random call cannot return what the scenario has. Check the ranges and their order.")
	}
	cause := phrase.New("프로그램이 %d번째 난수를 뽑았지만 시나리오에는 %d개뿐입니다.",
		"The program drew random number %d, where the scenario has only %d.")
	if found[1] == "shuffle" {
		cause = phrase.New("프로그램이 %d번째로 섞었지만 시나리오에는 %d번뿐입니다.",
			"The program made shuffle %d, where the scenario has only %d.")
	}
	wanted, _ := strconv.Atoi(found[2]) // the pattern takes only digits
	return cause.With(wanted, wanted-1).Then(phrase.New(
		"더 뽑아도 된다면 '그 뒤의 난수는 무작위다' 스텝을 더하세요.", "To allow that, add the step 'later draws are random'."))
}
