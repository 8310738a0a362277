package console_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"go.uber.org/mock/gomock"

	"dari/internal/game/console"
	"dari/internal/game/console/mock"
	"dari/internal/text/label"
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

func TestAQuoteIsShortAndPrintable(t *testing.T) {
	assert.Equal(t, `'a\x1b'`, label.Quote("a\x1b"))
	assert.Equal(t, "'"+strings.Repeat("가", 19)+"..'", label.Quote(strings.Repeat("가", 1000)))
}

func TestNumbersAreGroupedInThrees(t *testing.T) {
	assert.Equal(t, "999 1,000 1,002,030", fmt.Sprint(label.Grouped(999), " ", label.Grouped(1000), " ", label.Grouped(1002030)))
}
