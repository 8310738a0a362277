package probes_test

import (
	"flag"
	"maps"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/probes/bridge"
	"dari/internal/tool/checker/probes/named"
	"dari/internal/tool/checker/probes/numbered"
)

func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "sample" {
		os.Exit(playSample(os.Args[2], os.Args[3:]))
	}
	debug.SetGCPercent(800)             // little is kept of each game
	_ = flag.Set("test.parallel", "16") // many tests wait for the clock to tick
	m.Run()
}

var probed = map[string]probes.Kata{"bridge": bridge.Kata, "numbered": numbered.Kata, "ladder": named.Kata}

// Reading the features takes longer than a check of the sample does.
var katas = sync.OnceValue(func() map[string]check.Kata {
	return map[string]check.Kata{"bridge": kata("bridge"), "numbered": kata("numbered"), "ladder": kata("ladder")}
})

func kata(game string, limits ...string) check.Kata {
	kata, err := probed[game].Load(features.Files, limits...)
	if err != nil {
		panic(err)
	}
	return kata
}

func sampleCheck(game string, switches ...string) check.Check {
	sample := &sampleDriver{game: game, switches: switches}
	return check.Check{Lang: phrase.English, Kata: katas()[game], Driver: sample, Jobs: 1}
}

func run(t *testing.T, c check.Check) (report check.Report) {
	// In a bubble, the pauses granted to a program seeded by the clock take no time.
	synctest.Test(t, func(t *testing.T) {
		var err error
		report, err = c.Run(t.Context())
		require.NoError(t, err)
	})
	return report
}

func playsManyGames(t *testing.T) {
	if testing.Short() {
		t.Skip("plays many games")
	}
	t.Parallel()
}

func kataRules(report check.Report, status check.Status) (ids []string) {
	for _, v := range report.Rules {
		if v.Status == status && v.Kind == check.Required {
			ids = append(ids, v.ID)
		}
	}
	return ids
}

func verdictOn(report check.Report, id string) check.Verdict {
	return report.Rules[slices.IndexFunc(report.Rules, func(v check.Verdict) bool { return v.ID == id })]
}

