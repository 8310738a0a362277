package check_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/vocabulary"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/driver"
)

const ownChance = "the program never drew through the kata's library, so its chance cannot be scripted"

func rolls(draw string) string {
	return fmt.Sprintf(`Given chance draws %s;When the user types "roll";Then it says "rolled %[1]s"`, draw)
}

func TestAProgramWithItsOwnGeneratorIsSkippedWithTheCause(t *testing.T) {
	var alwaysFour program = func(*run, string) driver.Screen { return ends("got a, rolled 4") }
	c := checkOf(t, alwaysFour, rule("", rolls("4")), rule("", kept), rule("", rolls("5")))
	skipped := []string{"R-01 skip " + ownChance, "R-03 skip " + ownChance}

	report, _ := withAnyJobs(t, c)
	assert.Equal(t, []string{skipped[0], "R-02 pass", skipped[1]}, linesOf(report), "R-01 went right by luck")
	assert.EqualError(t, report.Untried(), "R-01, R-03 could not be tried: "+ownChance)
	var json, junit strings.Builder
	require.NoError(t, report.WriteJSON(&json))
	require.NoError(t, report.WriteJUnit(&junit))
	for _, text := range []string{report.Text(), report.NextText(), json.String(), junit.String()} {
		assert.Equal(t, 2, strings.Count(text, "so its chance cannot be scripted"), text)
	}

	c.Next = true
	report, _ = withAnyJobs(t, c)
	assert.Equal(t, skipped, linesOf(report.Next()))
	c.Next = false
	for i, id := range []string{"R-01", "R-03"} {
		c.Only = []string{id}
		assert.Equal(t, skipped[i:i+1], verdicts(t, c))
	}
}

func TestARuleThatCouldNotBeTriedExcusesNoOther(t *testing.T) {
	c := checkOf(t, repeats, rule("", rolls("4")), rule("@needs-R-01", broken))
	assert.Equal(t, []string{"R-01 skip " + ownChance, "R-02 fail"}, verdicts(t, c))
}

func TestAProgramThatMeetsAnErrorBeforeItsDrawIsNotSaidToHaveItsOwnGenerator(t *testing.T) {
	c := checkOf(t, repeats, rule("", `Given chance draws 4;And the user has typed "a";When the user types "bad";Then it says "rolled 4"`))
	assert.Equal(t, []string{"R-01 fail"}, verdicts(t, c))
}

func TestAProgramThatDrawsInOneGameIsHeldToItsDrawsInAll(t *testing.T) {
	var forgetsFives program = func(r *run, _ string) driver.Screen {
		if r.draws[0] == "4" {
			r.receipt = []string{vocabulary.Drew}
		}
		return ends("rolled 4")
	}
	c := checkOf(t, forgetsFives, rule("", rolls("5")), rule("", rolls("4")))
	assert.Equal(t, []string{"R-01 fail", "R-02 pass"}, verdicts(t, c))
	c.Only = []string{"R-01"}
	assert.Equal(t, []string{"R-01 fail"}, verdicts(t, c))
}

func TestRunningOutOfDrawsIsOurLimitButAWrongRangeIsAFault(t *testing.T) {
	halts := func(cause string) check.Check {
		return checkOf(t, program(func(r *run, answer string) driver.Screen {
			if answer != "roll" {
				return repeats(r, answer)
			}
			r.receipt = []string{vocabulary.Drew}
			return driver.Screen{Err: "KATA_DRAWS: randint(1, 3) " + cause + "\n", Ended: true, Status: 70}
		}), rule("", rolls("4")), rule("", kept))
	}
	report, _ := withAnyJobs(t, halts("needs draw 2, but none is left"))
	assert.Equal(t, []string{"R-01 skip The program drew random number 2, where the scenario has only 1", "R-02 pass"}, linesOf(report))
	assert.ErrorContains(t, report.Untried(), "R-01 could not be tried")
	assert.Equal(t, []string{"R-01 fail", "R-02 pass"}, verdicts(t, halts("cannot return 4, which is out of its range")))
}
