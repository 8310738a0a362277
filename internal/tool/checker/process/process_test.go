//go:build unix

package process_test

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/cli/interrupt"
	"dari/internal/harness/vocabulary"
	"dari/internal/text/phrase"
	"dari/internal/tool/checker/confine"
	"dari/internal/tool/checker/driver"
	"dari/internal/tool/checker/folder"
	"dari/internal/tool/checker/process"
)

// Its games run in copies of an empty folder.
func newDriver(t *testing.T, command ...string) *process.Driver {
	guard := &interrupt.Guard{}
	scratch, remove, err := process.NewScratch(guard)
	require.NoError(t, err)
	t.Cleanup(remove)
	origin, err := confine.Resolve(t.TempDir())
	require.NoError(t, err)
	folders := &folder.Copies{Origin: origin, Scratch: scratch, Guard: guard}
	return &process.Driver{Command: command, Timeout: time.Minute, Guard: guard, Lang: phrase.English, Folders: folders}
}

func start(ctx context.Context, t *testing.T, d *process.Driver) driver.Session {
	if testing.Short() {
		t.Skip("starts a program")
	}
	t.Parallel()
	session, err := d.Start(ctx, vocabulary.Scene{})
	require.NoError(t, err)
	t.Cleanup(session.Close)
	return session
}

func script(t *testing.T, text string) driver.Session {
	return start(t.Context(), t, newDriver(t, "sh", "-c", text))
}

// once is busy until standard output has the text.
func once(text string, readiness driver.Readiness) func(driver.Screen) driver.Readiness {
	return func(s driver.Screen) driver.Readiness {
		if strings.Contains(s.Out, text) {
			return readiness
		}
		return driver.Busy
	}
}

var never = once("", driver.Busy)

func await(t *testing.T, session driver.Session, ready func(driver.Screen) driver.Readiness) driver.Screen {
	screen, err := session.Await(ready)
	require.NoError(t, err)
	return screen
}

func assertGone(t *testing.T, pid string) {
	assert.Eventually(t, func() bool {
		state, _ := exec.Command("ps", "-o", "state=", "-p", strings.TrimSpace(pid)).Output()
		return len(state) == 0 || state[0] == 'Z'
	}, time.Minute, 10*time.Millisecond)
}

func TestAProgramReadsAPipeAndWritesToADumbTerminal(t *testing.T) {
	screen := await(t, script(t, `test -p /dev/stdin && test -t 1 && echo $TERM; exit 3`), never)
	assert.Equal(t, driver.Screen{Out: "dumb\n", Ended: true, Status: 3}, screen)
}

func TestTheCommandRunsWithNoShell(t *testing.T) {
	assert.Equal(t, "$HOME; * a\n", await(t, start(t.Context(), t, newDriver(t, "echo", "$HOME;", "*", "a")), never).Out)
}

func TestStandardErrorNeverArrivesAfterThePromptThatFollowedIt(t *testing.T) {
	session := script(t, `while read line; do echo "no $line" >&2; echo again; done`)
	for range 200 {
		session.Send("x\n")
		require.Equal(
			t, driver.Screen{Out: "again\n", Err: "no x\n"}, await(t, session, once("again\n", driver.Asking)),
		)
	}
}

func TestAProgramThatGoesQuietIsTakenToWait(t *testing.T) {
	assert.Equal(t, driver.Screen{Out: "eh\n"}, await(t, script(t, `echo eh; read line`), once("eh\n", driver.Perhaps)))
}

func TestAFinishedProgramThatLingersGetsTheEndOfItsInput(t *testing.T) {
	assert.True(t, await(t, script(t, `echo bye; cat`), once("bye", driver.Finished)).Ended)
}

func TestAProgramThatOnlySeemedFinishedKeepsItsInput(t *testing.T) {
	session := script(t, `echo bye; sleep 0.05; echo again; read line; echo "got $line"`)
	await(t, session, func(s driver.Screen) driver.Readiness {
		return cmp.Or(once("again\n", driver.Asking)(s), once("bye", driver.Finished)(s))
	})
	session.Send("U\n")
	assert.Equal(t, "got U\n", await(t, session, never).Out)
}

