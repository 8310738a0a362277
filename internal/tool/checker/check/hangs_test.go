package check_test

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/driver"
)

func endsAfter(answers ...string) (rules []string) {
	for _, answer := range answers {
		rules = append(rules, rule("@games-3", fmt.Sprintf("When the user types %q;Then it ends", answer)))
	}
	return rules
}

var hangsIfBad program = func(r *run, answer string) driver.Screen {
	if strings.HasPrefix(answer, "bad") {
		return r.hang()
	}
	return ends("Bye")
}

func TestAProgramThatHangsAfterItsFirstAnswerCostsFiveTimeoutsAtMost(t *testing.T) {
	report, took := withAnyJobs(t, checkOf(t, hangsIfBad, endsAfter(slices.Repeat([]string{"bad"}, 30)...)...))
	assert.Equal(t, 5*timeout, took, "two games played twice, and the wait for the games beside them")
	assert.Equal(t, []string{"R-01 fail", "R-02 skip not tried, after so many hangs"}, linesOf(report)[:2])
}

func TestAProgramThatHangsNowAndThenIsTriedUntilTheEighthHang(t *testing.T) {
	var answers []string
	for i := range 10 {
		answers = append(answers, "good", fmt.Sprint("bad", i))
	}
	report, _ := withAnyJobs(t, checkOf(t, hangsIfBad, endsAfter(answers...)...))
	assert.Equal(t, []int{8, 8, 4}, []int{report.Count(check.Pass), report.Count(check.Fail), report.Count(check.Skip)})
}

func TestAGameThatTimedOutIsPlayedOnceMoreAlone(t *testing.T) {
	var running, tries, beside atomic.Int32
	var stallsOnce program = func(r *run, answer string) driver.Screen {
		others := running.Add(1) - 1
		defer running.Add(-1)
		switch {
		case answer == "slow":
			time.Sleep(timeout * 3 / 2)
		case answer == "stall" && tries.Add(1) == 1:
			return r.hang()
		case answer == "stall":
			beside.Store(others)
		}
		return ends("Bye")
	}
	c := checkOf(t, stallsOnce, rule("", `When the user types "quick";Then it ends`),
		rule("", `When the user types "stall";Then it ends`), endsAfter("slow")[0])
	c.Jobs = 6
	report, _ := timed(t, c)
	assert.Equal(t, []string{"R-01 pass", "R-02 pass", "R-03 pass"}, linesOf(report))
	assert.EqualValues(t, 2, tries.Load())
	assert.Zero(t, beside.Load())
}

// habitual goes wrong on what it remembers of other games.
type habitual struct{ program }

func (habitual) Afresh() driver.Driver { return hangsIfBad }

func TestWhatOneGameHasLearnedFailsNoOther(t *testing.T) {
	misread := habitual{func(r *run, _ string) driver.Screen {
		r.isRemembered = true
		return asks("")
	}}
	assert.Equal(t, []string{"R-01 pass"}, verdicts(t, checkOf(t, misread, endsAfter("good")...)))
}
