package check_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/vocabulary"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/driver"
)

// repeats says each answer back, and refuses those that begin with "bad".
var repeats program = func(_ *run, answer string) driver.Screen {
	if strings.HasPrefix(answer, "bad") {
		return asks("[ERROR] not " + answer + "\nFirst?")
	}
	return asks("got " + answer + "\nNext?")
}

const (
	kept      = `When the user types "a";Then it says "got a"`
	broken    = `When the user types "a";Then it says "got b"`
	refused   = `When the user types "bad";Then it accepts the answer`
	stumbling = `Given the user has typed "bad";When the user types "a";Then it says "got b"`
)

func TestWhoseFaultItIs(t *testing.T) {
	for name, c := range map[string]struct{ rules, want []string }{
		"a game that went wrong before its subject needs the broken rule": {
			[]string{rule("", stumbling), rule("", refused)}, []string{"R-01 skip needs R-02", "R-02 fail"},
		},
		"of several broken rules, that is the one which broke at the same answer": {
			[]string{rule("", broken), rule("", refused), rule("", stumbling)},
			[]string{"R-01 fail", "R-02 fail", "R-03 skip needs R-02"},
		},
		"or else the one that expected the same": {
			[]string{rule("", refused), rule("", broken), rule("", `Given the user has typed "c";And it says "got b";Then it ends`)},
			[]string{"R-01 fail", "R-02 fail", "R-03 skip needs R-02"},
		},
		"if no rule is broken, the first such game fails": {
			[]string{rule("", kept), rule("", stumbling), rule("", stumbling)},
			[]string{"R-01 pass", "R-02 fail", "R-03 skip needs R-02"},
		},
		"two faults are two failures": {
			[]string{rule("", broken), rule("", refused)}, []string{"R-01 fail", "R-02 fail"},
		},
		"the same error twice is one fault": {
			[]string{rule("", refused), rule("", refused)}, []string{"R-01 fail", "R-02 skip needs R-01"},
		},
		"also if the first was excused": {
			[]string{rule("", broken), rule("@needs-R-01", refused), rule("", refused)},
			[]string{"R-01 fail", "R-02 skip needs R-01", "R-03 skip needs R-01"},
		},
		"a rule that needs a broken one names the root": {
			[]string{rule("", broken), rule("@needs-R-01", broken), rule("@needs-R-02", broken)},
			[]string{"R-01 fail", "R-02 skip needs R-01", "R-03 skip needs R-01"},
		},
		"also if the root comes last": {
			[]string{rule("@needs-R-02", broken), rule("@needs-R-03", broken), rule("", broken)},
			[]string{"R-01 skip needs R-03", "R-02 skip needs R-03", "R-03 fail"},
		},
		"a need that is kept excuses nothing": {
			[]string{rule("", kept), rule("@needs-R-01", broken)}, []string{"R-01 pass", "R-02 fail"},
		},
		"nor does a need that went wrong only before its subject": {
			[]string{rule("@needs-R-03", refused), rule("", stumbling), rule("", stumbling)},
			[]string{"R-01 fail", "R-02 skip needs R-01", "R-03 skip needs R-01"},
		},
		"a rule that needs a broken one is skipped, even if its own games go right": {
			[]string{rule("", broken), rule("@needs-R-01", kept), rule("", kept)},
			[]string{"R-01 fail", "R-02 skip needs R-01", "R-03 pass"},
		},
		"and so are the rules that need it in turn": {
			[]string{rule("@needs-R-03", kept), rule("@needs-R-03", broken), rule("@needs-R-04", kept), rule("", broken)},
			[]string{"R-01 skip needs R-04", "R-02 skip needs R-04", "R-03 skip needs R-04", "R-04 fail"},
		},
		"rules that need each other pass if both are kept": {
			[]string{rule("@needs-R-02", kept), rule("@needs-R-01", kept)}, []string{"R-01 pass", "R-02 pass"},
		},
		"a whole game that goes right passes, whatever else is broken": {
			[]string{rule("@sample", kept), rule("", broken)}, []string{"R-02 fail", "R-01 pass"},
		},
		"advice takes no pass from a kata rule": {
			[]string{rule("@house", broken), rule("@needs-R-01", kept), rule("@house @needs-R-01", kept)},
			[]string{"R-01 advice", "R-02 pass", "R-03 skip needs R-01"},
		},
		"rules that need each other do not excuse each other": {
			[]string{rule("@needs-R-02", broken), rule("@needs-R-01", broken)}, []string{"R-01 fail", "R-02 skip needs R-01"},
		},
		"a rule that needs one of those waits for it": {
			[]string{rule("@needs-R-03", broken), rule("@needs-R-03", broken), rule("@needs-R-02", broken)},
			[]string{"R-01 skip needs R-02", "R-02 fail", "R-03 skip needs R-02"},
		},
		"advice excuses no failure": {
			[]string{rule("@house", refused), rule("@needs-R-01", broken), rule("", stumbling)},
			[]string{"R-01 advice", "R-02 fail", "R-03 skip needs R-02"},
		},
	} {
		assert.Equal(t, c.want, verdicts(t, checkOf(t, repeats, c.rules...)), name)
	}
}