func TestAHangIsStopped(t *testing.T) {
	d := newDriver(t, "sleep", "600")
	d.Timeout = 50 * time.Millisecond
	session := start(t.Context(), t, d)
	session.Send(strings.Repeat("never read\n", 100_000))
	_, err := session.Await(never)
	assert.EqualError(t, err, "a hang: the program neither asked nor ended within 50ms (--timeout), and was stopped")
}

func TestAFloodIsStopped(t *testing.T) {
	screen, err := script(t, `yes >&2`).Await(never)
	assert.EqualError(t, err, "a flood: the program printed over 4 MiB, and was stopped")
	assert.Less(t, len(screen.Err), 5<<20)
}

func TestChildrenLeftRunningAreStoppedAndReported(t *testing.T) {
	d := newDriver(t, "sh", "-c", `sleep 600 & echo $!`)
	assertGone(t, await(t, start(t.Context(), t, d), never).Out)
	assert.Len(t, d.Notes(), 1)
}

func TestClosingStopsTheWholeGroup(t *testing.T) {
	d := newDriver(t, "sh", "-c", `sleep 600 & echo $!; wait`)
	session := start(t.Context(), t, d)
	child := await(t, session, once("\n", driver.Asking)).Out
	session.Close()
	assertGone(t, child)
	assert.Empty(t, d.Notes())
}

func TestClosingStopsAChildThatHasLeftTheGroup(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs timeout and setsid")
	}
	for _, launcher := range []string{"timeout 600", "setsid"} {
		t.Run(launcher, func(t *testing.T) {
			session := script(t, launcher+` sh -c 'echo $$; exec sleep 600' & wait`)
			child := await(t, session, once("\n", driver.Asking)).Out
			session.Close()
			assertGone(t, child)
		})
	}
}

func TestTheBuildAndTheProgramRunInTheGivenFolder(t *testing.T) {
	d := newDriver(t, "./game")
	line := process.InShell(`printf '#!/bin/sh\ncat greeting' > game; chmod +x game; echo hello > greeting`)
	_, err := d.Build(process.Workplace{Dir: d.Folders.Origin}, line...)
	require.NoError(t, err)
	assert.Equal(t, "hello\n", await(t, start(t.Context(), t, d), never).Out)
}

func TestOnlyAScenarioScriptsChance(t *testing.T) {
	t.Setenv("KATA_DRAWS", "left over")
	for want, draws := range map[string][]string{"4,3\n": {"4", "3"}, "unset\n": nil} {
		session, err := newDriver(
			t, "sh", "-c", `echo "${KATA_DRAWS-unset}"`,
		).Start(t.Context(), vocabulary.Scene{Draws: draws})
		require.NoError(t, err)
		assert.Equal(t, want, await(t, session, never).Out)
		session.Close()
	}
}

func TestACancelledRunStopsWaiting(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := start(ctx, t, newDriver(t, "sleep", "600")).Await(never)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestAMarkThatFollowsAQuestionBelongsToItsScreen(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs /proc")
	}
	session := script(t, `while echo question; printf 'answer: '; read line; do :; done`)
	for range 50 {
		require.Equal(t, "question\nanswer: ", await(t, session, once("question", driver.Asking)).Out)
		session.Send("x\n")
	}
}

func TestAQuestionDoesNotCountWhileTheLastAnswerLiesUnread(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs to look into a pipe")
	}
	session := script(t, `while echo question; do sleep 0.02; done`)
	session.Send("never read\n")
	screen := await(t, session, func(s driver.Screen) driver.Readiness {
		after := []driver.Readiness{driver.Busy, driver.Busy, driver.Asking, driver.Asking, driver.Looping}
		return after[min(4, strings.Count(s.Out, "\n"))]
	})
	assert.GreaterOrEqual(t, strings.Count(screen.Out, "question"), 4)
}

