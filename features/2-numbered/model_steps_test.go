package numbered_test

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"dari/internal/game/chance"
	"dari/internal/game/console/mock"
	"dari/internal/game/ladder"
	"dari/internal/game/ladder/laddertest"
	"dari/internal/game/numbered"
	"dari/internal/testkit/acceptance"
)

// model has the steps that look at many games, and those that call the kata's objects directly.
type model struct {
	*acceptance.Ladders
	random *mock.MockRandom
	laid   *ladder.Ladder
	rungs  int
	err    error
}

func answersFor(poles, rows int) []string {
	return []string{strconv.Itoa(poles), strconv.Itoa(rows), "Q"}
}

func countRungs(drawing string) int { return strings.Count(drawing, "|-") }

// laddersByRungs counts how many of the games had each number of rungs.
func (m *model) laddersByRungs() map[int]int {
	counts := map[int]int{}
	for _, shown := range m.Screens {
		counts[countRungs(shown)]++
	}
	return counts
}

func (m *model) theNumbersOfRungsDiffer(most int) {
	numbers := slices.Sorted(maps.Keys(m.laddersByRungs()))
	require.NotEqual(m.T, slices.Min(numbers), slices.Max(numbers), "the number of rungs should vary")
	require.LessOrEqual(m.T, slices.Max(numbers), most, "the most rungs in a ladder")
}

func (m *model) eachNumberOfRungsOccurs(most, minTimes, maxTimes int) {
	counts := m.laddersByRungs()
	for rungs := 1; rungs <= most; rungs++ {
		require.GreaterOrEqual(m.T, counts[rungs], minTimes, "the ladders with %d rungs", rungs)
		require.LessOrEqual(m.T, counts[rungs], maxTimes, "the ladders with %d rungs", rungs)
	}
	require.Len(m.T, counts, most, "no other number of rungs should occur")
}

func (m *model) aRowIsLaidAs(drawing string) { m.laid = laddertest.Drawn(drawing) }

func (m *model) itsDirectionsAre(expected string) {
	var directions []string
	for _, pole := range m.laid.Starts() {
		direction := m.laid.Row(0).DirectionAt(pole)
		directions = append(directions, strconv.Itoa(int(direction)))
	}
	require.Equal(m.T, expected, strings.Join(directions, " "))
}

func (m *model) itIsAskedToJoin(left int) { m.err = m.laid.Row(0).Join(left - 1) }

func (m *model) itRefusesAndStays(drawing string) {
	require.ErrorIs(m.T, m.err, ladder.ErrNoRoom)
	require.Equal(m.T, drawing, laddertest.Draw(m.laid))
}

func (m *model) aLadderChoosesAsManyRungsAsItCan(poles, rows int) {
	m.random.EXPECT().IntN(gomock.Any()).DoAndReturn(func(n int) int { return n - 1 })
	m.rungs = laddertest.Empty(poles, rows).ChooseRungCount(m.random)
}

func (m *model) theBridgeCreatorIsAskedFor(rungs, poles, rows int) {
	creator := ladder.BridgeCreator{Random: chance.New("scenario")}
	laid := laddertest.Empty(poles, rows)
	require.NoError(m.T, creator.Lay(rungs, laid))
	m.rungs = countRungs(laddertest.Draw(laid))
}

func (m *model) theRungsAre(rungs int) { require.Equal(m.T, rungs, m.rungs, "the number of rungs") }

func (m *model) theLadderCreatorIsGivenPlayers(count int) {
	_, m.err = ladder.LadderCreator{}.ValidatePoles(count)
}

func (m *model) theLadderCreatorIsGivenRows(count int) {
	_, m.err = ladder.LadderCreator{}.ValidateHeight(count)
}

func (m *model) itReturnsTheError(message string) {
	var refusal *ladder.NotValidNumberError
	require.ErrorAs(m.T, m.err, &refusal)
	require.EqualError(m.T, refusal, message)
}

func initializeModelSteps(sc *godog.ScenarioContext, game *acceptance.Game) {
	m := &model{
		Ladders: acceptance.DefineLadderSteps(sc, game, numbered.Game, answersFor),
		random:  mock.NewMockRandom(game.Mocks),
	}

	sc.Step(`^their numbers of rungs differ, and none has more than (\d+)$`, m.theNumbersOfRungsDiffer)
	sc.Step(`^each number of rungs from 1 to (\d+) occurs (\d+) to (\d+) times, and no other does$`,
		m.eachNumberOfRungsOccurs)

	sc.Step(`^a row is laid as "(.+)"$`, m.aRowIsLaidAs)
	sc.Step(`^its directions are "(.+)"$`, m.itsDirectionsAre)
	sc.Step(`^it is asked for a rung to the right of pole (\d+)$`, m.itIsAskedToJoin)
	sc.Step(`^it refuses, and stays "(.+)"$`, m.itRefusesAndStays)

	sc.Step(`^a ladder of (\d+) poles and (\d+) rows chooses as many rungs as it can$`,
		m.aLadderChoosesAsManyRungsAsItCan)
	sc.Step(`^the bridge creator is asked for (\d+) rungs on (\d+) poles and (\d+) rows$`, m.theBridgeCreatorIsAskedFor)
	sc.Step(`^it has (?:chosen|laid) (\d+)$`, m.theRungsAre)

	sc.Step(`^the ladder creator is given (-?\d+) players$`, m.theLadderCreatorIsGivenPlayers)
	sc.Step(`^the ladder creator is given (-?\d+) rows$`, m.theLadderCreatorIsGivenRows)
	sc.Step(`^it returns the NotValidNumberError "(.+)"$`, m.itReturnsTheError)
}
