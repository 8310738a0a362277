package bridge_test

import (
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"go.uber.org/mock/gomock"

	"dari/internal/game/bridge"
	"dari/internal/game/console"
	"dari/internal/game/console/mock"
)

func TestTheDialogueAsksBeforeEachReadAndShowsEachMove(t *testing.T) {
	c, in, out := mock.NewConsole(gomock.NewController(t))
	start := upDownDown(t)
	fallen := start.Move(bridge.Down)
	again := fallen.Retry().Move(bridge.Up)
	fallenAgain := again.Move(bridge.Up)

	gomock.InOrder(
		out.Show(bridge.Opened{}),
		out.Show(console.Prompt{Question: bridge.AskLength}),
		in.ReadLine().Return("21", nil),
		out.Show(console.Refusal{Question: bridge.AskLength, Cause: bridge.ErrLength}),
		out.Show(console.Prompt{Question: bridge.AskLength, Again: true}),
		in.ReadLine().Return("3", nil),
		out.Show(bridge.Built{Status: start}),

		out.Show(console.Prompt{Question: bridge.AskMove}),
		in.ReadLine().Return("D", nil),
		out.Show(bridge.Moved{Status: fallen}),
		out.Show(console.Prompt{Question: bridge.AskRetry}),
		in.ReadLine().Return("R", nil),

		out.Show(console.Prompt{Question: bridge.AskMove}),
		in.ReadLine().Return("U", nil),
		out.Show(bridge.Moved{Status: again}),
		out.Show(console.Prompt{Question: bridge.AskMove}),
		in.ReadLine().Return("U", nil),
		out.Show(bridge.Moved{Status: fallenAgain}),
		out.Show(console.Prompt{Question: bridge.AskRetry}),
		in.ReadLine().Return("Q", nil),

		out.Show(bridge.Ended{Status: fallenAgain}),
	)

	assert.NoError(t, bridge.Play(c, drawing(t, 1, 0, 0)))
}

func TestTheEndOfInputCutsTheGameShortAtAnyQuestion(t *testing.T) {
	for _, answers := range [][]string{{}, {"3"}, {"3", "D"}} {
		mocks := gomock.NewController(t)
		c, in, out := mock.NewConsole(mocks)
		random := mock.NewMockRandom(mocks)
		random.EXPECT().IntN(2).Return(1).AnyTimes()
		out.Show(gomock.Not(gomock.AssignableToTypeOf(bridge.Ended{}))).AnyTimes()
		for _, answer := range answers {
			in.ReadLine().Return(answer, nil)
		}
		in.ReadLine().Return("", io.EOF)

		assert.Equal(t, io.EOF, bridge.Play(c, random), answers)
	}
}
