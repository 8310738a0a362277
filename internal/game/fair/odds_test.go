package fair_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/game/chance"
	"dari/internal/game/fair"
	"dari/internal/game/ladder"
)

func TestTheOddsOfTheLeftmostStart(t *testing.T) {
	eight, four := oddsOf(t, 8, 10)[0], oddsOf(t, 4, 5)[0]
	assert.InDelta(t, 0.29017, eight[0], 5e-6)
	assert.InDelta(t, 0.005942, eight[7], 5e-7)
	assert.InDelta(t, 0.37695, four[0], 5e-6)
	assert.InDelta(t, 0.112793, four[3], 5e-7)
}

func TestTheOddsAgreeWithRealCoinFlipLadders(t *testing.T) {
	const ladders = 100_000
	random := chance.New("odds")
	var counts [8][8]float64
	for range ladders {
		laid := laidBy(t, fair.CoinLayer{Random: random}, 8, 10)
		for start, arrival := range ladder.NewRunner(laid).RunAll() {
			counts[start][arrival] += 1.0 / ladders
		}
	}
	for start, chances := range oddsOf(t, 8, 10) {
		assert.InDeltaSlice(t, chances, counts[start][:], 0.005)
	}
}

func TestTheExtremesAreTheFirstOfTheirEquals(t *testing.T) {
	best, worst := oddsOf(t, 4, 1).Extremes()
	assert.Equal(t, fair.Trip{Start: 3, Arrival: 3, Chance: 0.625}, best)
	assert.Equal(t, fair.Trip{Start: 0, Arrival: 2, Chance: 0}, worst)
	best, _ = oddsOf(t, 2, 1).Extremes()
	assert.Equal(t, fair.Trip{Start: 0, Arrival: 0, Chance: 0.5}, best)
}

func oddsOf(t *testing.T, poleCount, rows int) fair.Odds {
	var creator ladder.LadderCreator
	poles, err := creator.ValidatePoles(poleCount)
	require.NoError(t, err)
	height, err := creator.ValidateHeight(rows)
	require.NoError(t, err)
	return fair.NewOdds(poles, height)
}
