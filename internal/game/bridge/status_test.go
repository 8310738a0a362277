package bridge_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/game/bridge"
)

// upDownDown starts on a bridge whose safe tiles are U, D, D.
func upDownDown(t *testing.T) bridge.GameStatus {
	made, err := bridge.Maker{Random: drawing(t, 1, 0, 0)}.Make(3)
	require.NoError(t, err)
	return bridge.NewGameStatus(made)
}

func TestAGameStartsOnTheBank(t *testing.T) {
	status := upDownDown(t)

	assert.Empty(t, status.Moves())
	assert.Equal(t, 1, status.Attempts())
	assert.False(t, status.HasFallen() || status.HasCrossed())
}

func TestTheSafeTilesLeadAcross(t *testing.T) {
	almost := upDownDown(t).Move(bridge.Up).Move(bridge.Down)

	assert.Equal(t, 1, almost.StepsLeft())
	assert.False(t, almost.HasCrossed())
	assert.True(t, almost.Move(bridge.Down).HasCrossed())
}

func TestAFallOnTheLastStepIsNoCrossing(t *testing.T) {
	status := upDownDown(t).Move(bridge.Up).Move(bridge.Down).Move(bridge.Up)

	assert.True(t, status.HasFallen())
	assert.False(t, status.HasCrossed())
	assert.Equal(t, bridge.Move{Direction: bridge.Up, Result: bridge.Fail}, status.Moves()[2])
}

func TestNobodyWalksOnAfterAFallOrPastTheEnd(t *testing.T) {
	fallen := upDownDown(t).Move(bridge.Down)
	across := upDownDown(t).Move(bridge.Up).Move(bridge.Down).Move(bridge.Down)

	assert.Equal(t, fallen, fallen.Move(bridge.Down))
	assert.Equal(t, across, across.Move(bridge.Down))
}

func TestARetryClearsTheMovesAndKeepsTheBridge(t *testing.T) {
	again := upDownDown(t).Move(bridge.Down).Retry()

	assert.Equal(t, 2, again.Attempts())
	assert.Equal(t, []bridge.Move{{Direction: bridge.Up, Result: bridge.Success}}, again.Move(bridge.Up).Moves())
}
