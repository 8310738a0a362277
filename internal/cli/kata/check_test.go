package kata_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"encoding/xml"
	"flag"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/cli/interrupt"
	"dari/internal/cli/kata"
	"dari/internal/testkit"
	"dari/internal/testkit/katatest"
	"dari/internal/tool/checker/probes/sample"
)

// The test program doubles as the programs that are checked, and as kata itself.
func TestMain(m *testing.M) {
	switch args := os.Args[1:]; {
	case len(args) > 1 && args[0] == "sample":
		random := rand.New(rand.NewPCG(uint64(os.Getpid()), 0))
		os.Exit(
			sample.Solution{
				In:       bufio.NewScanner(os.Stdin),
				Out:      os.Stdout,
				Err:      os.Stderr,
				Random:   random,
				Switches: args[2:],
			}.Play(
				args[1],
			),
		)
	case len(args) > 1 && args[0] == "print":
		fmt.Println(args[1])
	case len(args) > 2 && args[0] == "send":
		if connection, err := net.Dial(args[1], args[2]); err == nil {
			fmt.Fprintln(connection, "from a game")
		}
	case len(args) > 1 && args[0] == "hold":
		mebibytes, _ := strconv.Atoi(args[1])
		held := bytes.Repeat([]byte{1}, mebibytes<<20)
		fmt.Println("holding")
		_, _ = os.Stdin.Read(held[:1])
	case len(args) > 1 && args[0] == "check":
		system := kata.System{Features: features.Files, Stdout: os.Stdout, Stderr: os.Stderr, Guard: interrupt.Watch()}
		os.Exit(kata.Run(katatest.System{}.Anywhere(katatest.Patiently(args)), system))
	default:
		_ = os.Setenv("GORACE", "atexit_sleep_ms=0") // for the programs that are started
		_ = flag.Set("test.parallel", "16")          // most tests only wait for a program
		m.Run()
	}
}

// A test that waits for the timeout starts nothing slower than a shell, which is ready long before it.
const shortTimeout = "--timeout=5s"

var runKata = katatest.System{}.Run

// self is the test program, wherever it is started from.
func self(t *testing.T) string {
	path, err := os.Executable()
	require.NoError(t, err)
	return path
}

func startsPrograms(t *testing.T) {
	if testing.Short() {
		t.Skip("starts programs")
	}
	t.Parallel()
}

func checkSample(t *testing.T, flags string, switches ...string) (string, int) {
	startsPrograms(t)
	out, _, status := runKata(
		append(append(strings.Fields("check bridge "+flags+" --"), os.Args[0], "sample", "bridge"), switches...)...)
	return out, status
}

func TestDariKeepsEveryRuleUnderStrict(t *testing.T) {
	startsPrograms(t)
	dari := testkit.Build(t, "dari/cmd/dari")
	for game, unseen := range map[string][]string{"bridge": nil, "numbered": {"N-03", "N-08"}, "ladder": nil} {
		out, _, status := runKata("check", game, "--strict", "--format", "json", "--", dari, game)
		var report struct {
			Rules []struct{ ID, Status, Reason string }
		}
		require.NoError(t, json.Unmarshal([]byte(out), &report))
		var others []string
		for _, rule := range report.Rules {
			if rule.Status != "pass" {
				others = append(others, rule.ID)
				assert.Equal(t, "cannot be seen from outside", rule.Reason, out)
			}
		}
		assert.Equal(t, unseen, others)
		assert.Zero(t, status)
	}
}

func TestASolutionWithHabitsOfItsOwnPasses(t *testing.T) {
	out, status := checkSample(
		t, "--next --limit max-length=5", "max-length=5", "loose spacing", "logs", "stack traces", "own retry line",
		"arrow before input",
	)
	assert.True(t, strings.HasPrefix(out, "No rule is broken.\n"), out)
	assert.Zero(t, status)
}

func TestJSONHasARuleInEachEntry(t *testing.T) {
	out, status := checkSample(t, "--format json --skip b-03 --only B-01,B-02,B-03,B-04", "length 2")
	var report struct{ Rules []map[string]any }
	require.NoError(t, json.Unmarshal([]byte(out), &report))
	var firsts []string
	for _, rule := range report.Rules[:4] {
		firsts = append(firsts, fmt.Sprint(rule["id"], " ", rule["status"]))
	}
	assert.Equal(t, []string{"B-01 pass", "B-02 fail", "B-03 skip", "B-04 pass"}, firsts)
	assert.Equal(t, "the answer to be refused", report.Rules[1]["expected"])
	assert.Equal(t, 1, status)
}

