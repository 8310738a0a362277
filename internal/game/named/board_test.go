package named_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/game/ladder"
	"dari/internal/game/ladder/laddertest"
	"dari/internal/game/named"
)

func newBoard(t *testing.T) *named.Board {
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
	assert.False(t, board.HasToldAny())

	for _, start := range []ladder.Position{0, 1, 0} {
		assert.Equal(t, start, board.Tell(start).Start)
	}
	assert.True(t, board.HasToldAny())
	assert.False(t, board.HasToldAll())

	board.Tell(2)
	assert.True(t, board.HasToldAll())
}
