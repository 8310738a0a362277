//go:build unix

package kata_test

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/harness/vocabulary"
	"dari/internal/testkit/katatest"
)

var checkFeature = katatest.System{}.CheckFeature

type verdictCase = katatest.Verdict

func checkVerdicts(t *testing.T, cases map[string]verdictCase) {
	startsPrograms(t)
	katatest.System{}.CheckVerdicts(t, "", cases)
}

func needsLinux(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs to see what a program waits for")
	}
}

func exactly(screen string) string { return "Then it shows exactly:\n\"\"\"\n" + screen + "\n\"\"\"\n" }

const types7 = "When the user types \"7\"\n"

func TestAScreenIsJudgedAsAUserSeesIt(t *testing.T) {
	checkVerdicts(t, map[string]verdictCase{
		"a pattern with the last space":    {`echo '하늘 : '`, `Then it shows text matching "^하늘 : -*$"`, 0, ""},
		"a pattern without the last space": {`echo '하늘 : '`, `Then it shows text matching "^하늘 :$"`, 0, ""},
		"an answer that repeats the input": {`read n; echo $n`, types7 + exactly("7"), 0, ""},
		"that answer is not overlooked":    {`read n; echo $n`, types7 + `Then it does not show "7"`, 1, ""},
		"each stream has its own lines": {
			`printf 'Name: '; echo '[ERROR] no' >&2`, `Then it shows text matching "^\[ERROR\]"`, 0, "",
		},
		"any failure": {`read n; exit 9`, types7 + "Then it ends in failure", 0, ""},
		"no failure": {
			`read n`, types7 + "Then it ends in failure", 1, "the program to end in failure",
		},
		"no end": {
			`read n; read n`, types7 + "Then it ends", 1, "(the program printed nothing new, and is waiting for input)",
		},
		"a doc string indented with tabs": {
			`echo ' a'`, "\tThen it shows exactly:\n\t\t\"\"\"\n\t\t a\n\t\t\"\"\"", 0, "",
		},
		"a star for every keyword": {
			`read n; echo "[$n]"`, "* the user types \"7\"\n* it shows \"[7]\"", 0, "",
		},
	})
}

func TestAScreenLastsUntilTheProgramReads(t *testing.T) {
	needsLinux(t)
	checkVerdicts(t, map[string]verdictCase{
		"what comes before the answer": {
			`echo 하나; sleep 0.3; echo 둘; read n`, "Then it shows \"하나\"\n" + types7 + `Then it does not show "둘"`, 0,
			"",
		},
		"a filter is not the reader": {
			`read n; (sleep 0.2; echo late) | cat`, types7 + `Then it does not show "late"`, 1, "",
		},
		"half a line is no line": {
			`printf 'Sum: 3'; sleep 0.3; echo 0`, `Then it shows text matching "^Sum: 3$"`, 1, "Sum: 30",
		},
		"a prompt is a whole line": {`printf 'Name:'; read n`, `Then it shows text matching "^Name:$"`, 0, ""},
		"CRLF alone is no echo":    {`read n; printf '%s\r\n' $n`, types7 + exactly("7"), 0, ""},
	})
}

func TestADifferenceThatCannotBeSeenIsNamed(t *testing.T) {
	checkVerdicts(t, map[string]verdictCase{
		"a no-break space": {
			"echo 'a\u00a0b'", exactly("a b"), 1,
			"character 2 should be U+0020 (space), but is U+00A0 (no-break space)",
		},
		"a tab":               {`printf '\ta\n'`, exactly("    a"), 1, "but is U+0009 (tab)"},
		"in a piece of text":  {"echo 'a\u00a0b'", `Then it shows "a b"`, 1, "but is U+00A0"},
		"under a pattern":     {"echo 'a\u200bb'", `Then it shows text matching "^ab$"`, 1, "The screen has U+200B"},
		"in the feature":      {"echo 'a b'", "Then it shows \"a\u3000b\"", 1, "should be U+3000"},
		"a space at the end":  {"echo 'a :'", `Then it shows "a : "`, 1, "should be U+0020 (space), but is U+000A"},
		"Hangul in its parts": {"echo '\u1112\u1161'", `Then it shows "하"`, 1, "decomposed Hangul"},
	})
}

func TestADrawThatCannotBeServedFailsTheScenario(t *testing.T) {
	const draws, halts = "Given chance draws 4, 3\n", `echo 'KATA_DRAWS: none is left' >&2; exit 70`
	checkVerdicts(t, map[string]verdictCase{
		"the draws arrive": {`echo "<$KATA_DRAWS>"`, draws + "And 난수로 9가 나온다\nThen it shows \"<4,3,9>\"", 0, ""},
		"though it should fail": {
			"read n; " + halts, draws + types7 + "Then it ends in failure", 1, "KATA_DRAWS: none is left",
		},
		"before any output": {halts, draws + "Then it ends", 1, "random calls that these draws can serve"},
		"after the last step": {
			"echo go; sleep 0.1; " + halts, draws + `Then it shows "go"`, 1, "KATA_DRAWS: none is left",
		},
		"though it goes on": {
			"echo 'KATA_DRAWS: bad' >&2; echo go; read n", draws + `Then it shows "go"`, 1, "KATA_DRAWS: bad",
		},
		"nothing took the draws": {"echo 5", draws + `Then it shows "4"`, 2, "its chance cannot be scripted"},
	})
}

