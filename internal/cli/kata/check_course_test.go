//go:build unix

package kata_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dari/internal/testkit/katatest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const adding = "../../../examples/adding"

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

var folder = katatest.Folder

// notPassed joins the ids of the rules that fail or are skipped in a report.
func notPassed(report string) (ids string) {
	for _, found := range regexp.MustCompile(`(?m)^(?:FAIL|skip) +(\S+)`).FindAllStringSubmatch(report, -1) {
		ids += found[1]
	}
	return ids
}

func TestTheExampleKataPassesItsSolutionAndFailsEachFault(t *testing.T) {
	startsPrograms(t)
	solution := read(t, adding+"/adding.sh")
	for _, c := range []struct{ broken, right, wrong string }{
		{"", "", ""},
		{"A-01", "while echo", "echo Hello; while echo"},
		{"A-02", "sum += $1", "sum = $1"},
		{"A-02", "    break", "    echo; break"},
		{"A-03", "[ERROR] Give", "Give"},
		{"A-03", "between them.", "between them. Sum: 0"},
		{"A-04", "exit 0", `test -n "$numbers"`},
	} {
		t.Run(c.broken, func(t *testing.T) {
			startsPrograms(t)
			require.Contains(t, solution, c.right)
			out, _, status := runKata(
				"check", "--features", adding, "--strict", "--", "sh", "-c",
				strings.Replace(solution, c.right, c.wrong, 1),
			)
			assert.Equal(t, c.broken, notPassed(out), out)
			assert.Equal(t, min(1, len(c.broken)), status)
		})
	}
}

func TestACoursesStepsSeeEachScreenAndNoOther(t *testing.T) {
	startsPrograms(t)
	const greeter = `echo Name?; read name; sleep 0.1; echo "Hi $name  "; echo noted >&2; read more; exit 3`
	for steps, want := range map[string]string{
		`Then it shows "Hi ann"`:                           "pass",
		`Then it shows "noted"`:                            "pass",
		`Then it shows text matching "^Hi \w+$"`:           "pass",
		`Then it does not show "Name?"`:                    "pass",
		`Then it does not show "Hi"`:                       "FAIL",
		`Then it shows "Name?"`:                            "FAIL",
		`Then it ends`:                                     "FAIL",
		"And the input ends\nThen it ends with status 3":   "pass",
		"And the input ends\nThen it ends with status 0":   "FAIL",
		"And the user types \"\"\nThen it waits for input": "FAIL",
		"Then it shows exactly:\n\"\"\"\nHi ann\n\"\"\"":   "pass",
		"Then it shows exactly:\n\"\"\"\n\nHi ann\n\"\"\"": "FAIL",
	} {
		t.Run(steps, func(t *testing.T) {
			startsPrograms(t)
			dir := folder(
				t,
				map[string]string{
					"a.feature": "Feature: Greeting\nScenario: Ann\nWhen the user types \"ann\"\n" + steps,
				},
			)
			out, _, _ := runKata("check", "--features", dir, "--", "sh", "-c", greeter)
			assert.True(t, strings.HasPrefix(out, want+"   R-01  Greeting\n"), out)
		})
	}
}

func TestAMistakeInACoursesFeaturesIsPlacedBeforeAnythingRuns(t *testing.T) {
	const rule = "Feature: F\n@A-01\nRule: R\nScenario: S\n"
	const outline = "Feature: F\nScenario Outline: S\nThen it shows \"<sum>\"\n"
	for feature, want := range map[string]string{
		rule + "Then it end": "a.feature:5: unknown step: it end (the nearest known step is: it ends)",
		rule + "Given the program starts\nAnd chance draws 4\nThen it ends": "a.feature:6: chance draws 4: the",

		rule + "Then it shows exactly:\n  \"\"\"\n\t\ta\n  \"\"\"": "a.feature:7: this line is indented with tabs",
		outline:                                 "a.feature:2: the outline has no Examples",
		outline + "Examples:\n| total |\n| 1 |": "a.feature:3: <sum> is not a column",

		outline + "Examples:\n| sum |\n| a\\nb |": `a.feature:3: it shows "a\nb": \n in a cell puts a line break`,
		"@games-1001\n" + rule + "Then it ends":   "a.feature:5: @games-1001: a scenario can be played from 1 to",

		"@games-0\n" + rule + "Then it ends":                           "a.feature:5: @games-0: ",
		"Feature: F\nRule: R\nThen it ends\nScenario: S\nThen it ends": "a.feature:3: a mistyped keyword",
		"# language: ko\n기능: F\n규칙: R\n시나리요: S\n그러면 프로그램이 끝난다\n" +
			"시나리오: T\n그러면 프로그램이 끝난다": "a.feature:4: a mistyped keyword",

		rule + "Then the program starts": "a.feature:5: the scenario expects nothing",
		rule + "Then chance draws 1":     "a.feature:5: the scenario expects nothing",
		rule + "Then it sings":           "a.feature:5: unknown step: it sings",
		rule + "Then it ends\nand so on": "a.feature:6: broken Gherkin",

		rule + `Then it shows text matching "(a"`: "a.feature:5: it shows text matching \"(a\": error parsing regexp",

		rule + "Then it shows exactly:":                 "a.feature:5: it shows exactly:: the step needs a doc string",
		rule + "Then it ends\n| a |":                    "a.feature:5: it ends: the step takes no doc string",
		rule + "Gven the program starts\nThen it ends":  "a.feature:5: this line is not a step",
		rule + "When the input ends":                    "a.feature:4: the scenario has no Then",
		rule + "Then it ends\nExamples:\n| a |":         "a.feature:6: the Examples table is empty",
		rule + "Then it ends\n@A-01\nRule: Again":       "a.feature:7: A-01 is already the id of",
		rule + "Then it ends\nRule: Empty":              `a.feature:6: "Empty" has no scenario`,
		"Feature: F\nRule: R\nScenaro: S\nThen it ends": "a.feature:3: a mistyped keyword",
		"Feature: \xb4\xf5\xc7\xcf\xb1\xe2":             "a.feature: the file is not UTF-8",
		"":                                              "a.feature:1: the file has no Feature",
	} {
		dir := folder(t, map[string]string{"week 1/a.feature": feature})
		out, complaint, status := runKata(
			"check", "--features", dir, "--build", "touch "+dir+"/ran", "--", "touch", dir+"/ran",
		)
		assert.Contains(t, complaint, filepath.Join(dir, "week 1")+"/"+want)
		assert.Empty(t, out)
		assert.Equal(t, 2, status)
		assert.NoFileExists(t, dir+"/ran")
	}
}
