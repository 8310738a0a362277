package fair_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"go.uber.org/mock/gomock"

	"dari/internal/game/console/mock"
	"dari/internal/game/fair"
	"dari/internal/game/ladder/laddertest"
)

// tossed draws a row whose coins are the binary digits of a number, which it expects to be drawn so many times.
func tossed(t *testing.T, coins, times, poles int) string {
	random := mock.NewMockRandom(gomock.NewController(t))
	random.EXPECT().IntN(1 << 30).Return(coins).Times(times)
	return laddertest.Draw(laidBy(t, fair.CoinLayer{Random: random}, poles, 1))
}

func TestNoCoinCountsAfterARung(t *testing.T) {
	assert.Equal(t, "|     |-----|     |-----|     |", tossed(t, 0b11110, 1, 6))
	assert.Equal(t, strings.Repeat("|-----|     ", 34)+"|-----|", tossed(t, 1<<30-1, 3, 70))
}

func TestARowTakesOneDrawForEvery30Gaps(t *testing.T) {
	for poles, draws := range map[int]int{2: 1, 31: 1, 32: 2, 61: 2, 62: 3} {
		assert.NotContains(t, tossed(t, 0, draws, poles), "-")
	}
}
