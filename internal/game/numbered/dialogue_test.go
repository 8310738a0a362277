package numbered_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"go.uber.org/mock/gomock"

	"dari/internal/game/chance"
	"dari/internal/game/console"
	"dari/internal/game/console/mock"
	"dari/internal/game/ladder"
	"dari/internal/game/ladder/laddertest"
	"dari/internal/game/numbered"
)

func TestTheDialogueAsksForTheSizeAndThenShowsEachRide(t *testing.T) {
	mocks := gomock.NewController(t)
	c, in, out := mock.NewConsole(mocks)
	layer := laddertest.NewMockRungLayer(mocks)
	drawn := laddertest.Drawn(
		"|-----|     |",
		"|     |-----|",
	)
	noSuchPole := &ladder.NotValidNumberError{Value: 4, Min: 1, Max: 3}

	gomock.InOrder(
		out.Show(numbered.Opened{}),
		out.Show(console.Prompt{Question: numbered.AskPlayers}),
		in.ReadLine().Return("3", nil),
		out.Show(console.Prompt{Question: numbered.AskHeight}),
		in.ReadLine().Return("2", nil),
		layer.EXPECT().LayRungs(laddertest.Empty(3, 2)).DoAndReturn(laddertest.Copying(drawn)),
		out.Show(numbered.Built{Ladder: drawn}),

		out.Show(console.Prompt{Question: numbered.AskStart}),
		in.ReadLine().Return("4", nil),
		out.Show(console.Refusal{Question: numbered.AskStart, Cause: noSuchPole}),
		out.Show(console.Prompt{Question: numbered.AskStart, Again: true}),
		in.ReadLine().Return("1", nil),
		out.Show(numbered.Ridden{Ladder: drawn, Path: ladder.Path{0, 1, 2}}),

		out.Show(console.Prompt{Question: numbered.AskStart}),
		in.ReadLine().Return("Q", nil),
	)

	assert.NoError(t, numbered.Play(c, layer))
}

func TestABrokenInputEndsTheGameAtAnyQuestion(t *testing.T) {
	broken := errors.New("broken")
	for _, answers := range [][]string{{}, {"2"}, {"2", "2"}, {"2", "2", "1"}} {
		c, in, out := mock.NewConsole(gomock.NewController(t))
		out.Show(gomock.Any()).AnyTimes()
		for _, answer := range answers {
			in.ReadLine().Return(answer, nil)
		}
		in.ReadLine().Return("", broken)

		assert.Equal(t, broken, numbered.Game.Play(c, chance.New("broken")), answers)
	}
}

func TestALadderThatCannotBeLaidEndsTheGameUnseen(t *testing.T) {
	mocks := gomock.NewController(t)
	c, in, out := mock.NewConsole(mocks)
	layer := laddertest.NewMockRungLayer(mocks)
	out.Show(gomock.Not(gomock.AssignableToTypeOf(numbered.Built{}))).AnyTimes()
	for _, answer := range []string{"2", "2"} {
		in.ReadLine().Return(answer, nil)
	}
	layer.EXPECT().LayRungs(gomock.Any()).Return(ladder.ErrNoRoom)

	assert.ErrorIs(t, numbered.Play(c, layer), ladder.ErrNoRoom)
}
