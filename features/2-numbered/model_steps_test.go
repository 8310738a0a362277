package numbered_test

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"dari/internal/acceptance"
	"dari/internal/chance"
	"dari/internal/console/mock"
	"dari/internal/ladder"
	"dari/internal/ladder/laddertest"
)

// model serves the rules about the objects themselves, which play no game.
type model struct {
	*acceptance.Ladders
	random *mock.MockRandom
	row    ladder.Row
	rungs  int
	number ladder.ValidNumber
	err    error
}

func (m *model) aRowIsLaidAs(drawing string) { m.row = laddertest.Drawn(drawing).Row(0) }

func (m *model) itsDirectionsAre(ctx context.Context, directions string) {
	require.Equal(godog.T(ctx), "["+directions+"]", fmt.Sprint(m.row))
}

func (m *model) aLadderChoosesAsManyRungsAsItCan(poles, rows int) {
	m.random.EXPECT().IntN(gomock.Any()).DoAndReturn(func(n int) int { return n - 1 })
	m.rungs = laddertest.Empty(poles, rows).ChooseRungCount(m.random)
}

func (m *model) theBridgeCreatorIsAskedFor(rungs, poles, rows int) {
	laid := laddertest.Empty(poles, rows)
	ladder.BridgeCreator{Random: chance.New("scenario")}.Lay(rungs, laid)
	m.rungs = countRungs(laid)
}

func countRungs(in ladder.Ladder) int { return strings.Count(laddertest.Draw(in), "|-") }

func (m *model) theRungsAre(ctx context.Context, rungs int) {
	require.Equal(godog.T(ctx), rungs, m.rungs)
}

func (m *model) theLadderCreatorIsGiven(number int, things string) {
	var creator ladder.LadderCreator
	if things == "players" {
		m.number, m.err = creator.ValidatePoles(number)
	} else {
		m.number, m.err = creator.ValidateHeight(number)
	}
}

func (m *model) itAnswersWithTheError(ctx context.Context, message string) {
	require.ErrorAs(godog.T(ctx), m.err, new(*ladder.NotValidNumberError))
	require.EqualError(godog.T(ctx), m.err, message)
	require.Zero(godog.T(ctx), m.number)
}

func (m *model) laddersByRungs() map[int]int {
	counts := map[int]int{}
	for _, laid := range m.Laid {
		counts[countRungs(laid)]++
	}
	return counts
}

func (m *model) theNumbersOfRungsDiffer(ctx context.Context, most int) {
	numbers := slices.Collect(maps.Keys(m.laddersByRungs()))
	require.Greater(godog.T(ctx), len(numbers), 1, "different numbers of rungs")
	require.LessOrEqual(godog.T(ctx), slices.Max(numbers), most)
}

func (m *model) eachNumberOfRungsComes(ctx context.Context, most, rarest, commonest int) {
	counts := m.laddersByRungs()
	require.Len(godog.T(ctx), counts, most)
	for rungs := 1; rungs <= most; rungs++ {
		require.True(godog.T(ctx), counts[rungs] >= rarest && counts[rungs] <= commonest, "ladders by rungs: %v", counts)
	}
}

func (m *model) eachWasFinishedWithin(ctx context.Context, draws int) {
	require.LessOrEqual(godog.T(ctx), m.MostDraws, draws)
}

func initializeModelSteps(sc *godog.ScenarioContext, mocks *gomock.Controller) {
	scatter := func(random ladder.Random) ladder.RungLayer { return ladder.BridgeCreator{Random: random} }
	m := &model{Ladders: acceptance.NewLadders(sc, scatter), random: mock.NewMockRandom(mocks)}

	sc.Step(`^a row is laid as "(.+)"$`, m.aRowIsLaidAs)
	sc.Step(`^a ladder of (\d+) poles and (\d+) rows chooses as many rungs as it can$`, m.aLadderChoosesAsManyRungsAsItCan)
	sc.Step(`^the bridge creator is asked for (\d+) rungs on (\d+) poles and (\d+) rows$`, m.theBridgeCreatorIsAskedFor)
	sc.Step(`^the ladder creator is given (-?\d+) (players|rows)$`, m.theLadderCreatorIsGiven)

	sc.Step(`^its directions are "(.+)"$`, m.itsDirectionsAre)
	sc.Step(`^it has (?:chosen|laid) (\d+)$`, m.theRungsAre)
	sc.Step(`^it answers with the NotValidNumberError "(.+)", and no valid number$`, m.itAnswersWithTheError)
	sc.Step(`^their numbers of rungs differ, and none has more than (\d+)$`, m.theNumbersOfRungsDiffer)
	sc.Step(`^each number of rungs from 1 to (\d+) comes (\d+) to (\d+) times, and no other$`, m.eachNumberOfRungsComes)
	sc.Step(`^each was finished within (\d+) draws$`, m.eachWasFinishedWithin)
}
