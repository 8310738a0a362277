// Package rungs has the steps about chance itself, and reads and draws rungs. You need not change this file.
package rungs

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/player"
	"dari/internal/tool/starter/layers/ladders/game"
)

// None is a ladder without rungs.
func None(poles, rows int) [][]bool {
	rungs := make([][]bool, rows)
	for row := range rungs {
		rungs[row] = make([]bool, poles-1)
	}
	return rungs
}

// Read reads rows that look like "|-----|     |".
func Read(drawing string) (rungs [][]bool) {
	for line := range strings.SplitSeq(drawing, "\n") {
		var row []bool
		for between := range strings.SplitSeq(strings.Trim(line, "|"), "|") {
			row = append(row, strings.Contains(between, "-"))
		}
		rungs = append(rungs, row)
	}
	return rungs
}

// Draw is the opposite of Read.
func Draw(rungs [][]bool) (drawing string) {
	for _, row := range rungs {
		for _, isJoined := range row {
			if isJoined {
				drawing += "|-----"
			} else {
				drawing += "|     "
			}
		}
		drawing += "|\n"
	}
	return drawing
}

// RequireSize checks that the lines of a screen include a ladder of that size.
func RequireSize(t require.TestingT, lines []string, poles, rows int) {
	drawn := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !strings.Contains(line, "|") })
	height := len(drawn)
	require.Equal(t, rows, height, "the number of rows")
	for _, row := range drawn {
		require.Equal(t, poles, strings.Count(row, "|"), "the number of poles")
	}
}

// Steps are about chance itself, so they play no game: they call RandomRungs many times.
type Steps struct {
	game    *player.Game
	Ladders [][][]bool
}

// Do fails the step if RandomRungs gets stuck. The seed is fixed, so that every run is the same.
func (s *Steps) theGameBuilds(count, poles, rows int) {
	random := rand.New(rand.NewPCG(1, 2))
	for range count {
		var rungs [][]bool
		s.game.Do(func() { rungs = game.RandomRungs(random, poles, rows) })
		require.Len(s.game.T, rungs, rows, "the rows from RandomRungs")
		for _, row := range rungs {
			require.Len(s.game.T, row, poles-1, "the gaps in a row from RandomRungs")
		}
		s.Ladders = append(s.Ladders, rungs)
	}
}

func (s *Steps) noTwoRungsTouch() {
	hasTwo := false
	for _, rungs := range s.Ladders {
		for row := range strings.Lines(Draw(rungs)) {
			require.NotContains(s.game.T, row, "-|-", "no two rungs from RandomRungs should touch")
			hasTwo = hasTwo || strings.Contains(row, "-|     |-")
		}
	}
	require.True(s.game.T, hasTwo, "some row from RandomRungs should have two rungs with one gap between them")
}

func (s *Steps) everyGapVaries() {
	for row, gaps := range s.Ladders[0] {
		for gap, isJoined := range gaps {
			varies := slices.ContainsFunc(s.Ladders, func(rungs [][]bool) bool { return rungs[row][gap] != isJoined })
			require.True(s.game.T, varies, "rungs[%d][%d] from RandomRungs should vary", row, gap)
		}
	}
}

// Define adds these steps to a scenario.
func Define(sc *godog.ScenarioContext, played *player.Game) *Steps {
	s := &Steps{game: played}
	sc.Step(`^the game builds (\d+) ladders of (\d+) poles and (\d+) rows(?: without getting stuck)?$`, s.theGameBuilds)
	sc.Step(`^no two rungs touch, though some rows have two$`, s.noTwoRungsTouch)
	sc.Step(`^every gap of every row has a rung in some ladders, and none in others$`, s.everyGapVaries)
	return s
}
