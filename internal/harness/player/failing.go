package player

import (
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"strconv"
	"strings"

	"github.com/cucumber/godog"

	"dari/internal/harness/screen"
)

// T fails the step in progress. Pass it to testify's require in place of a *testing.T.
type T struct {
	step godog.TestingT // set when godog's own formats report the failure
}

// Errorf ends the step. godog recovers from the panic, and treats it as the step's error.
func (t *T) Errorf(format string, args ...any) {
	if t.step != nil {
		t.step.Errorf(format, args...)
		t.step.FailNow()
	}
	panic(fmt.Sprintf(format, args...))
}

// FailNow is never reached by require, which calls Errorf first.
func (t *T) FailNow() { t.Errorf("the step failed") }

func (t *T) check(err error) {
	if err != nil {
		t.Errorf("%v", err)
	}
}

// mockReporter keeps gomock's failures for the step, and ends a game that made an unexpected call.
type mockReporter struct{ game *Game }

func (r mockReporter) Errorf(format string, args ...any) {
	r.game.complain(fmt.Sprintf(format, args...))
}

func (r mockReporter) Fatalf(format string, args ...any) {
	r.game.lock.Lock()
	isInGame := r.game.hasTurn
	r.game.lock.Unlock()
	if isInGame {
		r.Errorf(format, args...)
		runtime.Goexit()
	}
}

var comparedTexts = regexp.MustCompile(`expected: (".*")\n\s*actual  : (".*")`)

// mismatchOf finds the two screens in a step's error, or in what testify's Equal says of two strings.
func mismatchOf(err error) *screen.Mismatch {
	if mismatch, isOne := errors.AsType[*screen.Mismatch](err); isOne || err == nil {
		return mismatch
	}
	if sides := comparedTexts.FindStringSubmatch(err.Error()); sides != nil {
		expected, expectedErr := strconv.Unquote(sides[1])
		actual, actualErr := strconv.Unquote(sides[2])
		if expectedErr == nil && actualErr == nil {
			return &screen.Mismatch{Expected: expected, Actual: actual}
		}
	}
	return nil
}

// This matches the parts of testify's and gomock's messages that do not help to find the cause.
var noises = []*regexp.Regexp{
	regexp.MustCompile(`(?s)\n\tError Trace:.*?\n\tError: +\t`),
	regexp.MustCompile(`(?m)^\t +\t|^\tMessages: +\t|^\tTest: .*|Should be (?:true|false)$`),
	regexp.MustCompile(` (?:at )?(?:/|[A-Z]:/|` + regexp.QuoteMeta(module) + `)[^\n:]*(?:_test|(?:features|acceptance|player)/[^\n:]*)\.go:\d+`),
}

// gomock names the game's line by its whole path.
var longPath = regexp.MustCompile(` at (?:[A-Z]:)?/[^\n:]*/([^\n:/]+/[^\n:/]+\.go:\d+)`)

// explain describes a step's error in at most 18 lines.
func explain(err error) string {
	if errors.Is(err, godog.ErrUndefined) {
		return "No step matches this line. Check its spelling, or define the step in a _test.go file in this folder."
	}
	message := err.Error()
	if mismatch := mismatchOf(err); mismatch != nil && comparedTexts.MatchString(message) {
		return mismatch.Error()
	} else if mismatch != nil {
		return message // it is short already, and its blank lines are part of the screens
	}
	for _, noise := range noises {
		message = noise.ReplaceAllString(message, "")
	}
	message = strings.ReplaceAll(longPath.ReplaceAllString(message, " at $1"), " because: ", " because:\n")
	var lines []string
	for line := range strings.Lines(message) {
		if line = strings.TrimRight(line, "\t \n"); line != "" {
			lines = append(lines, screen.Show(strings.ReplaceAll(line, "\t", "  "), 0))
		}
	}
	if len(lines) > 18 {
		lines = append(lines[:17], fmt.Sprintf("(%d more lines)", len(lines)-17))
	}
	return strings.Join(lines, "\n")
}
