package vocabulary_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/feature"
	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
)

type output = vocabulary.Output

// recital is a program that shows its next screen after each answer, and stays at its last.
type recital struct {
	screens []output
	scene   vocabulary.Scene
	typed   []string
	receipt []string
}

func (r *recital) Start(scene vocabulary.Scene) error { r.scene = scene; return nil }
func (r *recital) Type(line string)                   { r.typed = append(r.typed, line) }
func (r *recital) EndInput()                          { r.Type("^D") }

func (r *recital) Receipt() []string { return r.receipt }

func (r *recital) Screen(func(output) bool) (output, error) {
	return r.screens[min(len(r.typed), len(r.screens)-1)], nil
}

// caseOf makes an example of steps that have a ; between them.
func caseOf(t *testing.T, steps string) feature.Case {
	written, mistakes := feature.Parse("a.feature", []byte("Feature: F\nScenario: S\n* "+strings.ReplaceAll(steps, ";", "\n* ")))
	require.Empty(t, mistakes)
	return written.Rules[0].Cases()[0]
}

func below(text string) string { return "\n\"\"\"\n" + text + "\n\"\"\"" }

// play returns the error of the first step that fails.
func play(t *testing.T, steps string, screens ...output) (*recital, error) {
	program := &recital{screens: screens}
	scenario := vocabulary.Steps{Program: program, Lang: phrase.English}
	for _, step := range caseOf(t, steps).Steps {
		if err := scenario.Perform(step); err != nil {
			_, isMistake := errors.AsType[phrase.Error](err)
			require.False(t, isMistake, "%s: %v", step.Text, err)
			return program, err
		}
	}
	return program, scenario.Finish()
}

// godog refuses a step that two definitions match.
func TestEachExampleOfTheManualHasOneDefinitionAndEachDefinitionAnExample(t *testing.T) {
	var definitions vocabulary.Definitions
	new(vocabulary.Steps).Define(&definitions)
	examples, uses := []string{`난수로 4가 나온다`, `"a" 파일의 내용은 다음과 같다:`}, make([]int, len(definitions))
	for _, entry := range vocabulary.Manual {
		examples = append(examples, entry.Example.En, entry.Example.Ko)
	}
	for _, example := range examples {
		matches := 0
		for i, definition := range definitions {
			if definition.Pattern.MatchString(example) {
				matches++
				uses[i]++
			}
		}
		assert.Equal(t, 1, matches, example)
	}
	for i, definition := range definitions {
		assert.NotZero(t, uses[i], definition.Pattern)
	}
}

func TestAKoreanStepMeansWhatItsEnglishOneDoesWithEitherParticle(t *testing.T) {
	for english, koreans := range map[string][]string{
		`chance draws 4,3`:              {`난수가 4, 3 순서로 나온다`, `난수가 "4", "3" 순서대로 나온다`},
		`chance draws 4`:                {`난수로 4가 나온다`, `난수로 4이 나온다`},
		`the program has started`:       {`프로그램을 시작한다`, `프로그램이 시작되었다`},
		`the user has typed "a"를 "b"`:   {`사용자가 "a"를 "b"을 입력한다`, `사용자가 "a"를 "b"를 입력했다`},
		`the user types ""`:             {`사용자가 ""을(를) 입력한다`},
		`it shows "번개"`:                 {`"번개"가 나온다`, `"번개"이 나온다`},
		`it does not show "번개"`:         {`"번개"가 나오지 않는다`, `"번개"이 나오지 않는다`},
		`it shows text matching "^\d+"`: {`정규식 "^\d+"에 맞는 내용이 나온다`},
		`it shows the line "합: 3"`:      {`"합: 3" 줄이 나온다`, `"합: 3"이라는 줄이 나온다`},
		`a shuffle puts 태웅, 백호 first`:   {`섞으면 태웅, 백호가 맨 앞에 온다`, `다시 섞으면 "태웅", "백호"가 맨 앞에 온다`},
		`a shuffle puts 떡볶이 first`:      {`섞으면 떡볶이가 맨 앞에 온다`},
		`a shuffle puts #2, #10 first`:  {`섞으면 2번째, 10번째가 맨 앞에 온다`},
		`if asked, the user types "3"`:  {`더 물으면 "3"을 입력한다`, `프로그램이 물으면 사용자가 "3"를 입력한다`},
		`later draws are random`:        {`그 뒤의 난수는 무작위다`, `나머지 난수는 무작위이다`},
		`today is 2024-12-13`:           {`오늘은 2024-12-13이다`, `오늘은 2024년 12월 13일이다`},
		`today is 2024-12-13 08:05`:     {`오늘은 2024-12-13 08:05다`, `지금은 2024-12-13 08:05이다`},
		`it ends with status 1`:         {`프로그램이 종료 코드 1로 끝난다`, `프로그램이 종료 코드 1으로 끝난다`},
	} {
		want, wantErr := play(t, english+";it ends", output{Out: "번개"})
		for _, korean := range koreans {
			got, err := play(t, korean+";it ends", output{Out: "번개"})
			assert.Equal(t, want, got, korean)
			assert.Equal(t, wantErr, err, korean)
		}
	}
}

