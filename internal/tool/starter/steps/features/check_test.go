//go:build starter

// This file checks your exercises. Delete it and testdata, and what is left is an ordinary godog suite.
package features_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"text/template"

	"github.com/stretchr/testify/require"

	"dari/internal/tool/starter/steps/game"
)

var wantsHint = flag.Bool("hint", false, "show a hint for the exercise to do now")

// Each line is an exercise, and then the bugs that its scenarios must catch.
const exercises = `1-suite extra-point
2-arguments extra-point never-bust
3-assertions extra-die count-and-error takes-seven vague-error
4-input no-second-read
5-output no-dice-line no-bust-line no-card
6-protocol late-question late-error
7-chance five-sides one-draw never-six
8-bonus no-bonus`

// TestMain leaves TestFeatures to be run by name, since it would show all the exercises at once.
func TestMain(m *testing.M) {
	_ = flag.Set("test.run", "TestExercises")
	m.Run()
}

func TestExercises(t *testing.T) {
	_, _ = os.ReadDir(".") // Only other processes read the features, so Go's test cache would miss a change.
	yours, err := os.Executable()
	require.NoError(t, err)
	c, planted := check{T: t, Dir: "."}, ""
	for line := range strings.Lines(exercises) {
		words := strings.Fields(line)
		c.Exercise = words[0]
		if output, err := c.run(yours, ""); strings.Contains(output, "got '\ufeff") {
			c.stop("", "byte-order-mark")
		} else if err != nil {
			c.stop(output, "red")
		}
		if planted == "" {
			planted = c.buildWithPlantedGame()
		}
		c.requireCaught(planted, words[1:]...)
	}
	c.Dir = "../game"
	c.requireCaught(c.buildWithPlantedGame(),
		"no-bonus", "bonus-from-six", "bonus-from-four", "bonus-only-five", "bonus-when-bust")
	c.requireScore(24, 6, 6, 6, 6)
	c.requireScore(30, 2, 3, 4, 5, 6)
	c.requireScore(46, 6, 6, 6, 6, 6, 6)
	c.requireScore(0, 1, 6, 6, 6, 6)
	c.requireScore(0, 6, 6, 6, 6, 6, 1)
}

type check struct {
	*testing.T
	Exercise string
	Dir      string // of the tests that are judged: the scenarios here, or the game's unit tests
}

var (
	panicked     = regexp.MustCompile(`(?m)^panic: |runtime error: |runtime\.gopanic`)
	summary      = regexp.MustCompile(`(?m)^(No|\d+) scenarios.*`)
	gameFunction = regexp.MustCompile(`(?m)^func (Play|AskCount|ask|ParseCount|ShowCard|Score)\(`)
	libraryFrame = regexp.MustCompile(`(?m)^( *\S.*\n)? *\t.*(runtime|reflect|testing|@v\d.*)/\w+\.(go|s):\d+( \+.*)?\n`)
)

// requireCaught first runs the tests with no bug planted, so that only the bug can be why they fail.
func (c check) requireCaught(tests string, bugs ...string) {
	if output, err := c.run(tests, ""); err != nil {
		c.stop(output, "red-on-right-game")
	}
	for _, bug := range bugs {
		switch output, err := c.run(tests, bug); {
		case err == nil:
			c.stop(summary.FindString(output), "missed", bug)
		case panicked.MatchString(output) || !strings.Contains(output, "--- FAIL: "):
			c.stop(output, "crashed", bug)
		}
	}
}

func (c check) requireScore(want int, dice ...int) {
	if score := game.Score(dice...); score != want {
		c.stop(fmt.Sprintf("Score(%v) = %d, want %d", dice, score, want), "wrong-score")
	}
}

func (c check) run(tests, bugs string) (output string, err error) {
	command := exec.Command(tests, "-test.run=.", "-test.skip=^TestExercises$", "-test.timeout=20s")
	if c.Dir == "." {
		command.Args = append(command.Args, "-godog.paths="+c.Exercise+".feature", "-godog.format=pretty",
			"-godog.no-colors", "-godog.strict", "-godog.stop-on-failure")
	}
	if c.Exercise != "8-bonus" && game.Score(2, 2, 2, 2, 2) == 10 {
		bugs += " no-bonus" // Until you write that rule, the right game lacks it too.
	}
	command.Dir, command.Env = c.Dir, append(os.Environ(), "PLANTED_BUGS="+bugs)
	printed, err := command.CombinedOutput()
	require.NotNil(c, command.ProcessState, "the tests did not start: %v", err)
	return string(printed), err
}

// buildWithPlantedGame builds the tests with the functions of testdata/game.go in the place of yours, which it
// renames to _. Whatever else you added to the game stays, and an overlay changes no file.
func (c check) buildWithPlantedGame() (tests string) {
	dir, replace := c.TempDir(), map[string]string{"../game/planted_game.go": "testdata/game.go"}
	files, _ := filepath.Glob("../game/*.go")
	for _, file := range files {
		code, err := os.ReadFile(file)
		require.NoError(c, err)
		replace[file] = filepath.Join(dir, filepath.Base(file))
		require.NoError(c, os.WriteFile(replace[file], gameFunction.ReplaceAll(code, []byte("func _(")), 0o666))
	}
	overlay, _ := json.Marshal(map[string]map[string]string{"Replace": replace})
	require.NoError(c, os.WriteFile(filepath.Join(dir, "overlay"), overlay, 0o666))
	tests = filepath.Join(dir, "tests.exe")
	build := exec.Command("go", "test", "-c", "-vet=off", "-ldflags=-s", "-overlay", dir+"/overlay", "-o", tests, c.Dir)
	output, _ := build.CombinedOutput()
	if _, err := os.Stat(tests); err != nil {
		c.stop(string(output), "not-built")
	}
	return tests
}

// stop ends the check with these parts of testdata/text.txt, and the output of the tests.
func (c check) stop(output string, parts ...string) {
	text := template.Must(template.ParseFiles("testdata/text.txt"))
	say := func(part string) { require.NoError(c, text.ExecuteTemplate(c.Output(), part, c)) }
	for _, part := range append([]string{c.Exercise}, parts...) {
		say(part)
	}
	// godog goes on to repeat a failure twice. Only gomock's stands nowhere but in the log at the end.
	output, repeats, _ := strings.Cut(output, "--- Failed steps:")
	if _, log, _ := strings.Cut(repeats, "--- FAIL: "); strings.Contains(output, "fail called on TestingT") {
		output += "--- FAIL: " + log
	}
	if output != "" {
		fmt.Fprintf(c.Output(), "\n%s\n", strings.TrimSpace(libraryFrame.ReplaceAllString(output, "")))
	}
	if say("files"); *wantsHint {
		say(c.Exercise + " hint")
	}
	c.FailNow()
}
