//go:build unix

package kata_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/testkit/katatest"
)

func withDocString(step, text string) string { return step + "\n\"\"\"\n" + text + "\n\"\"\"\n" }

func TestWholeLinesAndDialogues(t *testing.T) {
	const adder = `printf 'Numbers? '; read a; echo "Sum:   $(($a))"; echo Again?; read b; echo Bye`
	dialogue := func(text string) string { return withDocString("Then the dialogue goes:", text) }
	checkVerdicts(t, map[string]verdictCase{
		"a part is no line":     {`echo 164`, `Then it shows the line "4"`, 1, "4\n\n  Actual:\n    164"},
		"half a line is none":   {`printf 4; sleep 0.2; echo 0`, `Then it shows the line "4"`, 1, "Actual:\n    40"},
		"a whole game":          {adder, dialogue("Numbers?\n> 1+2\nSum: 3\n> no\nBye"), 0, ""},
		"a wrong line":          {adder, dialogue("> 1+2\nSum: 4\nAgain?"), 1, "Sum: 4\n\n  Actual:\n    Sum: 3\n"},
		"a line of old screens": {adder, dialogue("> 1+2\n> no\nSum: 3"), 1, "Sum: 3\n\n  Actual:\n    Bye\n"},
		"lines out of order":    {adder, dialogue("> 1+2\nAgain?\nSum: 3"), 1, "out of order"},
	})
}

func TestTheSceneReachesTheProgramsEnvironment(t *testing.T) {
	checkVerdicts(t, map[string]verdictCase{
		"the date": {`echo $KATA_NOW`, "Given today is 2024-12-13\nThen it shows \"2024-12-13T00:00:00\"", 0, ""},
		"a draw too many": {
			`echo 'KATA_DRAWS: roll needs draw 4, but none is left' >&2; exit 70`,
			"Given chance draws 1, 2, 3\nThen it ends", 2,
			"skip   R-01  F (The program drew random number 4, where the scenario has only 3)",
		},
		"a list of texts": {`echo a`, `Then it does not show "a", "b"`, 0, "a.feature:3: warning: "},
	})
}

func TestASceneThatStopsAProgramAtItsStartCostsOnlyItsOwnRule(t *testing.T) {
	startsPrograms(t)
	const rules = "Feature: F\nRule: A\nScenario: S\nThen it shows \"Name?\"\n" +
		"Rule: B\nScenario: S\nGiven today is 2024-12-13\nThen it shows \"Name?\""
	out, _, status := checkFeature(t, rules, "", "sh", "-c", `[ -z "$KATA_NOW" ] || exit 3; echo Name?`)
	assert.Equal(t, 1, status, out)
	assert.Contains(t, out, "pass   R-01  A\nFAIL   R-02  B\n")
}

func TestAFailureNamesTheScriptedDraws(t *testing.T) {
	startsPrograms(t)
	const steps = "Feature: F\nScenario: S\nGiven chance draws 4\nThen it shows \"Name?\""
	out, _, status := checkFeature(t, steps, "", "sh", "-c", "echo Who?; read name")
	assert.Equal(t, 1, status)
	assert.Contains(t, out, "Note:\n    The scripted draws: 4\n\n")
}

// learnersFolder makes a folder, with a main.sh and an outside.txt beside it, and moves into it.
func learnersFolder(t *testing.T, script string) (parent string) {
	parent = folder(t, map[string]string{"main.sh": script, "outside/b.txt": "outside\n", "ann/data/a.txt": "own\n"})
	t.Chdir(filepath.Join(parent, "ann"))
	return parent
}

func TestGamesThatKeepAScratchFileDoNotDisturbEachOther(t *testing.T) {
	learnersFolder(t, `echo n?; read n; test -e in.txt || echo $n > in.txt; sleep 0.05; cat in.txt`)
	feature := "Feature: F\nScenario Outline: S\nWhen the user types \"<n>\"\nThen it shows the line \"<n>\"\n" +
		"Examples:\n|n|\n|1|\n|2|\n|3|\n|4|\n|5|\n|6|\n|7|\n|8|"
	for name, system := range katatest.Systems {
		out, complaint, status := system.CheckFeature(t, feature, "", "sh", "../main.sh")
		assert.Zero(t, status, name+out+complaint)
		assert.NoFileExists(t, "in.txt")
	}
}

func TestAScratchFileIsAGamesOwnWhereverAProgramMayKeepIt(t *testing.T) {
	parent := learnersFolder(t, `read n; for f in "$TMPDIR/in" ../in data/in; do echo $n >> "$f"; cat "$f"; done
		echo "${PWD##*/}"`)
	feature := "Feature: F\n@games-3\nScenario: S\n" + types7 + exactly("7\n7\n7\nann")

	out, complaint, status := checkFeature(t, feature, "", "sh", "../main.sh")

	assert.Zero(t, status, out+complaint)
	assert.NoFileExists(t, "data/in")
	assert.NoFileExists(t, parent+"/in")
}