func TestACrashThatAProgramCatchesAndPrintsIsOneFault(t *testing.T) {
	var crashes program = func(*run, string) driver.Screen { return ends("count is not defined") }
	assert.Equal(t, []string{"R-01 fail", "R-02 skip needs R-01"}, verdicts(t, checkOf(t, crashes, rule("", kept), rule("", broken))))
}

func TestCarryingOnAfterAnErrorIsOneFaultForEachQuestion(t *testing.T) {
	var carriesOn program = func(r *run, answer string) driver.Screen {
		next := []string{"Second?", "Third?", "Fourth?"}[len(r.answers)-1]
		if strings.HasPrefix(answer, "bad") {
			return asks("[ERROR] not " + answer + "\n" + next)
		}
		return asks(next)
	}
	refuses := func(answers string) string {
		return rule("", "When the user types "+answers+";Then it refuses the answer")
	}
	assert.Equal(t, []string{"R-01 fail", "R-02 skip needs R-01", "R-03 fail", "R-04 fail"},
		verdicts(t, checkOf(t, carriesOn, refuses(`"bad"`), refuses(`"badly"`), refuses(`"a", "bad"`), refuses(`"taken"`))))
}

// cannotLoad crashes before its first question if the scenario supplies a file.
type cannotLoad struct{ program }

func (c cannotLoad) Start(ctx context.Context, scene vocabulary.Scene) (driver.Session, error) {
	if len(scene.Files) > 0 {
		return &run{ctx: ctx, screen: driver.Screen{Err: "ValueError: no", Ended: true, Status: 1}}, nil
	}
	return c.program.Start(ctx, scene)
}

func TestACrashBeforeTheFirstAnswerIsNotExcusedByAFaultAfterIt(t *testing.T) {
	loads := rule("", `Given the file "a.txt" holds:;""";a;""";And it has asked "First?";`+kept)
	assert.Equal(t, []string{"R-01 fail", "R-02 fail", "R-03 skip needs R-02"},
		verdicts(t, checkOf(t, cannotLoad{repeats}, rule("", broken), loads, loads)))
}

func TestWhatACrashLeftUnsaidProvesNothing(t *testing.T) {
	var crashes program = func(_ *run, answer string) driver.Screen { return ends(answer + " is not defined") }
	silent := rule("", `When the user types "b";Then it does not say "got b"`)
	assert.Equal(t, []string{"R-01 skip needs R-02", "R-02 fail"}, verdicts(t, checkOf(t, crashes, silent, rule("", kept))))
	assert.Equal(t, []string{"R-01 fail"}, verdicts(t, checkOf(t, crashes, silent)))
}

func TestOnlyAndNextNameTheRuleToMendFirst(t *testing.T) {
	c := checkOf(t, repeats, rule("", stumbling), rule("", kept), rule("", refused))
	c.Only = []string{"R-01"}
	assert.Equal(t, []string{"R-01 skip needs R-03", "R-03 fail"}, verdicts(t, c))
	c.Only, c.Next = nil, true
	report, _ := withAnyJobs(t, c)
	assert.Equal(t, []string{"R-03 fail"}, linesOf(report.Next()))
}

