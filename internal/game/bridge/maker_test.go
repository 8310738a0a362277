package bridge_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"dari/internal/game/bridge"
	"dari/internal/game/chance"
	"dari/internal/game/console/mock"
)

// drawing returns a mock that expects to be asked for exactly these random numbers.
func drawing(t *testing.T, draws ...int) *mock.MockRandom {
	random := mock.NewMockRandom(gomock.NewController(t))
	for _, draw := range draws {
		random.EXPECT().IntN(2).Return(draw)
	}
	return random
}

func TestADrawOf1MakesTheUpperTileSafeAnd0TheLower(t *testing.T) {
	made, err := bridge.Maker{Random: drawing(t, 1, 0, 0)}.Make(3)
	require.NoError(t, err)

	assert.Equal(t, bridge.Success, made.Try(0, bridge.Up))
	assert.Equal(t, bridge.Fail, made.Try(1, bridge.Up))
	assert.Equal(t, bridge.Success, made.Try(2, bridge.Down))
}

func TestTheLengthIsFrom3To20(t *testing.T) {
	for length, want := range map[int]error{2: bridge.ErrLength, 3: nil, 20: nil, 21: bridge.ErrLength} {
		_, err := bridge.Maker{Random: chance.New("length")}.Make(length)
		assert.Equal(t, want, err, length)
	}
}
