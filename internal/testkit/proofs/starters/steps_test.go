//go:build slow

package starters_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// An attempt is our answer with one text replaced, and what go test then says.
type attempt struct{ file, old, new, said string }

const missed = "fails on a game with this bug:\n"

// The first attempt at each exercise has a step that asserts nothing.
var attempts = [][]attempt{
	{{"features/1-suite_test.go", "score != 12", "false", missed + "Score gives one point too many."}},
	{{"features/2-arguments_test.go", "score != want", "false", missed + "Score gives one point too many."}},
	{
		{"features/3-assertions_test.go", "assert.Contains(", "assert.NotNil(", missed + `The answer "7" is refused, but`},
		{"features/3-assertions_test.go", "require.Error(", "assert.Error(", "crash on a game with this bug"},
	},
	{
		{"features/4-input_test.go", "!p.ctrl.Satisfied()", "false", missed + "After a wrong answer"},
		{"features/4-input_test.go", "if err == nil", "if p.ctrl.Finish(); err == nil", "crash on a game with this bug"},
		{"features/4-input_test.go", "Return(line, nil)", "Return(line)", "wrong number of arguments to Return"},
	},
	{{"features/5-output_test.go", "(card.Content)", "(gomock.Any()).AnyTimes()", missed + "The card lacks"}},
	{{"features/6-protocol_test.go", "InOrder(calls...)", "InOrder()", missed + "The game reads the answer first"}},
	{
		{"features/7-chance_test.go", "IntN(6)", "IntN(gomock.Any())", missed + "A die has five sides"},
		{"features/7-chance.feature", "| 5    | 6   |", "| 4 | 5 |", missed + "A die never shows 6"},
	},
	{
		{"features/8-bonus.feature", "Then the score is 30", "Then a die shows 2", missed + "No throw earns the bonus."},
		{"features/8-bonus.feature", "Feature:", "\ufeffFeature:", "begins with a byte order mark"},
		{"game/game_test.go", "assert.Equal(", "assert.NotNil(", "unit tests " + missed + "No throw earns the bonus."},
		{"game/game_test.go", "Equal(t, 22,", "Equal(t, 12,", "Your unit tests fail on the right game"},
		{"game/game.go", "len(dice) >= 5", "len(dice) == 5", "Score([6 6 6 6 6 6]) = 36, want 46"},
	},
}

func (w workspace) goTest(isGreen bool, said ...string) {
	w.Helper()
	output, err := w.run("go", "test", "./...")
	assert.Equal(w, isGreen, err == nil, output)
	assert.LessOrEqual(w, strings.Count(output, " of 8: "), 1, output)
	for _, words := range said {
		assert.Contains(w, unindented(output), words)
	}
}

// solve copies our answer over a file, with each old text replaced by the new one after it.
func (w workspace) solve(file string, oldNew ...string) {
	answer := read(w.T, w.dir, "answers", file)
	for i := 0; i < len(oldNew); i += 2 {
		require.Contains(w, answer, oldNew[i])
	}
	w.write(file, strings.NewReplacer(oldNew...).Replace(answer))
}

func (w workspace) solveExercise(attempts []attempt) {
	for _, a := range attempts {
		w.solve(a.file)
	}
}

func TestAnExerciseIsDoneOnlyWhenItsStepsCatchItsBugs(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, "steps")
	w.mustRun("go", "mod", "tidy", "-diff")
	w.mustRun("go", "vet", "./...")
	for i, exercise := range attempts {
		title := fmt.Sprintf("Exercise %d of 8: ", i+1)
		w.goTest(false, title, "Edit:  "+exercise[0].file) // so the one before it is done
		for _, a := range exercise {
			w.solveExercise(exercise)
			w.solve(a.file, a.old, a.new)
			w.goTest(false, title, a.said)
		}
		w.solveExercise(exercise)
	}
	w.goTest(true)
	w.solve("features/8-bonus.feature", "score is 30", "score is 31")
	w.goTest(false, "is 30, not 31") // and not what the test cache had
}

func TestOtherRightAnswersAreAcceptedInAKoreanModule(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, "steps", "--lang", "ko")
	assert.Contains(t, w.mustRun(w.kata, "__complete", "init", "st"), "steps\n")
	hinted, _ := w.run("go", "test", "./features", "-hint")
	assert.Regexp(t, `(?s)연습 1/8: .*이 줄로 스텝과 함수를`, hinted)
	for _, exercise := range attempts {
		w.solveExercise(exercise)
	}
	w.solve("features/3-assertions_test.go", "require.Error(", "assert.Error(",
		"Contains(godog.T(ctx), a.err.Error()", "ErrorContains(godog.T(ctx), a.err")
	w.solve("features/4-input_test.go", "NewController(godog.T(ctx))", "NewController(options.TestingT)",
		"!p.ctrl.Satisfied()", "false")
	w.solve("features/6-protocol_test.go", "gomock.InOrder(calls...)",
		"for i, call := range calls[1:] { call.(*gomock.Call).After(calls[i].(*gomock.Call)) }")
	w.solve("features/8-bonus.feature", "\n", "\r\n", "shows 2", "shows 6", "is 30", "is 34")
	w.write("game/bonus.go", "package game\n\nconst bonus = 10\n")
	w.solve("game/game.go", "score += 10", "score += bonus")
	w.solve("game/game_test.go", "t, 20,", "t, 10+bonus,")
	w.goTest(true)
}