func TestOnlyTriesWhatARuleNeedsUnlessThatIsLeftOut(t *testing.T) {
	c := checkOf(t, repeats, rule("", broken), rule("@needs-R-01", kept), rule("@needs-R-02", kept), rule("", refused))
	c.Only = []string{"R-03"}
	assert.Equal(t, []string{"R-01 fail", "R-03 skip needs R-01"}, verdicts(t, c))
	c.Skip = []string{"R-01"}
	assert.Equal(t, []string{"R-03 pass"}, verdicts(t, c))
}

func TestTheNeedOfOneScenarioCountsOnlyIfThatGoesWrong(t *testing.T) {
	second := ";@needs-R-01;Scenario: second;"
	c := checkOf(t, repeats, rule("", broken), rule("", kept+second+kept), rule("", kept+second+broken))
	assert.Equal(t, []string{"R-01 fail", "R-02 pass", "R-03 skip needs R-01"}, verdicts(t, c))

	c = checkOf(t, repeats, rule("@needs-R-03", kept), rule("", kept+second+broken), rule("", broken))
	assert.Equal(t, []string{"R-01 skip needs R-03", "R-02 skip needs R-03", "R-03 fail"}, verdicts(t, c), "what its need needs")
}

func TestTheExamplesOfARuleThatNeedsABrokenOneAreSkippedToo(t *testing.T) {
	report, _ := timed(t, checkOf(t, repeats, rule("", broken), rule("@needs-R-01", kept)))
	require.Len(t, report.Rules[1].Examples, 1)
	assert.Equal(t, check.Skip, report.Rules[1].Examples[0].Status)
}

// These katas have three rules, each of which is kept or goes wrong in some way, and may need the next.
func TestASkipNeverTurnsAWrongProgramGreen(t *testing.T) {
	var kinds [][2]string
	for _, steps := range []string{kept, refused, stumbling} {
		for _, tags := range []string{"", "@house", "@needs-R-0%d"} {
			kinds = append(kinds, [2]string{tags, steps})
		}
	}
	random := rand.New(rand.NewPCG(1, 0))
	for range 150 {
		var rules, wrong []string
		for i := range 3 {
			kind := kinds[random.IntN(len(kinds))]
			rules = append(rules, rule(strings.Replace(kind[0], "%d", fmt.Sprint((i+1)%3+1), 1), kind[1]))
			if kind[0] != "@house" && kind[1] != kept {
				wrong = append(wrong, fmt.Sprint("R-0", i+1))
			}
		}
		whole := checkOf(t, repeats, rules...)
		next, only := whole, whole
		next.Next, only.Only = true, wrong[:min(1, len(wrong))]
		for _, c := range []check.Check{whole, next, only} {
			report, _ := timed(t, c)
			require.Equal(t, wrong != nil, report.Count(check.Fail) > 0, "%q\n%s", rules, report.Text())
			for _, v := range report.Rules {
				require.False(t, v.Status == check.Pass && slices.Contains(wrong, v.ID), "%q\n%s", rules, report.Text())
			}
		}
	}
}

func TestIfAskedNeitherWipesNorEarnsAnError(t *testing.T) {
	afterwards := func(screens ...string) program {
		return func(r *run, _ string) driver.Screen { return asks(screens[min(len(r.answers), len(screens))-1]) }
	}
	for _, then := range []string{`it shows "[ERROR]"`, "it refuses the answer"} {
		for name, c := range map[string]struct {
			program
			want string
		}{
			"refuses at once":           {afterwards("[ERROR] no\nFirst?", "Second?"), "R-01 pass"},
			"refuses once it has both":  {afterwards("Second?", "[ERROR] no\nFirst?"), "R-01 pass"},
			"takes both":                {afterwards("Second?", "Third?"), "R-01 fail"},
			"asks again without a word": {afterwards("First?", "[ERROR] no\nFirst?"), "R-01 fail"},
		} {
			steps := `When the user types "wrong";And if asked, the user types "1";Then ` + then
			assert.Equal(t, []string{c.want}, verdicts(t, checkOf(t, c.program, rule("", steps))), "%s: %s", name, then)
		}
	}
}
