package probes_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/tool/checker/check"
)

func starts(c check.Check) int { return int(c.Driver.(*sampleDriver).games) }

func TestOneDifferenceHidesNoOtherRule(t *testing.T) {
	playsManyGames(t)
	for _, c := range []struct{ game, difference, broken string }{
		{"ladder", "height before results", "L-01"},
		{"ladder", "max-players=7", "L-05"},
		{"ladder", "max-height=9", "L-11"},
		{"ladder", "ends after one name", "L-17"},
		{"bridge", "max-length=9", "B-02"},
	} {
		report := run(t, sampleCheck(c.game, c.difference))
		assert.Equal(t, []string{c.broken}, kataRules(report, check.Fail), c.difference)
		assert.Empty(t, kataRules(report, check.Skip), c.difference)
	}
}

func TestOneDifferenceHidesNoOtherFault(t *testing.T) {
	playsManyGames(t)
	for switches, broken := range map[string][]string{
		"height before results+no five-letter names":                   {"L-01", "L-03"},
		"height before results+alike results":                          {"L-01", "L-10"},
		"no heading+no blank results":                                  {"L-01", "L-08"},
		"left-aligned+deletes spaces":                                  {"L-04", "L-13"},
		"left-aligned+no spaces":                                       {"L-04", "L-13"},
		"one player+alike results+crashes after drawing":               {"L-05", "L-10", "L-15"},
		"max-players=7+touching rungs":                                 {"L-05", "L-12"},
		"max-players=7+ignores the last row":                           {"L-05", "L-14"},
		"ends after one name+all ignores the ladder":                   {"L-14", "L-17"},
		"ends after one name+answers strangers":                        {"L-15", "L-17"},
		"ends after one name+no heading over all+ignores the last row": {"L-14", "L-16", "L-17"},
	} {
		report := run(t, sampleCheck("ladder", strings.Split(switches, "+")...))
		assert.Equal(t, broken, kataRules(report, check.Fail), switches)
	}
}

func TestARuleNeedsWhatEndedItsGameAndNotWhatWasGotRound(t *testing.T) {
	report := run(t, sampleCheck("ladder", "no heading", "max-players=3"))
	assert.Equal(t, "needs L-05", verdictOn(report, "L-22").Reason)
}

func TestSkippingTheOrderOfQuestionsHidesNothing(t *testing.T) {
	c := sampleCheck("ladder", "height before results", "no five-letter names")
	c.Skip = []string{"L-01"}
	assert.Equal(t, []string{"L-03"}, kataRules(run(t, c), check.Fail))
}

func TestAHouseRuleIsTriedAtEveryQuestion(t *testing.T) {
	for rule, fault := range map[string]string{"C-01": "blank line at ", "C-07": "takes broken text at "} {
		questions := map[string][]string{"C-01": {"참여할", "실행", "최대", "결과를"}, "C-07": {"참여할", "실행"}}[rule]
		c := sampleCheck("ladder")
		c.Only = []string{rule}
		assert.Equal(t, check.Pass, verdictOn(run(t, c), rule).Status)
		for _, question := range questions {
			c.Driver = sampleCheck("ladder", fault+question).Driver
			assert.Equal(t, check.Fail, verdictOn(run(t, c), rule).Status, fault+question)
		}
	}
}

func TestRulesAreTriedAtACoursesOwnLimits(t *testing.T) {
	playsManyGames(t)
	ladderLimits := []string{"L-03", "L-05", "L-08", "L-11"}
	for _, c := range []struct {
		game          string
		limits, moved []string
	}{
		{"bridge", []string{"min-length=6", "max-length=9"}, []string{"B-02"}},
		{"bridge", []string{"min-length=1", "max-length=30"}, []string{"B-02"}},
		{"numbered", []string{"max-players=4", "max-height=5"}, nil},
		{"ladder", []string{"max-players=4", "max-height=5", "name-length=3", "result-length=3"}, ladderLimits},
		{"ladder", []string{"max-players=120", "max-height=30", "name-length=8", "result-length=7"}, ladderLimits},
	} {
		fitting, usual := sampleCheck(c.game, c.limits...), sampleCheck(c.game)
		fitting.Kata = kata(c.game, c.limits...)
		usual.Kata = fitting.Kata
		report := run(t, fitting)
		assert.Empty(t, kataRules(report, check.Fail), report.Text())
		assert.Subset(t, []string{"N-03", "N-08"}, kataRules(report, check.Skip), c.limits)
		assert.Equal(t, c.moved, kataRules(run(t, usual), check.Fail), c.limits)
	}
}

func TestALimitLeavesTheRestOfItsRuleInForce(t *testing.T) {
	c := sampleCheck("ladder", "max-height=30", "a row too many")
	c.Kata = kata("ladder", "max-height=30")
	report := run(t, c)
	assert.Equal(t, []string{"L-11"}, kataRules(report, check.Fail))
	assert.Contains(t, report.Text(), "that many rows (tried with max-height=30)\n")
}

func TestNextStopsAtTheFirstBrokenRule(t *testing.T) {
	c := sampleCheck("bridge", "length 2", "counts from 0")
	c.Next = true
	report := run(t, c)
	assert.Equal(t, []string{"B-02"}, kataRules(report, check.Fail))
	assert.Equal(t, "not tried, after the first broken rule", verdictOn(report, "B-11").Reason)
	assert.LessOrEqual(t, starts(c), 10)
}

func TestAHouseRuleThatIsBrokenIsPlayedNoFurther(t *testing.T) {
	c := sampleCheck("ladder")
	c.Only = []string{"C-02"}
	assert.Equal(t, check.Fail, verdictOn(run(t, c), "C-02").Status)
	assert.Equal(t, 1, starts(c))
}

func TestOnlyTriesOneRuleAndWhatItNeeds(t *testing.T) {
	statuses := func(c check.Check, only string) (all []string) {
		c.Only = []string{only}
		for _, v := range run(t, c).Rules {
			all = append(all, v.ID+" "+string(v.Status))
		}
		return all
	}
	c := sampleCheck("ladder", "touching rungs", "twins", "max-players=7")
	assert.Equal(t, []string{"L-06 fail"}, statuses(c, "L-06"))
	assert.Equal(t, 3, starts(c))
	assert.Equal(t, []string{"L-12 fail", "L-14 skip"}, statuses(c, "L-14"))
	assert.Equal(t, []string{"L-15 pass"}, statuses(c, "L-15"))
	assert.Equal(t, []string{"B-01 fail", "C-02 skip"}, statuses(sampleCheck("bridge", "CP949"), "C-02"))
}

func TestEveryGameIsCountedTowardsTheProgress(t *testing.T) {
	c := sampleCheck("numbered")
	var left []int
	c.Progress = func(done, total int, _ string) { left = append(left, total-done) }
	run(t, c)
	slices.Reverse(left)
	for want, got := range left {
		assert.Equal(t, want, got)
	}
	assert.NotEmpty(t, left)
}