func TestJUnitCountsRules(t *testing.T) {
	startsPrograms(t)
	out, _, status := runKata("check", "bridge", "--format", "junit", "--", os.Args[0], "print", "<\x1b>")
	var report struct {
		Suite struct {
			Tests    int `xml:"tests,attr"`
			Failures int `xml:"failures,attr"`
			Skipped  int `xml:"skipped,attr"`
		} `xml:"testsuite"`
	}
	require.NoError(t, xml.Unmarshal([]byte(out), &report))
	assert.Equal(t, strings.Count(out, "<testcase "), report.Suite.Tests)
	assert.Equal(t, 1, report.Suite.Failures)
	assert.Regexp(t, `<testsuite .*errors="0" time="\d+\.\d{3}"`, out)
	assert.Regexp(t, `<testcase .*time="\d+\.\d{3}"`, out)
	assert.Equal(t, report.Suite.Tests-1, report.Suite.Skipped)
	assert.Equal(t, 1, status)
}

func TestNextShowsTheFirstBrokenRuleWithoutControlCodes(t *testing.T) {
	startsPrograms(t)
	out, _, status := runKata("check", "numbered", "--next", "--", os.Args[0], "print", "\x1b[2Jhello")
	failure, rest, _ := strings.Cut(out, "\n  Hint, the case that failed:\n")
	assert.Equal(t, `N-01  There are at least 2 players
      "참여자 수"와 "높이"를 차례로 물으며, 혼자서는 사다리를 탈 수 없으니 두 명은 있어야 한다.

  Scenario: With 2 taking part, the game draws the ladder
  Step:     the player asks for 2 players and 3 rows

  What was typed (>) and what came back:
    \x1b[2Jhello

  Expected:
    the game to ask for the number of players: 참여자 수를 입력해주세요.

  Actual:
    hello
    (the program ended with status 0)
`, failure)
	assert.Regexp(t, `^    (Given|When) (?s:.*)\n\n0 pass, 1 fail, 0 advice, \d+ skip\n$`, rest)
	assert.Equal(t, 1, status)
}

func TestAMissingClassBlamesNoRule(t *testing.T) {
	out, status := checkSample(t, "", "missing class")
	assert.Empty(t, out)
	assert.Equal(t, 2, status)
}

func TestThereIsNoVerdictWhenNoRuleCouldBeTried(t *testing.T) {
	startsPrograms(t)
	out, complaint, status := runKata(
		"check", "ladder", "--skip", "L-01", "--lang", "ko", "--", os.Args[0], "print", "hello",
	)
	assert.Contains(t, out, "통과 0, 실패 0")
	assert.Contains(t, complaint, "확인할 수 있는 규칙이 없습니다: --skip으로 뺌; L-01부터 지켜야 함")
	assert.Equal(t, 2, status)
}

func TestThereIsNoVerdictOnWrongUsageOrAProgramThatCannotStart(t *testing.T) {
	for args, cause := range map[string]string{
		"check":                                          "name a kata first",
		"check chess -- go":                              "bridge, numbered, ladder",
		"check bridge":                                   "give -- and the command",
		"check bridge --build make":                      "--build goes with a command",
		"check baseball --limit max-players=7":           "--limit is for our katas",
		"check bridge --skip X-01 --only Y-01":           `--skip: the bridge kata has no rule "X-01"`,
		"check bridge --format yaml -- go":               "--format",
		"check bridge --timeout 0s -- go":                "--timeout",
		"check bridge --skip L-05 -- go":                 `no rule "L-05"`,
		"check bridge --only L-05 -- go":                 `--only: the bridge kata has no rule "L-05"`,
		"check bridge --stand-in ruby -- go":             "--stand-in is java, node or python",
		"stand-in ruby here":                             `none for "ruby"`,
		"stand-in java":                                  "then the folder",
		"steps --lang fr":                                "--lang",
		"check bridge --lang fr -- go":                   "--lang",
		"check bridge --watch nowhere -- go":             "nowhere is not a folder",
		"check bridge --limit max-players=7 -- go":       "but max-length, min-length",
		"check ladder --limit max-players=x -- go":       "from 4 to 500",
		"check bridge --limit min-length=30 -- go":       "above the max-length of 20",
		"check bridge --features . -- go":                "takes the place of a kata",
		"check --features . -- go":                       ".: there is no .feature file",
		"check --features . --limit max-players=7 -- go": "--limit is for our katas",
		"check bridge -- ./no-such-file":                 "cannot start the program",
	} {
		out, complaint, status := runKata(strings.Fields(args)...)
		assert.Contains(t, complaint, cause)
		assert.Empty(t, out)
		assert.Equal(t, 2, status, args)
	}
}
