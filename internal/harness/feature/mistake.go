package feature

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"dari/internal/text/phrase"
)

// Mistake is something in a feature file that cannot be read, or that would check less than it seems to.
type Mistake struct {
	Place Place
	Words phrase.Phrase
	// IsStyle marks valid Gherkin that other projects write on purpose, such as a scenario with no Then.
	IsStyle bool
}

// In gives the mistake's place and its words.
func (m Mistake) In(lang phrase.Lang) string { return m.Place.String() + ": " + m.Words.In(lang) }

func (m Mistake) String() string { return m.In(phrase.English) }

// Mistakes are in the order in which they were found.
type Mistakes []Mistake

// WithoutStyle drops the mistakes of style, and keeps those that are wrong in any project.
func (all Mistakes) WithoutStyle() Mistakes {
	return slices.DeleteFunc(slices.Clone(all), func(m Mistake) bool { return m.IsStyle })
}

// Err returns an error with a line for each of the first mistakes. It is nil if there are none.
func (all Mistakes) Err(lang phrase.Lang) error {
	const mostShown = 20
	if len(all) == 0 {
		return nil
	}
	var lines []string
	for _, m := range all[:min(len(all), mostShown)] {
		lines = append(lines, m.In(lang))
	}
	if more := len(all) - mostShown; more > 0 {
		lines = append(lines, fmt.Sprintf("(+%d)", more))
	}
	return errors.New(strings.Join(lines, "\n"))
}

// at fills in a kind of mistake with its place and with what was found there.
func (m Mistake) at(place Place, found ...any) Mistake {
	return Mistake{place, m.Words.With(found...), m.IsStyle}
}

func fault(ko, en string) Mistake { return Mistake{Words: phrase.New(ko, en)} }

func style(ko, en string) Mistake { return Mistake{Words: phrase.New(ko, en), IsStyle: true} }

var (
	unreadable  = fault("읽을 수 없습니다: %s", "%s")
	noFiles     = fault("이 폴더에 .feature 파일이 없습니다", "there is no .feature file in this folder")
	tooLarge    = fault("파일이 64 MiB보다 큽니다", "the file is larger than 64 MiB")
	notUTF8     = fault("UTF-8 파일이 아닙니다. UTF-8로 저장해 주세요", "the file is not UTF-8; save it as that")
	lineTooLong = fault("한 줄이 64 KiB보다 깁니다", "the line is longer than 64 KiB")
	broken      = fault("Gherkin 문법에 맞지 않습니다: %s", "broken Gherkin: %s")
	misplaced   = fault("Gherkin 문법에 맞지 않습니다. 키워드에 오타가 있거나 여기에 올 수 없는 줄입니다: %s",
		"broken Gherkin: this line has a mistyped keyword, or does not belong here: %s")
	noLanguage = fault(`한국어 키워드를 쓰려면 파일 첫 줄에 "# language: ko"를 적어야 합니다`,
		`broken Gherkin: a file with Korean keywords needs "# language: ko" as its first line`)
	englishRule = fault(`한국어 파일에서는 "Rule:" 대신 "규칙:"을 써야 합니다. "Rule:"은 예전 Gherkin의 표기입니다`,
		`a Korean file spells the rule "규칙:", where older Gherkins had "Rule:"`)
	mistyped = fault("키워드에 오타가 있어 이 줄이 설명으로 처리되고 실행되지 않습니다: %s",
		"a mistyped keyword has turned this line into a description, so nothing runs it: %s")
	noExamples    = fault("시나리오 개요에 예(Examples) 표가 없습니다", "the outline has no Examples")
	emptyExamples = fault("예(Examples) 표가 비어 있습니다", "the Examples table is empty")
	noSuchColumn  = fault("예(Examples) 표에 %s 열이 없습니다. 표에 있는 %s 열의 오타인지 확인하세요",
		"%s is not a column of the Examples, and no step uses %s")

	noFeature  = style("파일에 기능(Feature)이 없습니다", "the file has no Feature")
	noScenario = style(`"%s"에 시나리오가 없습니다`, `"%s" has no scenario`)
	noSteps    = style("시나리오에 스텝이 없습니다", "the scenario has no steps")
	noThen     = style("시나리오에 그러면(Then) 스텝이 없습니다", "the scenario has no Then")
	idTaken    = style("규칙 id %s은(는) %s에서 이미 쓰고 있습니다", "%s is already the id of %s")
	notAStep   = style("이 줄은 스텝이 아닙니다(스텝은 먼저, 만약, 그러면, 그리고로 시작하고 주석은 #으로 시작합니다): %s",
		"this line is not a step (begin a step with Given, When or Then, and a comment with #): %s")
	mixedIndent = style(`이 줄과 """의 들여쓰기에 탭과 공백이 섞여 있습니다. 한 가지로 맞춰 주세요`,
		`this line is indented with tabs and its """ with spaces, or the other way round; use one of them for both`)
)
