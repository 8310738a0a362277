package ladder_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"dari/internal/game/chance"
	"dari/internal/game/ladder"
	"dari/internal/game/ladder/laddertest"
	"dari/internal/testkit"
)

// The widest rows need three draws of coins.
func anyPoles(t *rapid.T) int { return rapid.IntRange(2, 70).Draw(t, "poles") }

func anyRandom(t *rapid.T) ladder.Random { return chance.New(rapid.String().Draw(t, "seed")) }

type randomFunc func(n int) int

func (f randomFunc) IntN(n int) int { return f(n) }

var (
	lowest  = randomFunc(func(int) int { return 0 })
	highest = randomFunc(func(n int) int { return n - 1 })
)

func laidBy(layer ladder.RungLayer, poles, rows int) ladder.Ladder {
	laid := laddertest.Empty(poles, rows)
	layer.LayRungs(laid)
	return laid
}

func countRungs(in ladder.Ladder) int { return strings.Count(laddertest.Draw(in), "|-") }

func inOrder(poles int) []ladder.Position {
	return ladder.NewRunner(laddertest.Empty(poles, 1)).RunAll()
}

func TestOnAnyLadderNoTwoRungsTouchAndNoTwoRidersMeet(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		poles, rows, random := anyPoles(t), rapid.IntRange(1, 80).Draw(t, "rows"), anyRandom(t)
		for _, layer := range []ladder.RungLayer{
			ladder.FairLayer{Random: random}, ladder.CoinLayer{Random: random}, ladder.BridgeCreator{Random: random},
		} {
			laid := laidBy(layer, poles, rows)
			var arrivals []ladder.Position
			for _, start := range inOrder(poles) {
				arrivals = append(arrivals, ladder.NewRunner(laid).Run(start).Arrival())
			}
			assert.Equal(t, arrivals, ladder.NewRunner(laid).RunAll())
			assert.Equal(t, inOrder(poles), slices.Sorted(slices.Values(arrivals)))
			assert.NotContains(t, laddertest.Draw(laid), "-|-")
		}
	})
}

func TestTheBridgeCreatorLaysExactlyTheNumberAskedFor(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		poles, rows := anyPoles(t), rapid.IntRange(1, 20).Draw(t, "rows")
		full := poles / 2 * rows
		for _, rungs := range []int{rapid.IntRange(0, full).Draw(t, "rungs"), full} {
			laid := laddertest.Empty(poles, rows)
			ladder.BridgeCreator{Random: anyRandom(t)}.Lay(rungs, laid)
			assert.Equal(t, rungs, countRungs(laid))
		}
	})
}

func TestTheBridgeCreatorNeverNeedsMoreThanTwoDrawsForEachPoleInEachRow(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		poles, rows, random := anyPoles(t), rapid.IntRange(1, 20).Draw(t, "rows"), anyRandom(t)
		draws := 0
		laidBy(ladder.BridgeCreator{Random: randomFunc(func(n int) int { draws++; return random.IntN(n) })}, poles, rows)
		assert.LessOrEqual(t, draws, 2*poles*rows)
	})
}

func TestTheNumberOfRungsRunsFromOneToAllThatFit(t *testing.T) {
	assert.Equal(t, 1, countRungs(laidBy(ladder.BridgeCreator{Random: lowest}, 5, 3)))
	assert.Equal(t, 6, countRungs(laidBy(ladder.BridgeCreator{Random: highest}, 5, 3)))
}

func TestAScatteredRungMayLandAnywhere(t *testing.T) {
	creator, counts := ladder.BridgeCreator{Random: chance.New("anywhere")}, map[string]int{}
	for range 6000 {
		laid := laddertest.Empty(4, 2)
		creator.Lay(1, laid)
		counts[laddertest.Draw(laid)]++
	}
	assert.Len(t, counts, 6)
	for place, count := range counts {
		assert.InDelta(t, 1000, count, 100, place)
	}
}

func TestNoCoinCountsAfterARung(t *testing.T) {
	coins := ladder.CoinLayer{Random: randomFunc(func(int) int { return 0b11110 })}

	assert.Equal(t, "|     |-----|     |-----|     |", laddertest.Draw(laidBy(coins, 6, 1)))
	assert.Equal(t, strings.Repeat("|-----|     ", 34)+"|-----|", laddertest.Draw(laidBy(ladder.CoinLayer{Random: highest}, 70, 1)))
}

func TestARowTakesOneDrawForEvery30Gaps(t *testing.T) {
	for poles, want := range map[int]int{2: 1, 31: 1, 32: 2, 61: 2, 62: 3} {
		draws := 0
		laidBy(ladder.CoinLayer{Random: randomFunc(func(int) int { draws++; return 0 })}, poles, 1)
		assert.Equal(t, want, draws, poles)
	}
}
