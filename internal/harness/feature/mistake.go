package feature

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Mistake is something in a feature file that cannot be read, or that would check less than it seems to.
type Mistake struct {
	Place           Place
	English, Korean string
	// IsStyle marks valid Gherkin that other projects write on purpose, such as a scenario with no Then.
	IsStyle bool
}

func (m Mistake) String() string { return m.Place.String() + ": " + m.English }

// Mistakes are in the order in which they were found.
type Mistakes []Mistake

// WithoutStyle drops the mistakes of style, and keeps those that are wrong in any project.
func (all Mistakes) WithoutStyle() Mistakes {
	return slices.DeleteFunc(slices.Clone(all), func(m Mistake) bool { return m.IsStyle })
}

// Err returns an error with a line for each of the first mistakes, in Korean for the language
// "ko". It is nil if there are none.
func (all Mistakes) Err(language string) error {
	const mostShown = 20
	if len(all) == 0 {
		return nil
	}
	var lines []string
	for _, m := range all[:min(len(all), mostShown)] {
		if language == "ko" {
			m.English = m.Korean
		}
		lines = append(lines, m.String())
	}
	if more := len(all) - mostShown; more > 0 {
		lines = append(lines, fmt.Sprintf("(+%d)", more))
	}
	return errors.New(strings.Join(lines, "\n"))
}

// problem is a kind of mistake. A %s in its sentences stands for what was found.
type problem struct {
	english, korean string
	isStyle         bool
}

func (p problem) at(place Place, found string) Mistake {
	return Mistake{place, strings.Replace(p.english, "%s", found, 1), strings.Replace(p.korean, "%s", found, 1), p.isStyle}
}

var (
	unreadable  = problem{english: "%s", korean: "읽을 수 없습니다: %s"}
	noFiles     = problem{english: "there is no .feature file in this folder", korean: "이 폴더에 .feature 파일이 없습니다"}
	tooLarge    = problem{english: "the file is larger than 64 MiB", korean: "파일이 64 MiB보다 큽니다"}
	notUTF8     = problem{english: "the file is not UTF-8; save it as that", korean: "UTF-8 파일이 아닙니다. UTF-8로 저장해 주세요"}
	lineTooLong = problem{english: "the line is longer than 64 KiB", korean: "한 줄이 64 KiB보다 깁니다"}
	broken      = problem{english: "broken Gherkin: %s", korean: "Gherkin 문법에 맞지 않습니다: %s"}
	misplaced   = problem{
		english: "broken Gherkin: this line has a mistyped keyword, or does not belong here: %s",
		korean:  "Gherkin 문법에 맞지 않습니다. 키워드에 오타가 있거나 여기에 올 수 없는 줄입니다: %s",
	}
	noLanguage = problem{
		english: `broken Gherkin: a file with Korean keywords needs "# language: ko" as its first line`,
		korean:  `한국어 키워드를 쓰려면 파일 첫 줄에 "# language: ko"를 적어야 합니다`,
	}
	mistyped = problem{
		english: "a mistyped keyword has turned this line into a description, so nothing runs it: %s",
		korean:  "키워드에 오타가 있어 이 줄이 설명으로 처리되고 실행되지 않습니다: %s",
	}
	noExamples    = problem{english: "the outline has no Examples", korean: "시나리오 개요에 예(Examples) 표가 없습니다"}
	emptyExamples = problem{english: "the Examples table is empty", korean: "예(Examples) 표가 비어 있습니다"}

	noFeature   = problem{"the file has no Feature", "파일에 기능(Feature)이 없습니다", true}
	noScenario  = problem{`"%s" has no scenario`, `"%s"에 시나리오가 없습니다`, true}
	noSteps     = problem{"the scenario has no steps", "시나리오에 스텝이 없습니다", true}
	noThen      = problem{"the scenario has no Then", "시나리오에 그러면(Then) 스텝이 없습니다", true}
	notAStep    = problem{"this line is not a step (begin a step with Given, When or Then, and a comment with #): %s", "이 줄은 스텝이 아닙니다(스텝은 먼저, 만약, 그러면, 그리고로 시작하고 주석은 #으로 시작합니다): %s", true}
	mixedIndent = problem{
		"this line is indented with tabs and its \"\"\" with spaces, or the other way round; use one of them for both",
		"이 줄과 \"\"\"의 들여쓰기에 탭과 공백이 섞여 있습니다. 한 가지로 맞춰 주세요", true,
	}
)

func idTaken(rule Rule, first Place) Mistake {
	return Mistake{rule.Place, fmt.Sprintf("%s is already the id of %s", rule.ID, first), fmt.Sprintf("규칙 id %s은(는) %s에서 이미 쓰고 있습니다", rule.ID, first), true}
}

func noSuchColumn(place Place, name, unused string) Mistake {
	return Mistake{
		Place:   place,
		English: fmt.Sprintf("%s is not a column of the Examples, and no step uses %s", name, unused),
		Korean:  fmt.Sprintf("예(Examples) 표에 %s 열이 없습니다. 표에 있는 %s 열의 오타인지 확인하세요", name, unused),
	}
}
