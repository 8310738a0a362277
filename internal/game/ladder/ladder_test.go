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
	for rows, want := range map[int]error{0: notValid(0, 1, 10000), 1: nil, 10000: nil, 10001: notValid(10001, 1, 10000)} {
		_, err := ladder.LadderCreator{}.ValidateHeight(rows)
		assert.Equal(t, want, err)
	}
}

func TestTheCreatorHandsAnEmptyLadderToItsLayer(t *testing.T) {
	layer := laddertest.NewMockRungLayer(gomock.NewController(t))
	layer.EXPECT().LayRungs(laddertest.Drawn("|     |     |")).Do(func(in ladder.Ladder) { in.Row(0).Join(1) })
	creator := ladder.LadderCreator{Layer: layer}
	poles, _ := creator.ValidatePoles(3)
	height, _ := creator.ValidateHeight(1)

	assert.Equal(t, "|     |-----|", laddertest.Draw(creator.Create(poles, height)))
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
	row := ladder.Row{ladder.Right, ladder.Left, ladder.None}
	for rider, want := range map[ladder.Position]ladder.Position{0: 1, 1: 0, 2: 2} {
		row.Guide(&rider)
		assert.Equal(t, want, rider)
	}
}

func TestANewRungDisplacesThoseBesideIt(t *testing.T) {
	row := laddertest.Drawn("|-----|     |-----|").Row(0)
	assert.False(t, row.CanJoin(1))

	row.Join(1)

	assert.Equal(t, ladder.Row{ladder.None, ladder.Right, ladder.Left, ladder.None}, row)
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