func TestTheSceneIsSetInAnyOrderAndTheLastDateOrFileCounts(t *testing.T) {
	scene, mistakes := vocabulary.Rehearse(caseOf(t,
		`today is 2020-01-01;a shuffle puts a, b first;later draws are random;chance draws 4, -3 ,"가위";`+
			`the file "./data/a.csv" holds:`+below("old")+`;파일 "data/a.csv"의 내용은 다음과 같다:`+below("new")+
			`;a shuffle puts c first;chance draws 5;today is 2024-12-13 08:05;it ends`))

	assert.Empty(t, mistakes)
	assert.Equal(t, map[string]string{"data/a.csv": "new\n"}, scene.Files)
	assert.Equal(t, map[string]string{
		"KATA_DRAWS": "4,-3,가위,5", "KATA_SHUFFLES": "a,b;c", "KATA_SEED": "20241213", "KATA_NOW": "2024-12-13T08:05:00",
	}, scene.Variables())
}

func TestAMistakeNamesItsCauseInBothLanguages(t *testing.T) {
	for steps, want := range map[string][2]string{
		"it shows exactly:":                        {"needs a doc string", `"""로 감싼`},
		"it ends\n| a |":                           {"takes no doc string or table", "붙일 수 없습니다"},
		"it ends" + below(""):                      {"takes no doc string or table", "붙일 수 없습니다"},
		`it shows text matching "(a"`:              {"missing closing ): `(a`", "정규식이 잘못"},
		"it ends with status 99999999999999999999": {"too large", "너무 큽니다"},
		"chance draws 4,,3":                        {"a draw is empty", "빈 값"},
		"today is 2024-02-30":                      {"a date that exists", "있는 날짜"},
		"it shows these lines:" + below(" \n"):     {"no line to look for", "찾을 줄이 없습니다"},
		`the file "/etc/a" holds:` + below(""):     {"must stay inside", "폴더 안에"},
		`the file "a/../../b" holds:` + below(""):  {"must stay inside", "폴더 안에"},
		`the file "C:/a" holds:` + below(""):       {"must stay inside", "폴더 안에"},
		`the file "..\a" holds:` + below(""):       {"must stay inside", "폴더 안에"},
		`the program starts;chance draws 4`:        {"after the program has started", "시작한 뒤에는"},
		`the user types "1";today is 2024-12-13`:   {"after the program has started", "시작한 뒤에는"},
		`it shows "a";later draws are random`:      {"after the program has started", "시작한 뒤에는"},
		`the user types "1"`:                       {"expects nothing", "아무것도 확인하지 않아"},
		`“합”이 나온다`:                                 {"write straight quotes", "곧은 큰따옴표"},
		`it ends.`:                                 {"no full stop", "마침표"},
		"it end":                                   {"unknown step: it end (the nearest known step is: it ends)", "가장 비슷한 스텝: it ends"},
	} {
		_, mistakes := vocabulary.Rehearse(caseOf(t, steps))
		require.Len(t, mistakes, 1, steps)
		assert.Contains(t, mistakes[0].Words.En, want[0])
		assert.Contains(t, mistakes[0].Words.Ko, want[1])
	}
}

func TestTheNearestStepIgnoresWhatIsQuoted(t *testing.T) {
	for text, want := range map[string]string{
		`it show "it ends with status 0"`: `it shows "Sum: 3"`,
		`the user enters "pobi"`:          `the user types "1,2"`,
		`it exits with status 12`:         `it ends with status 0`,
		`"우승자"가 출력된다`:                     `"합: 3"이 나온다`,
		`사용자가 “번개”를 입력한다`:                 `사용자가 "1,2"를 입력한다`,
		`난수가 1, 2, 3, 4, 5, 6 나온다`:        `난수가 4, 3 순서로 나온다`,
		`프로그램이 예외로 끝난다`:                   `프로그램이 오류로 끝난다`,
	} {
		assert.Equal(t, want, vocabulary.Nearest(text), text)
	}
}