// The sample's faults, under the one rule that each breaks.
var faults = map[string]map[string][]string{
	"bridge": {
		"B-01": {"no greeting", "loops at 다리의", "CP949", "ASCII", "only stderr", "begins at the retry", "crashes behind the prompt",
			"throws behind the prompt"},
		"B-02": {"length 2", "max-length=19", "max-length=9", "min-length=5", "room for nine steps", "drops the minus",
			"reads leading digits", "cuts fractions", "reads one word", "no upper limit", "complains of one too few", "two digits are enough",
			"takes digits and spaces", "wraps at 32 bits", "builds before it checks"},
		"B-03": {"same bridge", "one draw for all", "first step always U", "0 is above"},
		"B-04": {"small u", "ends after a move", "loops at 이동할", "the pattern [U|D]", "carries on at 이동할",
			"carries on at 이동할+carries on at 게임을", "takes a wrong first move behind the prompt"},
		"B-05": {"rows swapped", "no X"},
		"B-06": {"tight map", "last step only", "leaves out the fall", "leaves out the winning move"},
		"B-07": {"ends early", "never ends", "asks on a closed console"},
		"B-08": {"small r", "takes RQ", "no retry on the last step", "no retry on the last U", "no retry on the last D",
			"the pattern [R|Q]", "carries on at 게임을", "walks on after an X", "refuses Q, and ends", "shows the ending on a retry"},
		"B-09": {"rebuilt on retry", "map kept", "map kept+shows the map with its error", "goes on where it fell", "crashes after a retry"},
		"B-10": {"no final map", "always succeeds", "ends with its longest map",
			"succeeds on any last U", "succeeds on any last D", "fails on any last U", "fails on any last D"},
		"B-11": {"counts from 0", "crashes at the count", "loses count after a wrong choice", "counts on after a last fall"},
		"B-12": {"no [ERROR]", "throws", "loops on a mistake", "complains without end",
			"answers a wrong move with the map", "crashes on Q after a wrong choice",
			"Java's message for a huge number", "Java's message for a fraction", "Java's message for nothing at 다리의",
			"Java's message for nothing at 이동할", "Java's message for nothing at 게임을",
			"only one more try at 다리의", "only one more try at 이동할", "only one more try at 게임을"},
	},
	"numbered": {
		"N-01": {"one player", "stumbles over one player", "max-players=3"},
		"N-02": {"height 0", "height 0+rules off an empty ladder", "max-height=4", "max-height=4+no [ERROR]", "drops the second try at 사다리", "complains of one too few"},
		"N-04": {"a row too many", "draws no ladder", "draws no ladder+a start in its own words", "crashes on more poles than rows"},
		"N-05": {"always one rung"},
		"N-06": {"touching rungs", "never the last gap", "never the last row"},
		"N-07": {"wedges"},
		"N-09": {"ignores the last row"},
		"N-10": {"no rider"},
	},
	"ladder": {
		"L-01": {"no heading", "height before results", "loops at 참여할", "loops at 최대"},
		"L-02": {"at most three poles"},
		"L-03": {"long names", "empty names", "drops empty names", "drops empty names+throws",
			"long names+pads with a negative count", "drops empty names+checks results late",
			"no five-letter names", "no Hangul", "counts bytes", "trusts the first name", "drops the second try at 참여할",
			"keeps the names before a long one"},
		"L-04": {"no spaces", "no spaces in results", "no symbols in results", "deletes spaces", "a result is a format", "looks up one word",
			"a space ends the names"},
		"L-05": {"one player", "max-players=101", "max-players=7"},
		"L-06": {"twins", "compares with the first name"},
		"L-07": {"a player named all", "All is all"},
		"L-08": {"result-length=6", "no blank results", "crashes on a blank result", "counts a result's bytes"},
		"L-09": {"spare results", "too few results"},
		"L-10": {"alike results", "compares the outer results"},
		"L-11": {"height 0", "height 0+draws, then throws", "drops the minus",
			"max-height=9999", "max-height=9", "max-height=1", "max-height=1+checks names late", "throws over 50 rows", "a row too many",
			"reads leading digits", "reads one word", "as high as wide", "drops the second try at 최대"},
		"L-12": {"touching rungs", "loose rungs", "same ladder", "one row for all", "never the last gap", "never the last row"},
		"L-13": {"left-aligned", "no results below", "columns as wide as the names"},
		"L-14": {"ignores the last row", "crashes now and then", "ignores the last row+crashes now and then"},
		"L-15": {"answers strangers", "one result ignores the ladder", "no lookup", "no heading over bob",
			"loops at 결과를", "crashes after drawing", "finds a part of a name",
			"checks only the first lookup", "crashes on a stranger", "rides on when asked again", "crashes on more poles than rows",
			"ends on a stranger with only the heading", "every result bears the first name"},
		"L-16": {"goes on after all", "all ignores the ladder", "all lists only the rest", "no heading over all"},
		"L-17": {"counts repeats", "ends after one name", "never ends", "counts strangers", "asks whether to go on"},
	},
}

func TestEachFaultBreaksItsOwnRuleAndNoOther(t *testing.T) {
	playsManyGames(t)
	for game, rules := range faults {
		for id, switches := range rules {
			for _, fault := range switches {
				t.Run(id+" "+fault, func(t *testing.T) {
					t.Parallel()
					report := run(t, sampleCheck(game, strings.Split(fault, "+")...))
					assert.Equal(t, []string{id}, kataRules(report, check.Fail), report.Text())
				})
			}
		}
	}
}

func TestAnUnfinishedSolutionBreaksOnlyTheRuleThatHasTheMissingQuestionAsked(t *testing.T) {
	playsManyGames(t)
	for game, questions := range map[string]map[string]string{
		"bridge":   {"다리의": "B-01", "이동할": "B-04", "게임을": "B-08"},
		"numbered": {"사다리": "N-01", "몇": "N-09"},
		"ladder":   {"실행": "L-01", "최대": "L-01", "결과를": "L-15"},
	} {
		for question, id := range questions {
			for _, how := range []string{"ends at ", "crashes at ", "hangs at ", "loops at ", "counts on at "} {
				report := run(t, sampleCheck(game, how+question))
				assert.Equal(t, []string{id}, kataRules(report, check.Fail), how+question)
			}
		}
	}
}

