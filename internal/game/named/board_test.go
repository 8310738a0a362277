package named_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/game/ladder/laddertest"
	"dari/internal/game/named"
)

func newBoard(t *testing.T) named.Board {
	valid, err := playFor(t, "a", "b", "c")
	require.NoError(t, err)
	return named.NewBoard(valid, laddertest.Drawn(
		"|     |-----|",
		"|-----|     |",
	))
}

func TestTheBoardFollowsTheLadder(t *testing.T) {
	board := newBoard(t)
	assert.Equal(t, []named.Outcome{{0, "ann", "b"}, {1, "bob", "c"}, {2, "철수", "a"}}, board.TellAll())
	assert.True(t, board.HasToldAll())
}

func TestAPlayerAskedForTwiceCountsOnce(t *testing.T) {
	board := newBoard(t)
	for _, name := range []string{"ann", "bob", "ann", "철수"} {
		assert.False(t, board.HasToldAll())
		outcome, err := board.Tell(name)
		require.NoError(t, err)
		assert.Equal(t, name, outcome.Name)
	}
	assert.True(t, board.HasToldAll())
}

func TestAStrangerIsToldNothing(t *testing.T) {
	board := newBoard(t)
	_, err := board.Tell("dan")
	assert.ErrorIs(t, err, named.ErrUnknown)
	assert.False(t, board.HasToldAny())
}
