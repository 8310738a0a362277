package ladder

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// withRungs makes a ladder from the joined gaps of each row.
func withRungs(poles int, rows ...[]int) Ladder {
	ladder := New(Poles{poles}, Height{len(rows)})
	for y, gaps := range rows {
		for _, gap := range gaps {
			ladder.rows[y].join(gap)
		}
	}
	return ladder
}

func rungsOf(ladder Ladder) (rows [][]int) {
	for y := range ladder.Height() {
		rows = append(rows, slices.Collect(ladder.Row(y).Rungs()))
	}
	return rows
}

func TestARowTakesABitPerPole(t *testing.T) {
	for poles, words := range map[int]int{2: 1, 64: 1, 65: 2, 1000: 16} {
		assert.Len(t, New(Poles{poles}, Height{1}).Row(0).words, words)
	}
}

func TestALadderHas2To1000Poles(t *testing.T) {
	for count, want := range map[int]error{1: &NumberError{1, 2, 1000}, 2: nil, 1000: nil, 1001: &NumberError{1001, 2, 1000}} {
		_, err := NewPoles(count)
		assert.Equal(t, want, err)
	}
}

func TestALadderHas1To10000Rows(t *testing.T) {
	for rows, want := range map[int]error{0: &NumberError{0, 1, 10000}, 1: nil, 10000: nil, 10001: &NumberError{10001, 1, 10000}} {
		_, err := NewHeight(rows)
		assert.Equal(t, want, err)
	}
}

func TestPlayersCountPolesFromOne(t *testing.T) {
	ladder := withRungs(3, nil)
	last, err := ladder.FindPoleByNumber(3)
	require.NoError(t, err)
	assert.Equal(t, Position(2), last)
	_, err = ladder.FindPoleByNumber(0)
	assert.EqualError(t, err, "0 is not from 1 to 3")
}

func TestARowTellsTheDirectionAtEachPole(t *testing.T) {
	row := withRungs(128, []int{0, 63, 126}).Row(0)
	for pole, want := range map[Position]Direction{0: Right, 1: Left, 2: None, 63: Right, 64: Left, 65: None, 126: Right, 127: Left} {
		assert.Equal(t, want, row.DirectionAt(pole), pole)
	}
}

func TestANewRungDisplacesThoseBesideIt(t *testing.T) {
	assert.Equal(t, [][]int{{1}, {60, 64}}, rungsOf(withRungs(70, []int{0, 2, 1}, []int{60, 63, 65, 64})))
}

func TestARiderCrossesEveryRungMet(t *testing.T) {
	ladder := withRungs(4, nil, []int{0, 2}, []int{1}, nil)
	assert.Equal(t, Path{0, 0, 1, 2, 2}, ladder.Ride(0))
	assert.Equal(t, []Position{2, 0, 3, 1}, ladder.Arrivals())
}
