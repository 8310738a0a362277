package named_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/game/console"
	"dari/internal/game/ladder/laddertest"
	"dari/internal/game/named"
	"dari/internal/text/phrase"
)

func TestEachRefusalHasEnglishWordsToo(t *testing.T) {
	about := func(label string, cause error) error { return &named.LabelError{Label: label, Cause: cause} }
	for err, want := range map[error]string{
		about("joseph", named.ErrTooLong):               "'joseph' is too long.",
		about("ann", named.ErrTwice):                    "'ann' stands twice.",
		about("eve", named.ErrUnknown):                  "'eve' is not playing.",
		about("all", named.ErrReserved):                 "'all' asks for every result, so it cannot be a name.",
		&named.ResultCountError{Players: 2, Results: 3}: "There are 2 players, but the number of results is 3.",
		&named.PlayerCountError{Players: 1}:             "The number of names is 1.",
	} {
		words, isKnown := named.Wording.Explain(err)
		assert.True(t, isKnown)
		assert.Equal(t, want, words.In(phrase.English))
	}
}

func TestARefusalWithoutWordsSpeaksForItself(t *testing.T) {
	words, isKnown := named.Wording.Explain(&named.LabelError{Label: "ann", Cause: errors.New("is banned")})

	assert.False(t, isKnown)
	assert.Equal(t, `That cannot be taken ("ann" is banned).`, words.In(phrase.English))
}

func TestATerminalTracesThePathIfTheLadderFitsItsWindow(t *testing.T) {
	lineup, err := playFor(t, "a", "b", "c")
	require.NoError(t, err)
	told := named.OneTold{
		On:      named.Built{Lineup: lineup, Ladder: laddertest.Drawn("|-----|     |", "|     |-----|")},
		Outcome: named.Outcome{Start: 1, Name: "bob", Result: "a"},
	}
	const traced = "  ann   bob  철수\n    *=====*     |\n    *     |-----|\n    a     b     c\n\n"

	for window, want := range map[[2]int]string{{17, 10}: traced, {16, 10}: "", {17, 9}: ""} {
		var shown strings.Builder
		printer := console.NewPrinter(&shown, &shown, phrase.English, named.Wording)
		printer.Decor = console.Decor{
			Paint:       func(_ console.Tone, text string) string { return text },
			PaintPlayer: func(_ int, text string) string { return text },
			Window:      func() (int, int) { return window[0], window[1] },
		}
		printer.Show(told)
		require.NoError(t, printer.Flush())
		assert.Equal(t, "\n"+want+"Result\na\n", shown.String(), window)
	}
}
