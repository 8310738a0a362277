package ladder_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/game/chance"
	"dari/internal/game/ladder"
)

func TestTheOddsOfTheLeftmostStart(t *testing.T) {
	eight, four := oddsOf(8, 10)[0], oddsOf(4, 5)[0]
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
		for start, arrival := range ladder.NewRunner(laidBy(ladder.CoinLayer{Random: random}, 8, 10)).RunAll() {
			counts[start][arrival] += 1.0 / ladders
		}
	}
	for start, chances := range oddsOf(8, 10) {
		assert.InDeltaSlice(t, chances, counts[start][:], 0.005)
	}
}

func TestTheExtremesAreTheFirstOfTheirEquals(t *testing.T) {
	best, worst := oddsOf(4, 1).Extremes()
	assert.Equal(t, ladder.Chance{Start: 3, Arrival: 3, Value: 0.625}, best)
	assert.Equal(t, ladder.Chance{Start: 0, Arrival: 2, Value: 0}, worst)
	best, _ = oddsOf(2, 1).Extremes()
	assert.Equal(t, ladder.Chance{Start: 0, Arrival: 0, Value: 0.5}, best)
}

func oddsOf(poleCount, rows int) ladder.Odds {
	poles, _ := ladder.LadderCreator{}.ValidatePoles(poleCount)
	height, _ := ladder.LadderCreator{}.ValidateHeight(rows)
	return ladder.NewOdds(poles, height)
}
