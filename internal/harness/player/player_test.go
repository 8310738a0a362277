package player_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/game/console/mock"
	"dari/internal/harness/player"
	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
)

const greeting = `Feature: Greeting
  @G-01
  Rule: The game greets
    이름을 받아 인사한다.

    Scenario: Ann
      When the player answers "ann"
      Then the game shows "Hi ann"

  @G-02
  Rule: The game greets anybody

    Scenario: Bob
      When the player answers "bob"
      Then the game shows "Hi bob"
`

// ports is what the games under test talk through.
type ports struct {
	in     player.Input
	write  func(string)
	random *mock.MockRandom
}

func suiteOf(play func(ports) error) player.Suite {
	return player.Suite{Steps: func(sc *godog.ScenarioContext, game *player.Game) {
		input, random := mock.NewMockInput(game.Mocks), mock.NewMockRandom(game.Mocks)
		shown := func() string { stdout, _ := game.Printed(); return strings.TrimSuffix(stdout, "\n") }
		sc.Step(`^chance draws 1$`, func() { random.EXPECT().IntN(2).Return(1) })
		sc.Step(`^the player answers "(.*)"$`, func(answer string) {
			game.Start(func() error { return play(ports{game.Pausing(input), game.WriteLine, random}) })
			input.EXPECT().ReadLine().Return(answer, nil)
			game.Resume()
		})
		sc.Step(`^the game shows "(.*)"$`, func(text string) error { return screen.Compare(text, shown()) })
		sc.Step(`^testify wants "(.*)"$`, func(text string) { require.Equal(game.T, text, shown()) })
	}}
}

func greetWith(word string) func(ports) error {
	return func(p ports) error {
		name, err := p.in.ReadLine()
		p.write(word + " " + name)
		return err
	}
}

func TestAGameThatKeepsTheRulesIsGreenHoweverTheFileWasSaved(t *testing.T) {
	for _, saved := range []string{greeting, "\ufeff" + strings.ReplaceAll(greeting, "\n", "\r\n")} {
		report, err := suiteOf(greetWith("Hi")).Play(saved, "")
		assert.NoError(t, err)
		assert.Equal(t, "2 of 2 rules are green.\n", report)
	}
}

func TestAFailureNamesTheRuleTheLineAndTheStepAndShowsBothScreens(t *testing.T) {
	suite := suiteOf(greetWith("Bye"))
	suite.OneAtATime = true
	for _, step := range []string{"the game shows", "testify wants"} {
		report, err := suite.Play(strings.ReplaceAll(greeting, "the game shows", step), "")
		assert.Error(t, err)
		assert.Equal(t, `RED G-01  The game greets
    이름을 받아 인사한다.
Scenario: Ann
features/a.feature:8: Then `+step+` "Hi ann"

The screen differs (- expected, + actual):
- Hi ann
+ Bye ann

0 of 2 rules are green.
`, report)
	}
}

func TestABlankLineOfAScreenIsShown(t *testing.T) {
	suite := player.Suite{Steps: func(sc *godog.ScenarioContext, _ *player.Game) {
		sc.Step(`.`, func() error { return screen.Compare("a\n\nb", "a\n\nc") })
	}}

	report, _ := suite.Play(greeting, "")

	assert.Contains(t, report, "  a\n  \n- b\n+ c\n")
}

func TestARunWithManyLongFailuresIsAtMost150Lines(t *testing.T) {
	text := "Feature: F\n"
	for rule := range 200 {
		const scenario = "Scenario: s\nWhen the player answers \"a\"\nThen the game shows \"b\"\n"
		text += fmt.Sprintf("Rule: r%d\nprose\n%s", rule, strings.Repeat(scenario, 2))
	}
	report, err := suiteOf(func(p ports) error {
		p.write(strings.Repeat("line\n", 1000))
		panic(strings.Repeat("cause\n", 1000))
	}).Play(text, "")

	assert.Error(t, err)
	assert.Equal(t, 3, strings.Count(report, "RED "))
	assert.Contains(t, report, "Also red:\n  R-04  r3 (2 scenarios, from features/a.feature:28)\n")
	assert.LessOrEqual(t, strings.Count(report, "\n"), 150)
}

