package vocabulary_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
)

func parse(t *testing.T, text string) vocabulary.Step {
	step, err := vocabulary.Parse(vocabulary.Written{Text: text})
	require.NoError(t, err)
	return step
}

func TestEachExampleIsAStepOfItsOwnKind(t *testing.T) {
	for _, definition := range vocabulary.Definitions {
		for _, wording := range []vocabulary.Wording{definition.English, definition.Korean} {
			written := vocabulary.Written{Text: wording.Example}
			if definition.Kind.TakesDocString() {
				written.DocString = new("3")
			}
			step, err := vocabulary.Parse(written)
			require.NoError(t, err)
			assert.Equal(t, definition.Kind, step.Kind, wording.Example)
		}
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
		for _, korean := range koreans {
			assert.Equal(t, parse(t, english), parse(t, korean), korean)
		}
	}
	assert.Equal(t, []string{"4", "-3", "가위"}, parse(t, `chance draws 4, -3 ,"가위"`).Values)
}

func TestAMistakeNamesItsCauseInBothLanguages(t *testing.T) {
	for written, want := range map[vocabulary.Written][2]string{
		{Text: "it shows exactly:"}:                               {"needs a doc string", `"""로 감싼`},
		{Text: "it ends", HasTable: true}:                         {"takes no doc string or table", "붙일 수 없습니다"},
		{Text: "it ends", DocString: new("")}:                     {"takes no doc string or table", "붙일 수 없습니다"},
		{Text: `it shows text matching "(a"`}:                     {"missing closing ): `(a`", "정규식이 잘못"},
		{Text: "it ends with status 99999999999999999999"}:        {"too large", "너무 큽니다"},
		{Text: "chance draws 4,,3"}:                               {"a draw is empty", "빈 값"},
		{Text: "today is 2024-02-30"}:                             {"a date that exists", "있는 날짜"},
		{Text: "it shows these lines:", DocString: new(" \n")}:    {"no line to look for", "찾을 줄이 없습니다"},
		{Text: `the file "/etc/a" holds:`, DocString: new("")}:    {"must stay inside", "폴더 안에"},
		{Text: `the file "a/../../b" holds:`, DocString: new("")}: {"must stay inside", "폴더 안에"},
		{Text: `the file "C:/a" holds:`, DocString: new("")}:      {"must stay inside", "폴더 안에"},
		{Text: `the file "..\a" holds:`, DocString: new("")}:      {"must stay inside", "폴더 안에"},
		{Text: "it end"}: {"unknown step: it end (the nearest known step is: it ends)", "가장 비슷한 스텝: it ends"},
	} {
		_, err := vocabulary.Parse(written)
		require.Error(t, err, written.Text)
		assert.Contains(t, phrase.Of(err).En, want[0])
		assert.Contains(t, phrase.Of(err).Ko, want[1])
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

func TestDrawsAddUpUntilTheProgramStarts(t *testing.T) {
	for _, starting := range []string{"the program starts", `the user types "1"`, `it shows "a"`} {
		var scenario vocabulary.Scenario
		for _, text := range []string{"chance draws 1, 2", "chance draws 3", starting} {
			_, err := scenario.Next(vocabulary.Written{Text: text})
			require.NoError(t, err)
		}
		_, err := scenario.Next(vocabulary.Written{Text: "chance draws 4"})
		assert.ErrorContains(t, err, "after the program has started")
		assert.Equal(t, []string{"1", "2", "3"}, scenario.Scene.Draws)
	}
}

func TestWhatAStepAsksOfTheOutput(t *testing.T) {
	type output = vocabulary.Output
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
		assert.Equal(t, c.isMet, parse(t, c.step).IsMetBy(c.output), "%s on %+v", c.step, c.output)
	}
}

func TestAnExactScreenIgnoresOnlyTheEndsOfLinesAndStandardError(t *testing.T) {
	step, err := vocabulary.Parse(vocabulary.Written{Text: "it shows exactly:", DocString: new("a : \n\nb")})
	require.NoError(t, err)
	for out, isMet := range map[string]bool{"a :\n\nb\n": true, "a :  \r\n\r\nb ": true, "a :\nb\n": false, "a :\n\nb\n\n": false, " a :\n\nb": false} {
		assert.Equal(t, isMet, step.IsMetBy(vocabulary.Output{Out: out, Err: "a log"}), "%q", out)
	}
}

func TestADrawFaultIsALineOnStandardError(t *testing.T) {
	for output, want := range map[vocabulary.Output]string{
		{Err: "log\nKATA_DRAWS: none is left\r\nmore"}:                     "KATA_DRAWS: none is left",
		{Err: "rolling… KATA_DRAWS: none is left", Ended: true, Status: 1}: "KATA_DRAWS: none is left",
		{Err: "I read KATA_DRAWS: 4"}:                                      "",
		{Out: "KATA_DRAWS: none is left"}:                                  "",
	} {
		line, found := output.DrawFault()
		assert.Equal(t, want, line)
		assert.Equal(t, want != "", found)
	}
}

func FuzzAStepIsUnderstoodOrIsAMistake(f *testing.F) {
	for _, definition := range vocabulary.Definitions {
		f.Add(definition.English.Example)
		f.Add(definition.Korean.Example)
	}
	f.Add("it\nends")
	f.Fuzz(func(t *testing.T, text string) {
		step, err := vocabulary.Parse(vocabulary.Written{Text: text})
		if err != nil {
			require.ErrorContains(t, err, strings.ReplaceAll(text, "\n", `\n`))
			return
		}
		require.NotZero(t, step.Kind)
		step.IsMetBy(vocabulary.Output{Out: text})
	})
}

func TestCurlyQuotesAndAFullStopAreNamedAsTheCause(t *testing.T) {
	for _, text := range []string{`“합”이 나온다`, `it ends.`} {
		_, err := vocabulary.Parse(vocabulary.Written{Text: text})
		assert.ErrorContains(t, err, "write straight quotes", text)
	}
}
