//go:build slow && unix

package languages_test

import (
	"cmp"
	"embed"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/examples"
)

//go:embed testdata/*.py
var solutions embed.FS

func solutionOf(t testing.TB, kata string) string {
	source, err := solutions.ReadFile("testdata/" + kata + ".py")
	require.NoError(t, err)
	return string(source)
}

// edit replaces one text in a solution. It is a fault that breaks the rule, or with no rule another right way.
type edit struct{ rule, old, new string }

func idsOf(status, report string) (ids string) {
	for _, found := range regexp.MustCompile(`(?m)^`+status+` +(\S+)`).FindAllStringSubmatch(report, -1) {
		ids += found[1]
	}
	return ids
}

// python is the interpreter itself, since a shim in front of it takes longer than a game.
var python = sync.OnceValue(func() string {
	path, _ := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output() // kata says if there is none
	return cmp.Or(strings.TrimSpace(string(path)), "python3")
})

func checkSolution(t *testing.T, kata, source string) (report string) {
	main := program(t, "main.py", source)
	report, complaint, _ := runKata("check", kata, "--strict", "--jobs=2", "--stand-in=python", "--", python(), main)
	require.Empty(t, complaint)
	return report
}

func TestEachKataOfTheCataloguePassesASolutionAndFailsEachFaultUnderItsOwnRule(t *testing.T) {
	t.Parallel()
	for _, kata := range examples.Katas {
		t.Run(kata.Name, func(t *testing.T) {
			t.Parallel()
			solution := solutionOf(t, kata.Name)
			report := checkSolution(t, kata.Name, solution)
			require.Empty(t, notPassed(report), report)

			var rules, broken []string
			for _, found := range regexp.MustCompile(`(?m)^pass +(\S+)`).FindAllStringSubmatch(report, -1) {
				rules = append(rules, found[1])
			}
			for _, e := range edits[kata.Name] {
				broken = append(broken, e.rule)
				t.Run(e.rule, func(t *testing.T) {
					t.Parallel()
					require.Equal(t, 1, strings.Count(solution, e.old), e.old)
					report := checkSolution(t, kata.Name, strings.Replace(solution, e.old, e.new, 1))
					assert.Equal(t, e.rule, idsOf("FAIL", report), report)
					assert.Equal(t, e.rule == "", notPassed(report) == "", report)
				})
			}
			assert.Subset(t, broken, rules, "every rule needs a fault")
		})
	}
}

func TestEachKataOfTheCatalogueFailsAnEmptyGameAtItsFirstRuleAlone(t *testing.T) {
	t.Parallel()
	for _, kata := range examples.Katas {
		report := checkSolution(t, kata.Name, "")
		assert.Regexp(t, `^[A-Z]+-01$`, idsOf("FAIL", report), report)
		assert.Empty(t, idsOf("pass", report), report)
	}
}
