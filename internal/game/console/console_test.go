package console_test

import (
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"go.uber.org/mock/gomock"

	"dari/internal/game/console"
	"dari/internal/game/console/mock"
)

func TestARefusalIsFollowedByTheSameQuestion(t *testing.T) {
	c, in, out := mock.NewConsole(gomock.NewController(t))
	gomock.InOrder(
		out.Show(console.Prompt{Question: "quit"}),
		in.ReadLine().Return("ㅂ", nil),
		out.Show(console.Refusal{Question: "quit", Cause: console.ErrHangulKey}),
		out.Show(console.Prompt{Question: "quit", Again: true}),
		in.ReadLine().Return(" Q", nil),
	)

	answer, err := console.Ask(c, "quit", console.Key(map[string]string{"Q": "quits"}))

	assert.NoError(t, err)
	assert.Equal(t, "quits", answer)
}

func TestThePlayerIsToldWhyAGameWasCutShort(t *testing.T) {
	c, _, out := mock.NewConsole(gomock.NewController(t))
	out.Show(console.Abort{Cause: io.EOF})

	assert.NoError(t, c.Run(func(console.Console) error { return nil }))
	assert.Equal(t, io.EOF, c.Run(func(console.Console) error { return io.EOF }))
}