func TestNoHabitBreaksARuleAndEveryJudgedRuleHasAFault(t *testing.T) {
	playsManyGames(t)
	for game, rules := range faults {
		habits := []string{
			"", "loose spacing+logs+stack traces", "own retry line", "errors on stderr",
			"arrow before input", "word before input", "library",
		}
		if game != "bridge" {
			habits = append(habits, "throws+own prompts", "no [ERROR]+own prompts", "checks both numbers at once",
				"no [ERROR]+own retry line+speaks of players", "checks results late", "checks names late", "throws+a NullPointerException",
				"checks results late+goes back to the results", "checks results late+speaks of the ladder's results")
		}
		if game == "numbered" { // its list sets no upper limit
			habits = append(habits, "max-players=10", "max-height=9", "max-height=9+no [ERROR]")
		}
		for _, habit := range habits {
			t.Run(game+" "+habit, func(t *testing.T) {
				t.Parallel()
				report := run(t, sampleCheck(game, strings.Split(habit, "+")...))
				assert.Equal(t, slices.Sorted(maps.Keys(rules)), kataRules(report, check.Pass), report.Text())
			})
		}
	}
}

func TestTwoFaultsAreBothReportedAndNextKeepsTheFirst(t *testing.T) {
	report := run(t, sampleCheck("bridge", "counts from 0", "length 2"))
	assert.Equal(t, []string{"B-02", "B-11"}, kataRules(report, check.Fail))
	assert.Equal(t, []check.Verdict{verdictOn(report, "B-02")}, report.Next().Rules)
	assert.Equal(t, `Scenario: The length 2 is refused
Step:     the length is refused

What was typed (>) and what came back:
  다리 건너기 게임을 시작합니다.

  다리의 길이를 입력해주세요.
  > 2
  이동할 칸을 선택해주세요. (위: U, 아래: D)

Expected:
  the answer to be refused

Actual:
  이동할 칸을 선택해주세요. (위: U, 아래: D)

Hint, the case that failed:
  Given the game has started
  When the player answers "2"
  Then the length is refused`, report.Explain(report.Next().Rules[0].Evidence))
}

func TestARuleThatAFaultKeptFromBeingTriedIsSkipped(t *testing.T) {
	verdict := verdictOn(run(t, sampleCheck("ladder", "touching rungs")), "L-14")
	assert.Equal(t, check.Skip, verdict.Status)
	assert.Equal(t, "needs L-12", verdict.Reason)
	assert.Equal(t, "needs N-06", verdictOn(run(t, sampleCheck("numbered", "touching rungs")), "N-05").Reason)
}

func TestResultsAreJudgedEvenIfOneWayOfAskingIsBroken(t *testing.T) {
	report := run(t, sampleCheck("ladder", "ends after one name", "ignores the last row"))
	assert.Equal(t, []string{"L-14", "L-17"}, kataRules(report, check.Fail))
}

func TestAFaultThatWasWorkedAroundMakesNoRuleFailForAnother(t *testing.T) {
	report := run(t, sampleCheck("ladder", "height before results", "no Hangul"))
	assert.Equal(t, []string{"L-01", "L-03"}, kataRules(report, check.Fail))
}

func TestAnEarlyEndHidesNoFaultInTheListOfResults(t *testing.T) {
	report := run(t, sampleCheck("ladder", "ends after one name", "all crashes on more poles than rows"))
	assert.Equal(t, []string{"L-16", "L-17"}, kataRules(report, check.Fail))
}

func TestASkippedRuleFailsNothing(t *testing.T) {
	c := sampleCheck("ladder", "no five-letter names")
	c.Skip = []string{"L-03"}
	report := run(t, c)
	assert.Zero(t, report.Count(check.Fail))
	assert.Equal(t, []string{"L-03", "L-13"}, kataRules(report, check.Skip))
}

func TestNextPraisesNoProgramOfWhichNothingCouldBeTried(t *testing.T) {
	c := sampleCheck("ladder", "loops at 참여할")
	c.Skip = []string{"L-01"}
	report := run(t, c)
	assert.EqualError(t, report.Untried(), "no rule could be tried: left out by --skip; needs L-01")
	assert.Contains(t, report.NextText(), "No rule could be tried.")
}

func TestAHouseRuleIsAdviceUnlessStrict(t *testing.T) {
	c := sampleCheck("bridge")
	assert.Equal(t, check.Advice, verdictOn(run(t, c), "C-02").Status)
	c.Strict = true
	assert.Equal(t, check.Fail, verdictOn(run(t, c), "C-02").Status)
}
