package check_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/driver"
)

const timeout = 10 * time.Second

// sleeper is a program that asks for a bridge's length, and ends after any answer at which it does not hang.
type sleeper struct {
	hangsAt func(answer string) bool
	ctx     context.Context
	answer  string
}

func (s sleeper) Start(ctx context.Context, _ vocabulary.Scene) (driver.Session, error) {
	s.ctx = ctx
	return &s, nil
}

func (s *sleeper) Send(text string)      { s.answer = text }
func (*sleeper) EndInput()               {}
func (*sleeper) Close()                  {}
func (*sleeper) StandIn() driver.StandIn { return driver.StandIn{} }

func (s *sleeper) Await(func(driver.Screen) driver.Readiness) (driver.Screen, error) {
	if s.answer == "" {
		return driver.Screen{Out: "다리 건너기 게임을 시작합니다.\n다리의 길이를 입력해주세요.\n"}, nil
	}
	if !s.hangsAt(s.answer) {
		return driver.Screen{Ended: true}, nil
	}
	select {
	case <-time.After(timeout):
		return driver.Screen{}, &driver.StoppedError{Reason: "a hang", IsHang: true}
	case <-s.ctx.Done():
		return driver.Screen{}, s.ctx.Err()
	}
}

// withAnyJobs checks that the report is always the same, and returns it with the longest time on the bubble's clock.
func withAnyJobs(t *testing.T, c check.Check) (report check.Report, longest time.Duration) {
	for _, c.Jobs = range []int{1, 2, 6, 64} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			next, err := c.Run(t.Context())
			require.NoError(t, err)
			if c.Jobs > 1 {
				assert.Equal(t, report.Text(), next.Text(), "with %d jobs", c.Jobs)
			}
			report, longest = next, max(longest, time.Since(start))
		})
	}
	return report, longest
}

func TestAProgramThatHangsAfterItsFirstAnswerCostsFiveTimeoutsAtMost(t *testing.T) {
	program := sleeper{hangsAt: func(string) bool { return true }}
	report, took := withAnyJobs(t, check.Check{Lang: phrase.English, Kata: katas()["bridge"], Driver: program})
	assert.Equal(t, 5*timeout, took, "two games played twice, and the wait for the games beside them")
	assert.Equal(t, []string{"B-02"}, kataRules(report, check.Fail))
	assert.Equal(t, "not tried, after so many hangs", verdictOn(report, "B-03").Reason)
}

func TestAProgramThatHangsNowAndThenIsTriedUntilTheEighthHang(t *testing.T) {
	dir, feature := t.TempDir(), "Feature: F\n"
	for i := range 10 {
		for _, answer := range []string{"good", fmt.Sprint("bad", i)} {
			feature += fmt.Sprintf("@games-3\nRule: R\nScenario: S\nWhen the user types %q\nThen it ends\n", answer)
		}
	}
	require.NoError(t, os.WriteFile(filepath.Join(dir, "a.feature"), []byte(feature), 0o666))
	course, err := check.CourseKata("hangs", os.DirFS(dir), dir, false, phrase.English)
	require.NoError(t, err)
	program := sleeper{hangsAt: func(answer string) bool { return strings.HasPrefix(answer, "bad") }}
	report, _ := withAnyJobs(t, check.Check{Lang: phrase.English, Kata: course, Driver: program})
	assert.Equal(t, []string{"R-17", "R-18", "R-19", "R-20"}, kataRules(report, check.Skip))
	assert.Equal(t, 8, report.Count(check.Pass))
}
