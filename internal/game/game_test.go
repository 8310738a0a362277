package game_test

import (
	"errors"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"go.uber.org/mock/gomock"

	"dari/internal/chance"
	"dari/internal/game"
	"dari/internal/port"
	"dari/internal/port/mock"
)

// play gives a dialogue some lines and then an end, and returns all that it showed.
func play(t *testing.T, dialogue game.Dialogue, end error, lines ...string) (shown []port.Message, err error) {
	controller := gomock.NewController(t)
	in, out := mock.NewMockInput(controller), mock.NewMockOutput(controller)
	for _, line := range lines {
		in.EXPECT().ReadLine().Return(line, nil)
	}
	in.EXPECT().ReadLine().Return("", end)
	out.EXPECT().Show(gomock.Any()).AnyTimes().Do(func(message port.Message) { shown = append(shown, message) })
	err = game.Console{In: in, Out: out, Random: chance.New("19")}.Play(dialogue)
	return shown, err
}

func TestARefusalIsFollowedByTheSameQuestion(t *testing.T) {
	shown, _ := play(t, game.Bridge, io.EOF, "3", "ㅂ")
	assert.Equal(t, []port.Message{
		port.Prompt{Question: game.AskMove},
		port.Refusal{Question: game.AskMove, Cause: game.ErrNotAKey},
		port.Prompt{Question: game.AskMove, Again: true},
		port.Abort{Cause: io.EOF},
	}, shown[3:])
}

func TestABrokenInputEndsAGameAtAnyQuestion(t *testing.T) {
	broken := errors.New("broken")
	for _, c := range []struct {
		dialogue game.Dialogue
		lines    []string
	}{
		{game.Bridge, []string{"3", "D", "R"}},
		{game.Numbered, []string{"2", "2", "1"}},
		{game.Named, []string{"a,b", "1,2", "2", "a"}},
	} {
		for answered := range len(c.lines) + 1 {
			shown, err := play(t, c.dialogue, broken, c.lines[:answered]...)
			assert.Equal(t, broken, err)
			assert.Equal(t, port.Abort{Cause: broken}, shown[len(shown)-1])
		}
	}
}

func TestTheWarningOfAnUnfairLadderFollowsTheLadder(t *testing.T) {
	shown, _ := play(t, game.Named, io.EOF, "a,b,c", "1,2,3", "2")
	assert.IsType(t, game.NamedBuilt{}, shown[3])
	assert.Equal(t, game.Unfair{FairHeight: 3}, shown[4])
}
