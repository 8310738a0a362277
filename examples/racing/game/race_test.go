package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"dari/examples/racing/game"
	"dari/examples/racing/game/mock"
)

func afterOneRound(t *testing.T, names []string, draws ...int) *game.Race {
	chance := mock.NewMockChance(gomock.NewController(t))
	for _, draw := range draws {
		chance.EXPECT().Between(0, 9).Return(draw)
	}
	race, err := game.NewRace(names)
	require.NoError(t, err)
	race.RunRound(chance)
	return race
}

func TestANameIsMeasuredInCharactersAndNotInBytes(t *testing.T) {
	_, err := game.NewRace([]string{"동해번개호"})
	assert.NoError(t, err)

	_, err = game.NewRace([]string{"동해물번개호"})
	assert.ErrorIs(t, err, game.ErrNameLength)
}

func TestANameThatAppearsTwiceIsRefused(t *testing.T) {
	_, err := game.NewRace([]string{"번개", "거북", "번개"})

	assert.ErrorIs(t, err, game.ErrSameName)
}

func TestACarMovesOnFourAndStaysOnThree(t *testing.T) {
	assert.Equal(t, "번개 : -\n거북 : ", afterOneRound(t, []string{"번개", "거북"}, 4, 3).String())
}

func TestEveryCarWinsIfNoneHasMoved(t *testing.T) {
	assert.Equal(t, []string{"번개", "거북"}, afterOneRound(t, []string{"번개", "거북"}, 0, 0).FindWinners())
}