func TestJavaAndPythonAreSetToUTF8UnlessTheUserHasSetThem(t *testing.T) {
	if testing.Short() {
		t.Skip("starts a program")
	}
	settings := func() string {
		session, err := newDriver(t, "sh", "-c", `echo "$JAVA_TOOL_OPTIONS;$PYTHONUTF8"; exec >&2
			echo "NOTE: Picked up JDK_JAVA_OPTIONS: -Xss8m"; echo "Picked up JAVA_TOOL_OPTIONS: -Xmx1g"
			echo "Picked up _JAVA_OPTIONS: -Xms8m"`).Start(t.Context(), vocabulary.Scene{})
		require.NoError(t, err)
		defer session.Close()
		screen := await(t, session, never)
		assert.Empty(t, screen.Err)
		return screen.Out
	}
	t.Setenv("JAVA_TOOL_OPTIONS", "-Xmx1g")
	t.Setenv("PYTHONUTF8", "0")
	require.NoError(t, os.Unsetenv("PYTHONUTF8"))
	assert.Regexp(t, `^-Dfile.encoding=UTF-8 .* -Xmx1g;1\n$`, settings())
	t.Setenv("JAVA_TOOL_OPTIONS", "-Dfile.encoding=MS949")
	t.Setenv("PYTHONUTF8", "0")
	assert.Regexp(
		t, `^-Dfile.encoding=UTF-8 .*-Dstdout.encoding=UTF-8 .* -Dfile.encoding=MS949;0\n$`, settings(),
		"Java takes the last",
	)
}

func TestAMissingClassIsNamedThoughItCameWithAQuestion(t *testing.T) {
	session := script(t, `echo NoClassDefFoundError >&2; echo question; exit 1`)
	await(t, session, once("question", driver.Asking))
	session.Send("x\n")
	_, err := session.Await(never)
	assert.ErrorContains(t, err, "cannot be loaded:\nNoClassDefFoundError")
}

func TestAProgramThatCannotStartIsToldWhy(t *testing.T) {
	if testing.Short() {
		t.Skip("starts programs")
	}
	for text, cause := range map[string]string{
		"#!/bin/sh\r\necho hi\r\n":                "ends in CRLF",
		"#!/usr/bin/env sh\r\necho hi\r\n":        "ends in CRLF",
		"#!/no/such/python\n":                     "names /no/such/python, which is not there",
		"#!/bin/sh\necho SyntaxError >&2; exit 1": "status 1 before it printed anything:\nSyntaxError",

		"#!/bin/sh\necho hi; echo NoClassDefFoundError >&2; exit 1": "cannot be loaded:\nNoClassDefFoundError",
		"#!/bin/sh\necho hi; read name < /dev/tty":                  "wants a terminal to read from",
	} {
		path := filepath.Join(t.TempDir(), "game")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o777))
		session, err := newDriver(t, path).Start(t.Context(), vocabulary.Scene{})
		if err == nil {
			_, err = session.Await(never)
			session.Close()
		}
		assert.ErrorContains(t, err, "cannot start the program: ")
		assert.ErrorContains(t, err, cause)
	}
}

func TestAProgramThatCannotStartOnAScenariosFileIsToldOfThatFile(t *testing.T) {
	scene := vocabulary.Scene{Files: map[string]string{"stock.md": "tea"}}
	session, err := newDriver(t, "sh", "-c", "exit 1").Start(t.Context(), scene)
	require.NoError(t, err)
	defer session.Close()
	_, err = session.Await(never)
	assert.ErrorContains(t, err, "The scenario had supplied its own stock.md")
}

func TestASignalIsTakenOutOfTheScreenThoughItComesInPieces(t *testing.T) {
	session := script(t, `printf 'a\033_ka'; sleep 0.05; printf 'ta:reading 0\033'; sleep 0.05; printf '\\'; sleep 600`)
	assert.Equal(t, driver.Screen{Out: "a"}, await(t, session, once("", driver.Lacking)))
}

func TestASignalThatAnAnswerHasOvertakenEndsNoScreen(t *testing.T) {
	session := script(
		t, `printf '\033_kata:reading 0\033\\'; sleep 0.1; read n; printf 'got it\033_kata:reading 2\033\\'; sleep 600`,
	)
	session.Send("7\n")
	assert.Equal(t, driver.Screen{Out: "got it"}, await(t, session, once("", driver.Lacking)))
}
