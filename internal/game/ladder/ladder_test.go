package ladder_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"dari/internal/game/ladder"
	"dari/internal/game/ladder/laddertest"
)

func notValid(value, least, most int) error {
	return &ladder.NotValidNumberError{Value: value, Min: least, Max: most}
}

func TestALadderHas2To1000Poles(t *testing.T) {
	for count, want := range map[int]error{1: notValid(1, 2, 1000), 2: nil, 1000: nil, 1001: notValid(1001, 2, 1000)} {
		_, err := ladder.LadderCreator{}.ValidatePoles(count)
		assert.Equal(t, want, err)
	}
}

func TestALadderHas1To10000Rows(t *testing.T) {
	refusals := map[int]error{0: notValid(0, 1, 10000), 1: nil, 10000: nil, 10001: notValid(10001, 1, 10000)}
	for rows, want := range refusals {
		_, err := ladder.LadderCreator{}.ValidateHeight(rows)
		assert.Equal(t, want, err)
	}
}

func TestSizesThatWereNeverCheckedMakeTheSmallestLadder(t *testing.T) {
	assert.Equal(t, "|     |", laddertest.Draw(ladder.New(ladder.Poles{}, ladder.Height{})))
}

func TestTheCreatorHandsAnEmptyLadderToItsLayer(t *testing.T) {
	layer := laddertest.NewMockRungLayer(gomock.NewController(t))
	layer.EXPECT().
		LayRungs(laddertest.Drawn("|     |     |")).
		DoAndReturn(func(in *ladder.Ladder) error { return in.Row(0).Join(1) })
	creator := ladder.LadderCreator{Layer: layer}
	poles, err := creator.ValidatePoles(3)
	require.NoError(t, err)
	height, err := creator.ValidateHeight(1)
	require.NoError(t, err)

	created, err := creator.Create(poles, height)

	require.NoError(t, err)
	assert.Equal(t, "|     |-----|", laddertest.Draw(created))
}

func TestALadderPrintsAsItsSize(t *testing.T) {
	assert.Equal(t, "Ladder(poles: 3, rows: 2)", laddertest.Empty(3, 2).String())
}

func TestPlayersCountPolesFromOne(t *testing.T) {
	three := laddertest.Empty(3, 1)

	last, err := three.FindPoleByNumber(3)
	require.NoError(t, err)
	assert.Equal(t, ladder.Position(2), last)

	_, err = three.FindPoleByNumber(0)
	assert.EqualError(t, err, "0 is not from 1 to 3")
}

func TestARowTellsAPositionWhereToMove(t *testing.T) {
	row := laddertest.Drawn("|-----|     |").Row(0)
	for rider, want := range map[ladder.Position]ladder.Position{0: 1, 1: 0, 2: 2} {
		row.Guide(&rider)
		assert.Equal(t, want, rider)
	}
}

func TestARungThatDoesNotFitIsRefused(t *testing.T) {
	const drawing = "|     |-----|     |"
	for _, gap := range []int{-1, 0, 1, 2, 3} {
		laid := laddertest.Drawn(drawing)

		assert.ErrorIs(t, laid.Row(0).Join(gap), ladder.ErrNoRoom, gap)
		assert.Equal(t, drawing, laddertest.Draw(laid))
	}
}

func TestARungIsRemovedByEitherOfItsEnds(t *testing.T) {
	for _, pole := range []ladder.Position{0, 1} {
		laid := laddertest.Drawn("|-----|     |-----|")

		laid.Row(0).RemoveRungAt(pole)

		assert.Equal(t, laddertest.Drawn("|     |     |-----|"), laid)
	}
}

func TestARiderCrossesEveryRungMet(t *testing.T) {
	runner := ladder.NewRunner(laddertest.Drawn(
		"|     |     |     |",
		"|-----|     |-----|",
		"|     |-----|     |",
	))

	assert.Equal(t, ladder.Path{0, 0, 1, 2}, runner.Run(0))
	assert.Equal(t, []ladder.Position{2, 0, 3, 1}, runner.RunAll())
}
