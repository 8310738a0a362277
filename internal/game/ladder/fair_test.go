package ladder_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/internal/game/chance"
	"dari/internal/game/ladder"
	"dari/internal/testkit"
)

func outcomeOf(l ladder.Ladder) string { return fmt.Sprint(ladder.NewRunner(l).RunAll()) }

func countJoinedGaps(in ladder.Ladder) int {
	joined := map[int]bool{}
	for y := range in.Height() {
		for gap := range in.Poles() - 1 {
			if in.Row(y).HasRung(gap) {
				joined[gap] = true
			}
		}
	}
	return len(joined)
}

// Each order of n poles comes from exactly one sequence of shuffle draws, so walking through all
// sequences shows at once that the shuffle is even and that the router realises every order.
func TestEveryOrderOfUpTo7PolesComesFromExactlyOneShuffle(t *testing.T) {
	for poles, orders := range map[int]int{2: 2, 3: 6, 4: 24, 5: 120, 6: 720, 7: 5040} {
		rest, seen := chance.New("rest"), map[string]bool{}
		for sequence := range orders {
			draws := 0
			shuffling := randomFunc(func(n int) int {
				if draws++; draws >= poles {
					return rest.IntN(n)
				}
				digit := sequence % n
				sequence /= n
				return digit
			})
			seen[outcomeOf(laidBy(ladder.FairLayer{Random: shuffling}, poles, poles))] = true
		}
		assert.Len(t, seen, orders)
	}
}

func TestARoutedLadderLeadsWhereItWasToldAndJoinsEveryGap(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		poles, spare := anyPoles(t), rapid.IntRange(0, 9).Draw(t, "spare rows")
		arrivals := rapid.Permutation(inOrder(poles)).Draw(t, "arrivals")

		routed, err := ladder.NewRouted(arrivals, poles+spare, anyRandom(t))

		require.NoError(t, err)
		assert.Equal(t, arrivals, ladder.NewRunner(routed).RunAll())
		if spare >= 2 {
			assert.Equal(t, poles-1, countJoinedGaps(routed))
		}
	})
}

func TestEveryGapIsJoinedEvenWhenNoCoinLandsAndNobodyMoves(t *testing.T) {
	routed, err := ladder.NewRouted(inOrder(4), 6, lowest)

	require.NoError(t, err)
	assert.Equal(t, 3, countJoinedGaps(routed))
}

func TestAFairLadderGivesEveryAssignmentEquallyOften(t *testing.T) {
	fair, counts := ladder.FairLayer{Random: chance.New("fair")}, map[string]int{}
	for range 24_000 {
		counts[outcomeOf(laidBy(fair, 4, 7))]++
	}
	require.Len(t, counts, 24)
	chiSquare := 0.0
	for _, count := range counts {
		chiSquare += float64((count-1000)*(count-1000)) / 1000
	}
	assert.Less(t, chiSquare, 49.7, "the 99.9th percentile for 23 degrees of freedom")
}

func TestRungsAreSpreadOverTheWholeHeight(t *testing.T) {
	fair, perRow := ladder.FairLayer{Random: chance.New("spread")}, make([]int, 40)
	for range 100 {
		laid := laidBy(fair, 40, 40)
		for y := range perRow {
			for gap := range 39 {
				if laid.Row(y).HasRung(gap) {
					perRow[y]++
				}
			}
		}
	}
	assert.Greater(t, slices.Min(perRow), 500, "rungs in each row of 100 ladders: %v", perRow)
}

func TestNoRoutedLadderIsShorterThanItsPlayers(t *testing.T) {
	_, err := ladder.NewRouted(inOrder(3), 2, lowest)
	assert.ErrorIs(t, err, ladder.ErrTooShort)

	_, err = ladder.NewRouted([]ladder.Position{0}, 2, lowest)
	assert.EqualError(t, err, "1 is not from 2 to 1000")
}