func TestKoreanStepsWorkInAKoreanFile(t *testing.T) {
	startsPrograms(t)
	out, complaint, status := checkFeature(t, `# language: ko
기능: 자동차 경주
  규칙: 4 이상이 나오면 전진한다
    시나리오: 한 대만 전진
      먼저 난수가 4, 3 순서로 나온다
      그리고 프로그램을 시작한다
      만약 사용자가 "번개,거북"을 입력한다
      그리고 사용자가 "1"을 입력한다
      그러면 "최종 우승자 : 번개"가 나온다
      그리고 "[ERROR]"가 나오지 않는다
      그리고 프로그램이 끝난다`, "", "sh", "-c", `read names; read n; test $KATA_DRAWS = 4,3 && echo "최종 우승자 : ${names%,*}"`)
	assert.Zero(t, status, out+complaint)
}

func TestMistakesAreReportedInKorean(t *testing.T) {
	_, complaint, status := checkFeature(
		t, "# language: ko\n기능: F\n시나리오: S\n그러면 프로그램이 끝난댜\n시나리오: T\n만약 입력이 끝난다", "--lang ko", "true",
	)
	assert.Contains(t, complaint, "a.feature:4: 알 수 없는 스텝입니다: 프로그램이 끝난댜 (가장 비슷한 스텝: 프로그램이 끝난다)")
	assert.Contains(t, complaint, "a.feature:5: 시나리오에 그러면(Then) 스텝이 없습니다")
	assert.Equal(t, 2, status)
}

func TestTagsAndUnwrittenScenariosDecideWhatIsPlayed(t *testing.T) {
	startsPrograms(t)
	const feature = `Feature: F
  @K-07 @week-1
  Rule: Prose
    When the user gives up, the game ends.
    Scenario: S
      Then it ends
  @no-console
  Rule: Naming
    Scenario: Nouns for types
  Rule: Objects
    @domain
    Scenario: S
      Then the car moves
  Rule: Both
    @domain
    Scenario: S
      Then the car moves
    Scenario: T
      Then it ends
  Rule: Half written
    Scenario: S
      Then it ends
    Scenario: Later
  Rule: Half written and broken
    Scenario: S
      Then it ends in failure
    Scenario: Later`
	out, _, status := checkFeature(t, feature, "", "true")
	assert.True(t, strings.HasPrefix(out, `pass   K-07  Prose
skip   R-02  Naming (cannot be seen from outside)
skip   R-03  Objects (tagged @domain, so only go test can play it)
pass   R-04  Both (as far as a console shows)
skip   R-05  Half written (no example yet)
FAIL   R-06  Half written and broken
`), out)
	assert.Equal(t, 1, status)

	_, complaint, status := checkFeature(t, feature, "--strict", "true")
	assert.Equal(t, 2, strings.Count(complaint, "the scenario has no steps"), complaint)
	assert.Contains(t, complaint, "a.feature:23: ")
	assert.Equal(t, 2, status)
}

func TestAdviceAloneIsNoVerdictAndSaysWhy(t *testing.T) {
	startsPrograms(t)
	_, complaint, status := checkFeature(
		t, "Feature: F\n@house\nRule: R\nScenario: S\nThen it shows \"a\"", "", "echo", "b",
	)
	assert.Contains(t, complaint, "only house rules could be tried, and none of them passed")
	assert.Equal(t, 2, status)
}

func TestAScenarioIsPlayedAsOftenAsItsTagSays(t *testing.T) {
	startsPrograms(t)
	log := filepath.Join(t.TempDir(), "log")
	out, _, _ := checkFeature(
		t, "Feature: F\n@games-100\nRule: R\nScenario: S\nThen it ends", "", "sh", "-c", `echo >> "$0"`, log,
	)
	assert.Contains(t, out, "pass   R-01  R\n")
	assert.Len(t, read(t, log), 100)
}

func TestStepsListsEveryStepInBothLanguages(t *testing.T) {
	english, _, _ := runKata("steps")
	korean, _, _ := runKata("steps", "--lang", "ko")
	guide := read(t, "../../../docs/steps.md")
	assert.Contains(t, english, "it ends in failure\n프로그램이 오류로 끝난다\n    The program ends with any")
	for _, step := range vocabulary.Manual {
		assert.Contains(t, korean, step.Example.Ko+"\n"+step.Example.En+"\n    "+step.Meaning.Ko)
		assert.Contains(t, guide, "`"+step.Example.En+"`")
		assert.Contains(t, guide, "`"+step.Example.Ko+"`")
	}
}

func TestAStandInIsWrittenOutOnceAndOverwritesNothing(t *testing.T) {
	dir := folder(t, map[string]string{"draws.cjs": "mine"})
	out, _, status := runKata("stand-in", "python", dir)
	assert.Contains(t, out, "PYTHONPATH="+dir+"\n")
	assert.Contains(t, read(t, dir+"/sitecustomize.py"), "KATA_DRAWS")
	assert.Zero(t, status)

	_, complaint, status := runKata("stand-in", "node", dir)
	assert.Contains(t, complaint, "draws.cjs is there already")
	assert.Equal(t, "mine", read(t, dir+"/draws.cjs"))
	assert.NoFileExists(t, dir+"/hooks.mjs")
	assert.Equal(t, 2, status)
}
