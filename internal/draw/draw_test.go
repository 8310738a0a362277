package draw_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"dari/internal/draw"
	"dari/internal/game/ladder"
	"dari/internal/testkit"
)

func winners(d draw.Draw) (names []string) {
	for assignment := range d.Assignments() {
		names = append(names, assignment.Name)
	}
	return names
}

func anyNames(t *rapid.T) []string {
	return rapid.SliceOfNDistinct(rapid.StringMatching(`[a-c"\\<가-다]{1,4}`), 2, 100, rapid.ID).Draw(t, "names")
}

func TestTicketsAreThoseOfSha256sum(t *testing.T) {
	// printf '%s\n%s' friday 지은 | sha256sum gives 1cd2ed8c; 민수 2389c9f4, 영희 560c7bea, all cecb9971, 철수 f7433f96.
	made, err := draw.New("friday", []string{"철수", "영희", "민수", "지은", "all"}, draw.Places)
	require.NoError(t, err)
	assert.Equal(t, []string{"지은", "민수", "영희", "all", "철수"}, winners(made))
	assert.Equal(t, []string{"1", "2", "3", "4", "5"}, made.Results())
}

func TestTicketsThatBeginAlikeAreToldApartByTheRest(t *testing.T) {
	// Under the seed "tie", sha256sum gives 69c2c367d3d782ca for the first and 69c2c367d3dd5828 for the second.
	made, err := draw.New("tie", []string{"5034270", "4253054"}, draw.Places)
	require.NoError(t, err)
	assert.Equal(t, []string{"4253054", "5034270"}, winners(made))
}

func TestTheOrderIsThatOfTheWholeTicketsAndTheLadderLeadsToIt(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		seed, names := rapid.String().Draw(t, "seed"), anyNames(t)
		made, err := draw.New(seed, names, draw.Places)
		require.NoError(t, err)
		want := slices.SortedFunc(slices.Values(names), func(a, b string) int {
			first, second := sha256.Sum256([]byte(seed+"\n"+a)), sha256.Sum256([]byte(seed+"\n"+b))
			return bytes.Compare(first[:], second[:])
		})
		assert.Equal(t, want, winners(made))

		routed, hasLadder := made.Ladder()
		require.True(t, hasLadder)
		assert.GreaterOrEqual(t, routed.Height(), len(names)+2)
		for start, arrival := range ladder.NewRunner(routed).RunAll() {
			assert.Equal(t, names[start], want[arrival])
		}
	})
}

func TestALongListComesOutWholeAndInTicketOrder(t *testing.T) {
	names := strings.Fields(testkit.HangulNames(5000))
	made, err := draw.New("friday", names, draw.Places)
	require.NoError(t, err)
	var want, got []string
	for _, name := range names {
		want = append(want, fmt.Sprintf("%x", sha256.Sum256([]byte("friday\n"+name))))
	}
	for assignment := range made.Assignments() {
		got = append(got, fmt.Sprintf("%x", made.TicketOf(assignment.Name)))
	}
	assert.Equal(t, slices.Sorted(slices.Values(want)), got)
}

func TestEveryoneWinsEquallyOften(t *testing.T) {
	wins := map[string]int{}
	for seed := range 10_000 {
		made, _ := draw.New(strconv.Itoa(seed), []string{"철수", "영희", "민수", "지은", "a"}, draw.Places)
		wins[winners(made)[0]]++
	}
	require.Len(t, wins, 5)
	for name, count := range wins {
		assert.InDelta(t, 2000, count, 130, name)
	}
}

func TestTeamsDifferByAtMostOneAndTheLargerComeFirst(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		names := rapid.IntRange(2, 500).Draw(t, "names")
		teams, err := draw.Teams(rapid.IntRange(2, names).Draw(t, "teams"), strconv.Itoa)(names)
		require.NoError(t, err)
		for i, team := range teams {
			assert.LessOrEqual(t, teams[0].Count-team.Count, 1)
			assert.LessOrEqual(t, team.Count, teams[max(0, i-1)].Count)
			names -= team.Count
		}
		assert.Zero(t, names)
	})
}

func TestAListThatCannotBeDrawnIsRefused(t *testing.T) {
	for want, names := range map[string][]string{
		"A draw needs at least 2 names, and has 1.": {"a"},
		`"b" stands twice`:                          {"b", "a", "c", "b"},
		"A draw takes at most 1,000,000 names.":     make([]string, 1_000_001),
		"There are 3 names but 4 prizes.":           {"a", "b", "c"},
	} {
		_, err := draw.New("seed", names, draw.Prizes([]draw.Share{{Text: "tea", Count: 4}}, ""))
		assert.EqualError(t, err, want)
	}
}

func TestOnlySomeoneWhoStandsOnceCanBeLeftOut(t *testing.T) {
	remaining, err := draw.Without([]string{"a", "b", "c"}, []string{"b", "b"})
	require.NoError(t, err)
	assert.Equal(t, []string{"a", "c"}, remaining)
	_, err = draw.Without([]string{"a", "b"}, []string{"z"})
	assert.EqualError(t, err, "--without names someone who is not on the list: 'z'")
	_, err = draw.Without([]string{"a", "b", "b"}, []string{"b"})
	assert.Equal(t, &draw.TwiceError{Name: "b"}, err)
}

func TestLengthIsCountedInCharacters(t *testing.T) {
	const family = "👨\u200d👩\u200d👧\u200d👦"
	for text, want := range map[string]error{
		strings.Repeat(family, 100): nil, strings.Repeat("a", 101): draw.ErrTooLong,
		"a" + strings.Repeat("\u0301", 5000): draw.ErrTooLong,
	} {
		_, err := draw.Clean(text)
		assert.Equal(t, want, err, fmt.Sprint(len(text), " bytes"))
	}
}
