package ladder

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/chance"
)

func TestTheOddsOfTheLeftmostStart(t *testing.T) {
	eight, four := NewOdds(Poles{8}, Height{10})[0], NewOdds(Poles{4}, Height{5})[0]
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
		for start, arrival := range NewFlipped(Poles{8}, Height{10}, random).Arrivals() {
			counts[start][arrival] += 1.0 / ladders
		}
	}
	for start, chances := range NewOdds(Poles{8}, Height{10}) {
		assert.InDeltaSlice(t, chances, counts[start][:], 0.005)
	}
}

func TestTheExtremesAreTheFirstOfTheirEquals(t *testing.T) {
	best, worst := NewOdds(Poles{4}, Height{1}).Extremes()
	assert.Equal(t, Chance{3, 3, 0.625}, best)
	assert.Equal(t, Chance{0, 2, 0}, worst)
	best, _ = NewOdds(Poles{2}, Height{1}).Extremes()
	assert.Equal(t, Chance{0, 0, 0.5}, best)
}
