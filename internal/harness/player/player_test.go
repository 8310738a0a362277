package player_test

import (
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"dari/internal/harness/player"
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

func with(from, to string) string { return strings.Replace(greeting, from, to, 1) }

func TestEachScenarioIsASubtestHoweverItsFileWasSaved(t *testing.T) {
	for _, saved := range []string{greeting, "\ufeff" + strings.ReplaceAll(greeting, "\n", "\r\n")} {
		output, hasPassed := play(t, "right", saved, "-test.v")
		assert.True(t, hasPassed)
		assert.Contains(t, output, "2 of 2 rules are green.\n")
		assert.Contains(t, output, "--- PASS: TestFeatures/Ann\n    --- PASS: TestFeatures/Bob\n")
	}
}

func TestAFailureStandsOnceUnderItsSubtestWithItsRuleItsLineAndBothScreens(t *testing.T) {
	output, hasPassed := play(t, "wrong", greeting)

	assert.False(t, hasPassed)
	assert.Equal(t, `--- FAIL: TestFeatures
    --- FAIL: TestFeatures/Ann
        G-01  The game greets
            이름을 받아 인사한다.
            features/a.feature:8: Then the game shows "Hi ann"
        The screen differs (- expected, + actual):
            - Hi ann
            + Bye ann
    0 of 2 rules are green.
FAIL
`, output)
}

func TestTestifysMessageComesWithTheLastLinesAndWithoutItsTrace(t *testing.T) {
	output, _ := play(t, "wrong", with("the game shows", "testify wants"))

	assert.Contains(t, output, `features/a.feature:8: Then testify wants "Hi ann"
            The last lines that were written, or typed (>):
              > ann
              Bye ann
        "Bye ann" does not contain "Hi ann"
    0 of 2`)
}

func TestAFailureOfAnySizeIsShort(t *testing.T) {
	output, _ := play(t, "panics", greeting)

	assert.Contains(t, output, "the game panicked: cause")
	assert.Less(t, strings.Count(output, "\n"), 36)
}

func TestFlagsChooseWhatRunsAndWhereTheRunStops(t *testing.T) {
	for flags, want := range map[string][]string{
		"":                                 {"Ann"},
		"ALL_RULES":                        {"Ann", "Bob"},
		"ALL_RULES -godog.stop-on-failure": {"Ann"},
		"-godog.tags=@G-02":                {"Bob"},
		"-godog.paths=a.feature:13":        {"Bob"},
		"-test.run=TestFeatures/Bob":       {"Bob"},
		"-godog.format=cucumber":           {"Ann", "Bob"},
		"-godog.format=cucumber -godog.stop-on-failure": {"Ann"},
		"-godog.format=junit -godog.stop-on-failure":    {"Ann"},
	} {
		output, _ := play(t, "wrong", greeting, strings.Fields(flags)...)
		var failed []string
		for _, found := range regexp.MustCompile(`--- FAIL: TestFeatures/(\w+)`).FindAllStringSubmatch(output, -1) {
			failed = append(failed, found[1])
		}
		assert.Equal(t, want, failed, flags)
		assert.NotContains(t, output, "panic", flags)
	}
}

func TestOneSubtestIsRunWithoutACountOfRules(t *testing.T) {
	output, _ := play(t, "right", greeting, "-test.run=TestFeatures/Bob", "-test.v")

	assert.Contains(t, output, "--- PASS: TestFeatures/Bob\nPASS")
	assert.NotContains(t, output, "rules are green")
}

func TestFeaturesThatWouldCheckLessThanTheySeemToAreRed(t *testing.T) {
	for text, want := range map[string]string{
		with("Scenario", "Senario"): "features/a.feature:6: a mistyped keyword",
		with("Then", "And"):         "features/a.feature:6: the scenario has no Then",
		greeting + "Scenario: Cat":  "features/a.feature:16: the scenario has no steps",
		"":                          "features: there is no .feature file",
	} {
		output, hasPassed := play(t, "right", text)
		assert.False(t, hasPassed)
		assert.Contains(t, output, want)
	}
}

func TestAnUndefinedStepGetsGodogsSnippetAndTheFileForIt(t *testing.T) {
	output, hasPassed := play(t, "right", with("shows", "sings"))

	assert.False(t, hasPassed)
	assert.Contains(t, output, "func theGameSings(arg1 string) error {")
	assert.Contains(t, output, "snippet from above into features/steps_test.go.")
}

func TestALaterUndefinedStepDoesNotHideAFailure(t *testing.T) {
	output, _ := play(t, "wrong", with(`"Hi ann"`, "\"Hi ann\"\nAnd it sings"))

	assert.Equal(t, 1, strings.Count(output, "+ Bye ann"), output)
}

func TestABreachOfTheProtocolFailsItsScenarioAndNoOther(t *testing.T) {
	for _, c := range []struct{ game, given, want string }{
		{"draws", "", "Unexpected call to *mock.MockRandom.IntN([2])"},
		{"right", "Given chance draws 1\n", "missing call(s) to *mock.MockRandom.IntN(is equal to 2 (int))"},
		{"draws", "Given chance draws a text\n", "wrong type of argument 0 to Return"},
		{"right", "Given a step panics\n", "the step panicked, out of order"},
		{"panics", "", "the game panicked"},
	} {
		output, hasPassed := play(t, c.game, with("When", c.given+"When"), "ALL_RULES")
		assert.False(t, hasPassed)
		assert.Equal(t, 1, strings.Count(output, c.want), output)
		assert.Contains(t, output, "1 of 2 rules are green.")
		assert.NotContains(t, output, "reflect")
	}
}

func TestAnAnswerToAGameThatHasEndedFails(t *testing.T) {
	output, _ := play(t, "gives up", greeting)

	assert.Contains(t, output, `the game has ended with the error "no bridge", but the player has more to answer`)
}

func TestAGameThatDoesNotEndIsRedAndEndsTheRun(t *testing.T) {
	for game, want := range map[string]string{
		"is stuck":     "the game is stuck",
		"keeps asking": "the game asks again for ever after the input has ended",
		"floods":       "the game writes without end",
	} {
		output, hasPassed := play(t, game, greeting, "ALL_RULES", "-test.v")
		assert.False(t, hasPassed)
		assert.Contains(t, output, want)
		assert.Contains(t, output, "the run ends here")
		assert.NotContains(t, output, "Bob")
	}
}

func TestALearnersPackageMayHaveAnyName(t *testing.T) {
	for _, name := range []string{"player", "game/course", "internal/mock", "game/features"} {
		stack := "dari/internal/harness/player.Place()\n\t/m/turn.go:9\n" +
			"dari/game/mock.(*MockInput).ReadLine(0x1)\n\t/m/ports.go:40\n" +
			"dari/" + name + ".Move(0x1)\n\t/m/move.go:12\n"
		assert.Equal(t, " at "+name+"/move.go:12", player.PlaceIn(stack).En)
	}
}

const koreanGreeting = `# language: ko
기능: 인사
  규칙: 인사한다
    시나리오: 하늘
      만약 the player answers "하늘"
      그러면 the game shows "안녕 하늘"
`

func TestKoreanFeaturesAreReportedInKorean(t *testing.T) {
	for game, want := range map[string][]string{
		"wrong":        {"R-01  인사한다\n", "화면이 다릅니다 (- 기대, + 실제):", "규칙 1개 중 0개 통과"},
		"says nothing": {"게임이 아무것도 출력하지 않았습니다.", "입력할 것이 남았는데 게임이 끝났습니다"},
	} {
		output, _ := play(t, game, koreanGreeting)
		for _, words := range want {
			assert.Contains(t, output, words)
		}
	}
	output, _ := play(t, "right", "# language: ko\n기눙: 인사")
	assert.Regexp(t, "이대로는 실행할 수 없습니다.\n +features/a.feature:2: Gherkin 문법에", output)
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
