package named_test

import (
	"errors"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"dari/internal/game/chance"
	"dari/internal/game/console"
	"dari/internal/game/console/mock"
	"dari/internal/game/ladder"
	"dari/internal/game/ladder/laddertest"
	"dari/internal/game/named"
)

func TestTheDialogueAsksThreeQuestionsAndThenTellsResults(t *testing.T) {
	mocks := gomock.NewController(t)
	c, in, out := mock.NewConsole(mocks)
	layer := laddertest.NewMockRungLayer(mocks)
	lineup, err := playFor(t, "a", "b", "c")
	require.NoError(t, err)
	built := named.Built{Lineup: lineup, Ladder: laddertest.Drawn("|-----|     |")}
	ann, bob := named.Outcome{Start: 0, Name: "ann", Result: "b"}, named.Outcome{Start: 1, Name: "bob", Result: "a"}

	gomock.InOrder(
		out.Show(console.Prompt{Question: named.AskNames}),
		in.ReadLine().Return("ann,bob,철수", nil),
		out.Show(console.Prompt{Question: named.AskResults}),
		in.ReadLine().Return("a,a,a", nil),
		out.Show(console.Refusal{Question: named.AskResults, Cause: named.ErrAllAlike}),
		out.Show(console.Prompt{Question: named.AskResults, Again: true}),
		in.ReadLine().Return("a,b,c", nil),
		out.Show(console.Prompt{Question: named.AskHeight}),
		in.ReadLine().Return("1", nil),
		layer.EXPECT().LayRungs(laddertest.Empty(3, 1)).DoAndReturn(laddertest.Copying(built.Ladder)),
		out.Show(built),
		out.Show(named.Unfair{FairHeight: 3}),

		out.Show(console.Prompt{Question: named.AskWhom}),
		in.ReadLine().Return("bob", nil),
		out.Show(named.OneTold{On: built, Outcome: bob}),
		out.Show(console.Prompt{Question: named.AskWhom}),
		in.ReadLine().Return("all", nil),
		out.Show(named.AllTold{Outcomes: []named.Outcome{ann, bob, {Start: 2, Name: "철수", Result: "c"}}}),
	)

	assert.NoError(t, named.Play(c, layer))
}

func TestABrokenInputEndsTheGameAtAnyQuestion(t *testing.T) {
	broken, answers := errors.New("broken"), []string{"a,b", "1,2", "2", "a"}
	for answered := range len(answers) + 1 {
		c, in, out := mock.NewConsole(gomock.NewController(t))
		out.Show(gomock.Any()).AnyTimes()
		for _, answer := range answers[:answered] {
			in.ReadLine().Return(answer, nil)
		}
		in.ReadLine().Return("", broken)

		assert.Equal(t, broken, named.Game.Play(c, chance.New("broken")), answered)
	}
}

func TestALadderThatCannotBeLaidEndsTheGameUnseen(t *testing.T) {
	mocks := gomock.NewController(t)
	c, in, out := mock.NewConsole(mocks)
	layer := laddertest.NewMockRungLayer(mocks)
	out.Show(gomock.Not(gomock.AssignableToTypeOf(named.Built{}))).AnyTimes()
	for _, answer := range []string{"a,b", "1,2", "2"} {
		in.ReadLine().Return(answer, nil)
	}
	layer.EXPECT().LayRungs(gomock.Any()).Return(ladder.ErrNoRoom)

	assert.ErrorIs(t, named.Play(c, layer), ladder.ErrNoRoom)
}

// refusalOf plays these answers, and returns why the last one is refused.
func refusalOf(t *testing.T, answers ...string) (cause error) {
	c, in, out := mock.NewConsole(gomock.NewController(t))
	out.Show(gomock.AssignableToTypeOf(console.Refusal{})).Do(func(m console.Message) { cause = m.(console.Refusal).Cause })
	out.Show(gomock.Any()).AnyTimes()
	for _, answer := range answers {
		in.ReadLine().Return(answer, nil)
	}
	in.ReadLine().Return("", io.EOF)
	_ = named.Game.Play(c, chance.New("refusal")) // it ends with its input
	return cause
}

func TestSeveralWordsWithoutACommaAreTakenForSeveralNames(t *testing.T) {
	assert.Equal(t, named.ErrNoCommas, refusalOf(t, "ann bob"))
	assert.Equal(t, named.ErrNoCommas, refusalOf(t, "a b,"))
	assert.Equal(t, &named.PlayerCountError{Players: 1}, refusalOf(t, " ann "))
}

func TestAllInCapitalsIsRefusedForItsCaseUnlessItIsAPlayer(t *testing.T) {
	assert.Equal(t, named.ErrCapitalAll, refusalOf(t, "a,ALL", "1,2", "2", "ALL", "All"))
}
