package bridge_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"dari/internal/bridge"
	"dari/internal/chance"
	"dari/internal/port/mock"
)

// upDownDown starts on the official example: draws 1, 0, 0.
func upDownDown(t *testing.T) bridge.Crossing {
	random := mock.NewMockRandom(gomock.NewController(t))
	gomock.InOrder(random.EXPECT().IntN(2).Return(1), random.EXPECT().IntN(2).Return(0).Times(2))
	built, err := bridge.New(3, random)
	require.NoError(t, err)
	return bridge.NewCrossing(built)
}

func TestTheLengthIsFrom3To20(t *testing.T) {
	for length, want := range map[int]error{2: bridge.ErrLength, 3: nil, 20: nil, 21: bridge.ErrLength} {
		_, err := bridge.New(length, chance.New("length"))
		assert.Equal(t, want, err, length)
	}
}

func TestACrossingStartsOnTheBank(t *testing.T) {
	crossing := upDownDown(t)
	assert.Empty(t, crossing.Moves())
	assert.Equal(t, 1, crossing.Attempts())
	assert.False(t, crossing.HasFallen() || crossing.HasCrossed())
}

func TestTheSafeTilesLeadAcross(t *testing.T) {
	almost := upDownDown(t).Step(bridge.Upper).Step(bridge.Lower)
	assert.False(t, almost.HasCrossed())
	assert.True(t, almost.Step(bridge.Lower).HasCrossed())
}

func TestAFallOnTheLastStepIsNoCrossing(t *testing.T) {
	crossing := upDownDown(t).Step(bridge.Upper).Step(bridge.Lower).Step(bridge.Upper)
	assert.True(t, crossing.HasFallen())
	assert.False(t, crossing.HasCrossed())
	assert.Equal(t, bridge.Move{Tile: bridge.Upper, Held: false}, crossing.Moves()[2])
}

func TestNobodyWalksOnAfterAFallOrPastTheEnd(t *testing.T) {
	start := upDownDown(t)
	assert.Len(t, start.Step(bridge.Lower).Step(bridge.Lower).Moves(), 1)
	assert.Len(t, start.Step(bridge.Upper).Step(bridge.Lower).Step(bridge.Lower).Step(bridge.Lower).Moves(), 3)
}

func TestARetryClearsTheMovesAndKeepsTheBridge(t *testing.T) {
	again := upDownDown(t).Step(bridge.Lower).Retry()
	assert.Equal(t, 2, again.Attempts())
	assert.Equal(t, []bridge.Move{{Tile: bridge.Upper, Held: true}}, again.Step(bridge.Upper).Moves())
}
