package ladder_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"
	"pgregory.net/rapid"

	"dari/internal/game/chance"
	"dari/internal/game/console/mock"
	"dari/internal/game/ladder"
	"dari/internal/game/ladder/laddertest"
	"dari/internal/testkit"
)

func scattered(t require.TestingT, random chance.Random, poles, rows int) string {
	laid := laddertest.Empty(poles, rows)
	require.NoError(t, ladder.BridgeCreator{Random: random}.LayRungs(laid))
	return laddertest.Draw(laid)
}

func countRungs(drawing string) int { return strings.Count(drawing, "|-") }

func TestExactlyTheNumberAskedForIsLaid(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		poles, rows := rapid.IntRange(2, 70).Draw(t, "poles"), rapid.IntRange(1, 20).Draw(t, "rows")
		creator := ladder.BridgeCreator{Random: chance.New(rapid.String().Draw(t, "seed"))}
		full := poles / 2 * rows
		for _, rungs := range []int{rapid.IntRange(0, full).Draw(t, "rungs"), full} {
			laid := laddertest.Empty(poles, rows)
			require.NoError(t, creator.Lay(rungs, laid))
			assert.Equal(t, rungs, countRungs(laddertest.Draw(laid)))
		}
	})
}

func TestMoreRungsThanFitAreRefused(t *testing.T) {
	creator := ladder.BridgeCreator{Random: chance.New("full")}

	assert.ErrorIs(t, creator.Lay(3, laddertest.Empty(3, 2)), ladder.ErrNoRoom)
	assert.ErrorIs(t, creator.Lay(1, laddertest.Drawn("|-----|")), ladder.ErrNoRoom)
}

func TestLayingNeedsAtMostTwoDrawsForEachPoleInEachRow(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		poles, rows := rapid.IntRange(2, 20).Draw(t, "poles"), rapid.IntRange(1, 10).Draw(t, "rows")
		seeded := chance.New(rapid.String().Draw(t, "seed"))
		random := mock.NewMockRandom(gomock.NewController(t))
		random.EXPECT().IntN(gomock.Any()).DoAndReturn(seeded.IntN).MaxTimes(2 * poles * rows)

		scattered(t, random, poles, rows)
	})
}

func TestTheNumberOfRungsRunsFromOneToAllThatFit(t *testing.T) {
	for draw, want := range map[int]int{0: 1, 5: 6} {
		random := mock.NewMockRandom(gomock.NewController(t))
		random.EXPECT().IntN(6).Return(draw)

		assert.Equal(t, want, laddertest.Empty(5, 3).ChooseRungCount(random))
	}
}

func TestAScatteredRungMayLandAnywhere(t *testing.T) {
	creator, counts := ladder.BridgeCreator{Random: chance.New("anywhere")}, map[string]int{}
	for range 6000 {
		laid := laddertest.Empty(4, 2)
		require.NoError(t, creator.Lay(1, laid))
		counts[laddertest.Draw(laid)]++
	}
	assert.Len(t, counts, 6)
	for place, count := range counts {
		assert.InDelta(t, 1000, count, 100, place)
	}
}

// A seed must give the same ladder in every release, so no change may use the random numbers differently.
func TestASeedAlwaysScattersTheSameRungs(t *testing.T) {
	assert.Equal(t, []string{
		"|-----|",
		"|-----|",
		"|-----|",
		"|     |",
	}, strings.Split(scattered(t, chance.New("150"), 2, 4), "\n"))
}
