package lineup_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/chance"
	"dari/internal/label"
	"dari/internal/ladder"
	"dari/internal/lineup"
)

func playFor(t *testing.T, results ...string) (lineup.Lineup, error) {
	players, err := lineup.NewPlayers([]string{" ann", "bob", "철수"})
	require.NoError(t, err)
	return players.PlayFor(results)
}

func TestThereAre2To100Players(t *testing.T) {
	for count, want := range map[int]string{0: "0 players", 1: "1 players", 2: "", 100: "", 101: "101 players"} {
		var names []string
		for i := range count {
			names = append(names, strconv.Itoa(i))
		}
		if players, err := lineup.NewPlayers(names); want == "" {
			assert.Equal(t, count, players.Count())
		} else {
			assert.EqualError(t, err, want)
		}
	}
}

func TestAWrongNameIsNamed(t *testing.T) {
	for names, want := range map[string]error{
		"ann,가나다라마":     nil,
		"ann,All":       nil,
		"ann,가나다라마바":    &lineup.LabelError{Label: "가나다라마바", Cause: lineup.ErrTooLong},
		"ann,all":       &lineup.LabelError{Label: "all", Cause: lineup.ErrReserved},
		"ann,ann\u200b": &lineup.LabelError{Label: "ann", Cause: lineup.ErrTwice},
		"ann,\u3164":    lineup.ErrEmptyName,
		"ann,\xff":      label.ErrEncoding,
	} {
		_, err := lineup.NewPlayers(strings.Split(names, ","))
		assert.Equal(t, want, err, names)
	}
}

func TestResultsMayBeBlankOrRepeat(t *testing.T) {
	valid, err := playFor(t, " ", "all ", "")
	require.NoError(t, err)
	assert.Equal(t, []string{"ann", "bob", "철수"}, valid.Names())
	assert.Equal(t, []string{"", "all", ""}, valid.Results())
}

func TestWrongResultsAreRefused(t *testing.T) {
	_, err := playFor(t, "1", "2")
	assert.EqualError(t, err, "2 results for 3 players")
	_, err = playFor(t, "1", "2", "123456")
	assert.EqualError(t, err, `"123456" too long`)
	_, err = playFor(t, "꽝", "꽝 ", "꽝")
	assert.ErrorIs(t, err, lineup.ErrAllAlike)
}

func newBoard(t *testing.T) lineup.Board {
	valid, err := playFor(t, "a", "b", "c")
	require.NoError(t, err)
	height, err := ladder.NewHeight(3)
	require.NoError(t, err)
	down, err := ladder.NewRouted([]ladder.Position{1, 2, 0}, height, chance.New("board"))
	require.NoError(t, err)
	return lineup.NewBoard(valid, down)
}

func TestTheBoardFollowsTheLadder(t *testing.T) {
	board := newBoard(t)
	assert.Equal(t, []lineup.Outcome{{0, "ann", "b"}, {1, "bob", "c"}, {2, "철수", "a"}}, board.TellAll())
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
	assert.ErrorIs(t, err, lineup.ErrUnknown)
	assert.False(t, board.HasToldAny())
}
