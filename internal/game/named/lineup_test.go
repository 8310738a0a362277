package named_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/game/ladder"
	"dari/internal/game/named"
	"dari/internal/text/label"
)

func playFor(t *testing.T, results ...string) (named.Lineup, error) {
	players, err := named.NewPlayers([]string{" ann", "bob", "철수"})
	require.NoError(t, err)
	return players.PlayFor(results)
}

func TestThereAre2To100Players(t *testing.T) {
	for count, want := range map[int]string{0: "0 players", 1: "1 players", 2: "", 100: "", 101: "101 players"} {
		var names []string
		for i := range count {
			names = append(names, strconv.Itoa(i))
		}
		players, err := named.NewPlayers(names)
		if want == "" {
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
		"ann,가나다라마바":    &named.LabelError{Label: "가나다라마바", Cause: named.ErrTooLong},
		"ann,all":       &named.LabelError{Label: "all", Cause: named.ErrReserved},
		"ann,ann\u200b": &named.LabelError{Label: "ann", Cause: named.ErrTwice},
		"ann,\u3164":    named.ErrEmptyName,
		"ann,\xff":      label.ErrEncoding,
	} {
		_, err := named.NewPlayers(strings.Split(names, ","))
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
	assert.EqualError(t, err, `"123456" is too long`)
	_, err = playFor(t, "꽝", "꽝 ", "꽝")
	assert.ErrorIs(t, err, named.ErrAllAlike)
}

func TestEachPlayerHasAPoleAndAStrangerHasNone(t *testing.T) {
	lineup, err := playFor(t, "a", "b", "c")
	require.NoError(t, err)
	assert.Equal(t, 3, lineup.Poles().Count())

	start, err := lineup.FindStartByName("철수")
	require.NoError(t, err)
	assert.Equal(t, ladder.Position(2), start)

	_, err = lineup.FindStartByName("dan")
	assert.ErrorIs(t, err, named.ErrUnknown)
}