func TestWhatAStepAsksOfTheOutput(t *testing.T) {
	exactly, lines := "it shows exactly:"+below("a : \n\nb"), "it shows these lines:"+below("콜라  3\n\n  Total: 4")
	for _, c := range []struct {
		step   string
		output output
		isMet  bool
	}{
		{`it shows "a b"`, output{Out: "\x1b[31ma\x1b[0m \x1b]0;title\ab"}, true},
		{`it shows "b"`, output{Out: "a", Err: "b"}, true},
		{`it shows "ab"`, output{Out: "a", Err: "b"}, false},
		{`it does not show "b"`, output{Err: "b"}, false},
		{`it does not show "b"`, output{Out: "a"}, true},
		{`it shows text matching "^하늘 : -*$"`, output{Out: "하늘 : \r\n"}, true},
		{`it shows text matching "^하늘 :$"`, output{Out: "하늘 : \n"}, true},
		{`it shows text matching "^하늘 : -$"`, output{Out: "하늘 : \n"}, false},
		{`it shows text matching "^\[ERROR\]"`, output{Out: "Name: ", Err: "[ERROR] no\n"}, true},
		{exactly, output{Out: "a :\n\nb\n", Err: "a log"}, true},
		{exactly, output{Out: "a :  \r\n\r\nb "}, true},
		{exactly, output{Out: "a :\nb\n"}, false},
		{exactly, output{Out: "a :\n\nb\n\n"}, false},
		{exactly, output{Out: " a :\n\nb"}, false},
		{lines, output{Out: "콜라\t\t3 \r\nother\r\n Total:  4"}, true},
		{lines, output{Out: "\x1b[1m콜라 3\x1b[m\n\n\nTotal: 4\n"}, true},
		{lines, output{Out: "콜라 3\nTotal: 40\n"}, false},
		{lines, output{Out: "콜라3\nTotal: 4\n"}, false},
		{lines, output{Out: "Total: 4\n콜라 3\n"}, false},
		{lines, output{Err: "콜라 3\nTotal: 4\n"}, false},
		{`it waits for input`, output{}, true},
		{`it waits for input`, output{Ended: true}, false},
		{`it ends`, output{}, false},
		{`it ends`, output{Ended: true, Status: 1}, true},
		{`it ends with status 0`, output{}, false},
		{`it ends with status 3`, output{Ended: true, Status: 3}, true},
		{`it ends with status 3`, output{Ended: true, Status: 1}, false},
		{`it ends in failure`, output{Ended: true, Status: 7}, true},
		{`it ends in failure`, output{Ended: true}, false},
	} {
		_, err := play(t, c.step, c.output)
		assert.Equal(t, c.isMet, err == nil, "%s on %+v", c.step, c.output)
	}
}

func TestTheFirstMissingLineIsSetBesideTheNearest(t *testing.T) {
	_, err := play(t, "it shows these lines:"+below("Items\nTotal: 4\nBye"), output{Out: "Items\ncola\nTotal: 40\nBye\n"})

	assert.ErrorContains(t, err, ":\n- Total: 4\n+ Total: 40")
}

func TestADialogueIsItsAnswersAndTheScreensBetweenThem(t *testing.T) {
	dialogue := "다음과 같이 진행된다:" + below("Hello\n\nName?\n>  a,  b\n\n>\n>>> done")

	program, err := play(t, dialogue, output{Out: "Hello\nName?"}, output{}, output{Out: ">>> done"})
	assert.NoError(t, err)
	assert.Equal(t, []string{" a,  b", ""}, program.typed)

	_, err = play(t, dialogue, output{Out: "Hello\nName?"}, output{Out: ">>> done"}, output{})
	assert.Error(t, err)
}

func TestADrawFaultIsALineOnStandardError(t *testing.T) {
	for shown, isOne := range map[output]bool{
		{Err: "log\nKATA_DRAWS: none is left\r\nmore"}:                     true,
		{Err: "rolling… KATA_DRAWS: none is left", Ended: true, Status: 1}: true,
		{Err: "I read KATA_DRAWS: 4"}:                                      false,
		{Out: "KATA_DRAWS: none is left"}:                                  false,
	} {
		_, err := play(t, `it does not show "x"`, shown)
		_, isFault := errors.AsType[*vocabulary.DrawFault](err)
		assert.Equal(t, isOne, isFault, shown)
	}
}

func FuzzAStepIsMetUnmetOrAMistake(f *testing.F) {
	for _, entry := range vocabulary.Manual {
		f.Add(entry.Example.En)
		f.Add(entry.Example.Ko)
	}
	f.Fuzz(func(t *testing.T, text string) {
		steps := vocabulary.Steps{Program: &recital{screens: []output{{Out: text}}}}
		err := steps.Perform(feature.Step{Text: text})
		_, isUnmet := errors.AsType[*vocabulary.Unmet](err)
		_, isMistake := errors.AsType[phrase.Error](err)
		assert.True(t, err == nil || isUnmet || isMistake, err)
	})
}
