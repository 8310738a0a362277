package fair_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/internal/game/chance"
	"dari/internal/game/fair"
	"dari/internal/game/ladder"
	"dari/internal/game/ladder/laddertest"
	"dari/internal/testkit"
)

type randomFunc func(n int) int

func (f randomFunc) IntN(n int) int { return f(n) }

// The widest rows need three draws of coins.
func anyPoles(t *rapid.T) int { return rapid.IntRange(2, 70).Draw(t, "poles") }

func anyRandom(t *rapid.T) chance.Random { return chance.New(rapid.String().Draw(t, "seed")) }

func inOrder(poles int) []ladder.Position { return laddertest.Empty(poles, 1).Starts() }

func laidBy(t require.TestingT, layer ladder.RungLayer, poles, rows int) *ladder.Ladder {
	laid := laddertest.Empty(poles, rows)
	require.NoError(t, layer.LayRungs(laid))
	return laid
}

func outcomeOf(l *ladder.Ladder) string { return fmt.Sprint(ladder.NewRunner(l).RunAll()) }

func countJoinedGaps(in *ladder.Ladder) int {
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
				draws++
				if draws >= poles {
					return rest.IntN(n)
				}
				digit := sequence % n
				sequence /= n
				return digit
			})
			seen[outcomeOf(laidBy(t, fair.Layer{Random: shuffling}, poles, poles))] = true
		}
		assert.Len(t, seen, orders)
	}
}

func TestARoutedLadderLeadsWhereItWasToldAndJoinsEveryGap(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		poles, spare := anyPoles(t), rapid.IntRange(0, 9).Draw(t, "spare rows")
		arrivals := rapid.Permutation(inOrder(poles)).Draw(t, "arrivals")

		routed := laidBy(t, fair.Router{Arrivals: arrivals, Random: anyRandom(t)}, poles, poles+spare)

		assert.Equal(t, arrivals, ladder.NewRunner(routed).RunAll())
		if spare >= 2 {
			assert.Equal(t, poles-1, countJoinedGaps(routed))
		}
	})
}

func TestEveryGapIsJoinedEvenWhenNoCoinLandsAndNobodyMoves(t *testing.T) {
	lowest := randomFunc(func(int) int { return 0 })

	routed := laidBy(t, fair.Router{Arrivals: inOrder(4), Random: lowest}, 4, 6)

	assert.Equal(t, 3, countJoinedGaps(routed))
}

func TestAFairLadderGivesEveryAssignmentEquallyOften(t *testing.T) {
	layer, counts := fair.Layer{Random: chance.New("fair")}, map[string]int{}
	for range 24_000 {
		counts[outcomeOf(laidBy(t, layer, 4, 7))]++
	}
	require.Len(t, counts, 24)
	chiSquare := 0.0
	for _, count := range counts {
		chiSquare += float64((count-1000)*(count-1000)) / 1000
	}
	assert.Less(t, chiSquare, 49.7, "the 99.9th percentile for 23 degrees of freedom")
}

func TestRungsAreSpreadOverTheWholeHeight(t *testing.T) {
	layer, perRow := fair.Layer{Random: chance.New("spread")}, make([]int, 40)
	for range 100 {
		laid := laidBy(t, layer, 40, 40)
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
	router := fair.Router{Arrivals: inOrder(3), Random: chance.New("short")}

	assert.ErrorIs(t, router.LayRungs(laddertest.Empty(3, 2)), fair.ErrTooShort)
}

func TestOnAnyLadderNoTwoRungsTouchAndNoTwoRidersMeet(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		poles, rows, random := anyPoles(t), rapid.IntRange(1, 80).Draw(t, "rows"), anyRandom(t)
		for _, layer := range []ladder.RungLayer{
			fair.Layer{Random: random}, fair.CoinLayer{Random: random}, ladder.BridgeCreator{Random: random},
		} {
			laid := laidBy(t, layer, poles, rows)
			var arrivals []ladder.Position
			for _, start := range laid.Starts() {
				arrivals = append(arrivals, ladder.NewRunner(laid).Run(start).Arrival())
			}
			assert.Equal(t, arrivals, ladder.NewRunner(laid).RunAll())
			assert.ElementsMatch(t, laid.Starts(), arrivals)
			assert.NotContains(t, laddertest.Draw(laid), "-|-")
		}
	})
}