func TestATabIsNoCauseWhereAPatternMayTakeIt(t *testing.T) {
	startsPrograms(t)
	out, _, _ := checkFeature(t, "Feature: F\nScenario: S\nThen it shows text matching \"a\\s2\"", "", "printf", `a\t1`)
	assert.Contains(t, out, "FAIL")
	assert.NotContains(t, out, "U+0009")
}

func TestAScenariosFileReachesItsOwnGameAndNothingElse(t *testing.T) {
	parent := learnersFolder(t, `cat data/a.txt linked/b.txt single.txt`)
	require.NoError(t, os.Symlink("../outside", "linked"))
	require.NoError(t, os.Symlink(filepath.Join(parent, "outside/b.txt"), "single.txt"))
	feature := "Feature: F\nScenario: Given\n" + withDocString(`Given the file "data/a.txt" holds:`, "one") +
		withDocString(`And the file "linked/b.txt" holds:`, "two") +
		withDocString(`And the file "single.txt" holds:`, "three") + exactly("one\ntwo\nthree") +
		"Scenario: The next\n" + exactly("own\noutside\noutside")

	out, complaint, status := checkFeature(t, feature, "--jobs 1", "sh", "-c", "sh ../main.sh")

	assert.Zero(t, status, out+complaint)
	assert.Equal(t, "own\n", read(t, "data/a.txt"))
	assert.Equal(t, "outside\n", read(t, "../outside/b.txt"))
}

func TestAReportNamesTheLearnersFolderAndNotItsCopy(t *testing.T) {
	parent, err := filepath.EvalSymlinks(learnersFolder(t, "pwd -P"))
	require.NoError(t, err)
	out, _, _ := checkFeature(t, "Feature: F\nScenario: S\nThen it shows \"no\"", "", "sh", "../main.sh")
	assert.Contains(t, out, parent+"/ann\n")
}

func TestWhereReadingCannotBeSeenSilenceCountsAsWaiting(t *testing.T) {
	startsPrograms(t)
	const strikes = `echo n?; read n; echo 3스트라이크; sleep 0.1; echo 게임 종료; read n; echo n?; read n`
	katatest.System{IsBlind: true}.CheckVerdicts(t, "--timeout=10s", map[string]verdictCase{
		"wrong wording is no hang": {
			`echo n?; read n; echo 볼; read n`, types7 + `Then it shows "낫싱"`, 1, "Actual:\n    볼",
		},
		"the old screen is over first": {strikes,
			types7 + "Then it shows \"3스트라이크\"\n" + types7 + `Then it does not show "게임 종료"`, 0, ""},
		"a slow start":                     {`sleep 3.5; echo n?; read n; echo ok`, types7 + exactly("ok"), 0, ""},
		"no prompt":                        {`read n; echo ok`, types7 + exactly("ok"), 0, ""},
		"a hang after the input has ended": {`echo n?; sleep 600`, "When the input ends\nThen it ends", 1, "a hang"},
	})
}

func TestEveryExampleOfACourseIsPlayedAndKept(t *testing.T) {
	startsPrograms(t)
	const feature = "Feature: F\n@house\nRule: R\nScenario Outline: A guess\nWhen the user types \"<guess>\"\n" +
		"Then it ends in failure\nExamples:\n|guess|\n|405|\n|45|\n|454|"
	out, _, _ := checkFeature(t, feature, "--format json", "sh", "-c", `read n; test $n != 45`)
	var report struct {
		Rules []struct {
			Examples []struct{ Name, Status string }
		}
	}
	require.NoError(t, json.NewDecoder(strings.NewReader(out)).Decode(&report))
	assert.Equal(t, []struct{ Name, Status string }{
		{"A guess (405)", "advice"}, {"A guess (45)", "pass"}, {"A guess (454)", "advice"},
	}, report.Rules[0].Examples)

	out, _, _ = checkFeature(t, feature, "--strict", "sh", "-c", `read n; test $n != 45`)
	assert.Contains(
		t, out, "2 of its 3 examples fail:\n    A guess (405)\n      it ends in failure\n    A guess (454)\n",
	)

	out, _, _ = checkFeature(t, feature, "--strict", "sh", "-c", `read n; test $n = 405 || yes`)
	assert.Contains(t, out, "2 of its 3 examples fail, with 1 not judged:\n")
}

func TestListShowsTheKatasInTheCoursesOrder(t *testing.T) {
	out, _, status := runKata("list", "--lang", "ko")
	assert.Regexp(t, `(?s)^calculator  1주 차 +문자열 덧셈 계산기: .*\nbridge +4주 차 .*\nladder +본 과정[^\n]*\n$`, out)
	assert.Zero(t, status)
}