func TestTagsChooseRulesAndAChoiceOfNothingFails(t *testing.T) {
	report, err := suiteOf(greetWith("Hi")).Play(greeting, "@G-02")
	assert.NoError(t, err)
	assert.Equal(t, "1 of 1 rules are green.\n", report)

	_, err = suiteOf(greetWith("Hi")).Play(greeting, "@G-09")
	assert.ErrorContains(t, err, "no scenario matches")
}

func TestFeaturesThatWouldCheckLessThanTheySeemToAreRed(t *testing.T) {
	with := func(from, to string) string { return strings.Replace(greeting, from, to, 1) }
	for text, want := range map[string]string{
		with("Scenario", "Senario"): "features/a.feature:6: a mistyped keyword",
		with("Then", "And"):         "features/a.feature:6: the scenario has no Then",
		with("shows", "sings"):      "features/a.feature:8: Then the game sings \"Hi ann\"\n\nNo step matches",
		greeting + "Scenario: Cat":  "features/a.feature:16: the scenario has no steps",
		"":                          "features: there is no .feature file",
	} {
		report, err := suiteOf(greetWith("Hi")).Play(text, "")
		assert.Error(t, err)
		assert.Contains(t, report, want)
	}
}

func TestABreachOfTheProtocolFailsItsScenarioAndNoOther(t *testing.T) {
	forAnn := func(breach func(ports)) func(ports) error {
		return func(p ports) error {
			name, err := p.in.ReadLine()
			if name == "ann" {
				breach(p)
			}
			p.write("Hi " + name)
			return err
		}
	}
	withADraw := strings.Replace(greeting, "When", "Given chance draws 1\nWhen", 1)
	for _, c := range []struct {
		text   string
		breach func(ports)
		want   string
	}{
		{
			greeting, func(p ports) { p.random.IntN(2) },
			"Unexpected call to *mock.MockRandom.IntN([2]) because:\nthere are no expected calls",
		},
		{withADraw, func(ports) {}, "missing call(s) to *mock.MockRandom.IntN(is equal to 2 (int))\n"},
		{greeting, func(ports) { panic("out of order") }, "the game panicked: out of order"},
	} {
		report, err := suiteOf(forAnn(c.breach)).Play(c.text, "")
		assert.Error(t, err)
		assert.Contains(t, report, c.want)
		assert.Contains(t, report, "1 of 2 rules are green.")
	}
}

func TestAnAnswerToAGameThatHasEndedFails(t *testing.T) {
	report, _ := suiteOf(func(ports) error { return errors.New("no bridge") }).Play(greeting, "")

	assert.Contains(t, report, `the game has ended with the error "no bridge", but the player has more to answer`)
}

func TestAGameThatDoesNotEndIsRedAndEndsTheRun(t *testing.T) {
	for want, play := range map[string]func(ports) error{
		"the game is stuck": func(ports) error { select {} },
		"the game asks again for ever after the input has ended": func(p ports) error {
			for {
				_ = greetWith("Hi")(p)
			}
		},
		"the game writes without end": func(p ports) error {
			for line := strings.Repeat("a", 1<<20); ; {
				p.write(line)
			}
		},
	} {
		t.Run(want, func(t *testing.T) {
			if want == "the game is stuck" {
				player.Hurry(t)
			}
			report, err := suiteOf(play).Play(greeting, "")
			assert.Error(t, err)
			assert.Contains(t, report, want)
			assert.Equal(t, 1, strings.Count(report, "RED G-0"), report)
			assert.Contains(t, report, "the run ends here")
		})
	}
}

func TestAStuckGameIsShownEvenIfEarlierScenariosAreRed(t *testing.T) {
	suite := suiteOf(func(p ports) error {
		for name, _ := p.in.ReadLine(); name == "cat"; {
			p.write(strings.Repeat("a", 1<<20))
		}
		return nil
	})
	suite.OneAtATime, suite.FirstSteps = true, func(string) string { return "" }

	const cat = "Scenario: Cat\nWhen the player answers \"cat\"\nThen the game shows \"Hi cat\"\n"

	report, _ := suite.Play(greeting+cat, "")

	assert.Contains(t, report, "RED G-02  The game greets anybody\nScenario: Cat\n")
	assert.Contains(t, report, "the game writes without end")
}

