package numbered_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cucumber/godog"
	"go.uber.org/mock/gomock"

	"dari/internal/game/chance"
	"dari/internal/game/console/mock"
	"dari/internal/game/ladder"
	"dari/internal/game/ladder/laddertest"
	"dari/internal/game/numbered"
	"dari/internal/harness/player"
	"dari/internal/testkit/acceptance"
)

// model has the steps that look at many games, and those that call the kata's objects directly.
type model struct {
	*acceptance.Ladders
	random *mock.MockRandom
	row    ladder.Row
	rungs  int
	number ladder.ValidNumber
	err    error
}

func answersFor(poles, rows int) []string {
	return []string{strconv.Itoa(poles), strconv.Itoa(rows), "Q"}
}

func countRungs(drawing string) int { return strings.Count(drawing, "|-") }

func (m *model) laddersByRungs() map[int]int {
	counts := map[int]int{}
	for _, shown := range m.Screens {
		counts[countRungs(shown)]++
	}
	return counts
}

func (m *model) theNumbersOfRungsDiffer(most int) error {
	numbers := slices.Sorted(maps.Keys(m.laddersByRungs()))
	if len(numbers) == 1 || slices.Max(numbers) > most {
		return fmt.Errorf("their numbers of rungs are %v", numbers)
	}
	return nil
}

func (m *model) eachNumberOfRungsOccurs(most, minTimes, maxTimes int) error {
	counts := m.laddersByRungs()
	for rungs := 1; rungs <= most; rungs++ {
		if counts[rungs] < minTimes || counts[rungs] > maxTimes {
			return fmt.Errorf("the number %d occurs %d times", rungs, counts[rungs])
		}
	}
	if len(counts) > most {
		return fmt.Errorf("their numbers of rungs are %v", slices.Sorted(maps.Keys(counts)))
	}
	return nil
}

func (m *model) aRowIsLaidAs(drawing string) { m.row = laddertest.Drawn(drawing).Row(0) }

func (m *model) itsDirectionsAre(directions string) error {
	if fmt.Sprint(m.row) != "["+directions+"]" {
		return fmt.Errorf("its directions are %v", m.row)
	}
	return nil
}

func (m *model) aLadderChoosesAsManyRungsAsItCan(poles, rows int) {
	m.random.EXPECT().IntN(gomock.Any()).DoAndReturn(func(n int) int { return n - 1 })
	m.rungs = laddertest.Empty(poles, rows).ChooseRungCount(m.random)
}

func (m *model) theBridgeCreatorIsAskedFor(rungs, poles, rows int) {
	laid := laddertest.Empty(poles, rows)
	ladder.BridgeCreator{Random: chance.New("scenario")}.Lay(rungs, laid)
	m.rungs = countRungs(laddertest.Draw(laid))
}

func (m *model) theRungsAre(rungs int) error {
	if m.rungs != rungs {
		return fmt.Errorf("the number of rungs is %d", m.rungs)
	}
	return nil
}

func (m *model) theLadderCreatorIsGiven(number int, things string) {
	var creator ladder.LadderCreator
	if things == "players" {
		m.number, m.err = creator.ValidatePoles(number)
	} else {
		m.number, m.err = creator.ValidateHeight(number)
	}
}

func (m *model) itReturnsTheError(message string) error {
	refusal, isOfThatType := errors.AsType[*ladder.NotValidNumberError](m.err)
	if !isOfThatType {
		return fmt.Errorf("the type of its error is %T", m.err)
	}
	if refusal.Error() != message || m.number != (ladder.ValidNumber{}) {
		return fmt.Errorf("it returns the number %v and the error %q", m.number, refusal.Error())
	}
	return nil
}

func initializeModelSteps(sc *godog.ScenarioContext, played *player.Game) {
	m := &model{Ladders: acceptance.NewLadders(sc, played, numbered.Game, answersFor), random: mock.NewMockRandom(played.Mocks)}

	sc.Step(`^their numbers of rungs differ, and none has more than (\d+)$`, m.theNumbersOfRungsDiffer)
	sc.Step(`^each number of rungs from 1 to (\d+) occurs (\d+) to (\d+) times, and no other does$`, m.eachNumberOfRungsOccurs)

	sc.Step(`^a row is laid as "(.+)"$`, m.aRowIsLaidAs)
	sc.Step(`^its directions are "(.+)"$`, m.itsDirectionsAre)

	sc.Step(`^a ladder of (\d+) poles and (\d+) rows chooses as many rungs as it can$`, m.aLadderChoosesAsManyRungsAsItCan)
	sc.Step(`^the bridge creator is asked for (\d+) rungs on (\d+) poles and (\d+) rows$`, m.theBridgeCreatorIsAskedFor)
	sc.Step(`^it has (?:chosen|laid) (\d+)$`, m.theRungsAre)

	sc.Step(`^the ladder creator is given (-?\d+) (players|rows)$`, m.theLadderCreatorIsGiven)
	sc.Step(`^it returns the NotValidNumberError "(.+)", and no valid number$`, m.itReturnsTheError)
}
