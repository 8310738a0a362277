package ladder

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/internal/chance"
	"dari/internal/testkit"
)

// Wide enough for rows of three words.
func anyPoles(t *rapid.T) Poles { return Poles{rapid.IntRange(2, 130).Draw(t, "poles")} }

func anyRandom(t *rapid.T) Random { return chance.New(rapid.String().Draw(t, "seed")) }

type randomFunc func(n int) int

func (f randomFunc) IntN(n int) int { return f(n) }

var (
	lowest  = randomFunc(func(int) int { return 0 })
	highest = randomFunc(func(n int) int { return n - 1 })
)

func countRungs(ladder Ladder) int { return len(slices.Concat(rungsOf(ladder)...)) }

func TestEveryLadderIsABijectionWithNoTouchingRungs(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		poles, random := anyPoles(t), anyRandom(t)
		height := Height{FairHeight(poles) + rapid.IntRange(0, 5).Draw(t, "spare rows")}
		fair, err := NewFair(poles, height, random)
		require.NoError(t, err)
		for _, ladder := range []Ladder{fair, NewFlipped(poles, height, random), NewScattered(poles, height, random)} {
			var ridden []Position
			for _, start := range inOrder(poles.count) {
				ridden = append(ridden, ladder.Ride(start).Arrival())
			}
			assert.Equal(t, ridden, ladder.Arrivals())
			assert.Equal(t, inOrder(poles.count), slices.Sorted(slices.Values(ridden)))
			for _, gaps := range rungsOf(ladder) {
				assert.False(t, slices.ContainsFunc(gaps, func(gap int) bool { return slices.Contains(gaps, gap+1) }), gaps)
			}
		}
	})
}

func TestScatteringLaysExactlyTheNumberChosen(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		poles, height := anyPoles(t), Height{rapid.IntRange(1, 20).Draw(t, "height")}
		full := poles.count / 2 * height.rows
		for _, rungs := range []int{rapid.IntRange(0, full).Draw(t, "rungs"), full} {
			assert.Equal(t, rungs, countRungs(scatter(poles, height, rungs, anyRandom(t))))
		}
	})
}

func TestTheNumberOfScatteredRungsRunsFromOneToAllThatFit(t *testing.T) {
	assert.Equal(t, 1, countRungs(NewScattered(Poles{5}, Height{3}, lowest)))
	assert.Equal(t, 6, countRungs(NewScattered(Poles{5}, Height{3}, highest)))
}

func TestAScatteredRungMayLandAnywhere(t *testing.T) {
	random, counts := chance.New("anywhere"), map[string]int{}
	for range 6000 {
		counts[fmt.Sprint(rungsOf(scatter(Poles{4}, Height{2}, 1, random)))]++
	}
	assert.Len(t, counts, 6)
	for place, count := range counts {
		assert.InDelta(t, 1000, count, 100, place)
	}
}

func TestNoCoinIsTossedAfterARung(t *testing.T) {
	assert.Equal(t, [][]int{{1, 3, 6}}, rungsOf(NewFlipped(Poles{9}, Height{1}, randomFunc(func(int) int { return 0b11011110 }))))

	var everyOther []int
	for gap := 0; gap < 129; gap += 2 {
		everyOther = append(everyOther, gap)
	}
	assert.Equal(t, [][]int{everyOther}, rungsOf(NewFlipped(Poles{130}, Height{1}, highest)))
}

func TestFlippingAgreesWithTossingCoinByCoin(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		poles, seed := anyPoles(t), rapid.String().Draw(t, "seed")
		random, want := chance.New(seed), make([][]int, 3)
		for y := range want {
			coins := 0
			for gap := range poles.count - 1 {
				if gap%30 == 0 {
					coins = random.IntN(1 << 30)
				}
				if coins>>(gap%30)&1 == 1 && !slices.Contains(want[y], gap-1) {
					want[y] = append(want[y], gap)
				}
			}
		}
		assert.Equal(t, want, rungsOf(NewFlipped(poles, Height{3}, chance.New(seed))))
	})
}

// Each order of n poles comes from exactly one sequence of shuffle draws, so walking through all
// sequences shows at once that the shuffle is even and that the router realises every order.
func TestEveryOrderOfUpTo7PolesComesFromExactlyOneShuffle(t *testing.T) {
	for count, orders := range map[int]int{2: 2, 3: 6, 4: 24, 5: 120, 6: 720, 7: 5040} {
		poles, rest, seen := Poles{count}, chance.New("rest"), map[string]bool{}
		for sequence := range orders {
			draws := 0
			ladder, err := NewFair(poles, Height{FairHeight(poles)}, randomFunc(func(n int) int {
				if draws++; draws >= count {
					return rest.IntN(n)
				}
				digit := sequence % n
				sequence /= n
				return digit
			}))
			require.NoError(t, err)
			seen[fmt.Sprint(ladder.Arrivals())] = true
		}
		assert.Len(t, seen, orders)
	}
}

func TestARoutedLadderLeadsWhereItWasToldAndJoinsEveryGap(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		poles, spare := anyPoles(t), rapid.IntRange(0, 9).Draw(t, "spare rows")
		arrivals := rapid.Permutation(inOrder(poles.count)).Draw(t, "arrivals")
		ladder, err := NewRouted(arrivals, Height{poles.count + spare}, anyRandom(t))
		require.NoError(t, err)
		assert.Equal(t, arrivals, ladder.Arrivals())
		if spare >= 2 {
			assert.Len(t, slices.Compact(slices.Sorted(slices.Values(slices.Concat(rungsOf(ladder)...)))), poles.count-1)
		}
	})
}

func TestEveryGapIsJoinedEvenWhenNoCoinLandsAndNobodyMoves(t *testing.T) {
	ladder, err := NewRouted(inOrder(4), Height{6}, lowest)
	require.NoError(t, err)
	assert.Subset(t, slices.Concat(rungsOf(ladder)...), []int{0, 1, 2})
}

func TestAFairLadderGivesEveryAssignmentEquallyOften(t *testing.T) {
	random, counts := chance.New("fair"), map[string]int{}
	for range 24_000 {
		ladder, _ := NewFair(Poles{4}, Height{7}, random)
		counts[fmt.Sprint(ladder.Arrivals())]++
	}
	require.Len(t, counts, 24)
	chiSquare := 0.0
	for _, count := range counts {
		chiSquare += float64((count-1000)*(count-1000)) / 1000
	}
	assert.Less(t, chiSquare, 49.7, "the 99.9th percentile for 23 degrees of freedom")
}

func TestRungsAreSpreadOverTheWholeHeight(t *testing.T) {
	random, perRow := chance.New("spread"), make([]int, 40)
	for range 100 {
		ladder, _ := NewFair(Poles{40}, Height{40}, random)
		for y, gaps := range rungsOf(ladder) {
			perRow[y] += len(gaps)
		}
	}
	assert.Greater(t, slices.Min(perRow), 500, "rungs in each row of 100 ladders: %v", perRow)
}

func TestNoFairLadderIsShorterThanItsPlayers(t *testing.T) {
	_, err := NewFair(Poles{3}, Height{2}, lowest)
	assert.ErrorIs(t, err, ErrTooShort)
	_, err = NewRouted(inOrder(1), Height{2}, lowest)
	assert.Equal(t, &NumberError{1, 2, 1000}, err)
}