func TestAListShowsOneThingToDoAndCountsTheRest(t *testing.T) {
	list := greeting + "Scenario: Cat\nRule: Later\nScenario: Dan\n" +
		"@no-console\nRule: Short names\nScenario: Short names\n"
	play := func(word, text string) (string, error) {
		suite := suiteOf(greetWith(word))
		suite.OneAtATime, suite.FirstSteps = true, func(language string) string { return "steps in " + language }
		return suite.Play(text, "")
	}

	report, err := play("Hi", list)
	assert.Error(t, err)
	assert.Contains(t, report, "NEXT G-02  The game greets anybody\nIt has 1 scenario green so far.\n"+
		"features/a.feature:16: \"Cat\" has no example yet.")
	assert.Contains(t, report, "steps in en")
	assert.Contains(t, report, "1 green, 0 red, 2 without an example, 1 that no console can show\n")

	report, _ = play("Bye", list)
	assert.Equal(t, 1, strings.Count(report, "RED "))
	assert.NotContains(t, report, "NEXT")
	assert.Contains(t, report, "0 green, 2 red, 1 without an example")

	_, err = play("Hi", greeting+"@no-console\nScenario: Short names\n")
	assert.NoError(t, err)
}

const koreanGreeting = `# language: ko
기능: 인사
  규칙: 인사한다
    시나리오: 하늘
      만약 the player answers "하늘"
      그러면 the game shows "안녕 하늘"
    시나리오: 바다
`

func TestKoreanFeaturesAreReportedInKorean(t *testing.T) {
	reportOf := func(play func(ports) error, text string) string {
		suite := suiteOf(play)
		suite.FirstSteps = func(string) string { return "" }
		report, _ := suite.Play(text, "")
		return report
	}

	assert.Equal(t, `RED R-01  인사한다
시나리오: 하늘
features/a.feature:6: 그러면 the game shows "안녕 하늘"

화면이 다릅니다 (- 기대, + 실제):
- 안녕 하늘
+ 잘 가 하늘

통과 0, 실패 1, 예시 없음 0
`, reportOf(greetWith("잘 가"), koreanGreeting))
	assert.Contains(t, reportOf(greetWith("안녕"), koreanGreeting),
		"지금까지 시나리오 1개가 통과했습니다.\nfeatures/a.feature:7: \"바다\"에 아직 예시가 없습니다.")
	assert.Contains(t, reportOf(func(ports) error { return nil }, koreanGreeting),
		"입력할 것이 남았는데 게임이 끝났습니다\n\n게임이 아무것도 출력하지 않았습니다.")
	assert.Contains(t, reportOf(func(ports) error { panic("고장") }, koreanGreeting), "게임에서 패닉이 났습니다: 고장")
	assert.Contains(t, reportOf(greetWith("안녕"), "# language: ko\n기눙: 인사"),
		"이대로는 실행할 수 없습니다.\nfeatures/a.feature:2: Gherkin 문법에")
}

func TestALineOfTheGameThatWouldEndTheTestsIsNamed(t *testing.T) {
	exits := &fstest.MapFile{Data: []byte("package game\n/* not os.Exit(1) */\nfunc f() { g(\"a/b\"); os.Exit(1) }\n")}
	module := fstest.MapFS{
		"game/game.go": exits, "game/game_test.go": exits, "internal/harness/a.go": exits,
		"game/help.go": {Data: []byte("package game\nconst help = `\nos.Exit(1)`\n")},
		"main.go":      {Data: []byte("package main\nfunc main() { os.Exit(1) }\n")},
	}

	assert.Equal(t,
		"game/game.go:3: os.Exit would end go test too, with no report. Return from Play instead.\n",
		player.WarnOfExits(module, phrase.English))
}
