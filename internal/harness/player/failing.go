package player

import (
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"strings"

	"github.com/cucumber/godog"

	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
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

// mismatchOf finds the two screens in a step's error, or in what testify's Equal says of two strings.
func mismatchOf(err error) *screen.Mismatch {
	if mismatch, isOne := errors.AsType[*screen.Mismatch](err); isOne || err == nil {
		return mismatch
	}
	if checks := screen.ReadChecks(err.Error()); len(checks) == 1 && checks[0].IsText && !checks[0].IsContains {
		return checks[0].Compared
	}
	return nil
}

var (
	// These parts of testify's and gomock's messages do not help to find the cause.
	noise = regexp.MustCompile(`(?m)Should be (?:true|false)$| (?:at )?(?:/|[A-Z]:/|` + regexp.QuoteMeta(module) +
		`)[^\n:]*(?:_test|(?:features|acceptance|player)/[^\n:]*)\.go:\d+`)
	// gomock names the game's line by its whole path.
	longPath = regexp.MustCompile(` at (?:[A-Z]:)?/[^\n:]*/([^\n:/]+/[^\n:/]+\.go:\d+)`)
)

// explain describes a step's error in at most 18 lines.
func explain(err error, lang phrase.Lang) string {
	if errors.Is(err, godog.ErrUndefined) {
		return lang.Say(
			"이 줄에 맞는 스텝이 없습니다. 오타가 없는지 보고, 새 스텝이라면 이 폴더의 _test.go 파일에 정의하세요.",
			"No step matches this line. Check its spelling, or define the step in a _test.go file in this folder.")
	}
	// A mismatch is short already, and its blank lines are part of the screens.
	if mismatch, isWrapped := errors.AsType[*screen.Mismatch](err); isWrapped {
		return strings.Replace(err.Error(), mismatch.Error(), mismatch.In(lang), 1)
	}
	if mismatch := mismatchOf(err); mismatch != nil {
		return mismatch.In(lang)
	}
	message := noise.ReplaceAllString(screen.WithoutTrace(err.Error()), "")
	message = strings.ReplaceAll(longPath.ReplaceAllString(message, " at $1"), " because: ", " because:\n")
	var lines []string
	for line := range strings.Lines(message) {
		if text := strings.TrimRight(line, "\t \n"); text != "" {
			lines = append(lines, screen.Show(strings.ReplaceAll(text, "\t", "  "), 0))
		}
	}
	if len(lines) > 18 {
		lines = append(lines[:17], lang.Say("(%d줄 생략)", "(%d more lines)", len(lines)-17))
	}
	return strings.Join(lines, "\n")
}
