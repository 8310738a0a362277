//go:build starter

package features_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"dari/internal/harness/player"
	"dari/internal/tool/starter/layers/katas/features/console"
	"dari/internal/tool/starter/layers/ladders/features/rungs"
	"dari/internal/tool/starter/layers/ladders/game"
	"dari/internal/tool/starter/layers/ladders/game/mock"
)

// TestFeatures runs the rules in order and stops at the first red one, unless ALL_RULES is set.
func TestFeatures(t *testing.T) {
	suite := godog.TestSuite{ScenarioInitializer: initializeScenario, Options: player.OneAtATime(t)}
	if suite.Run() != 0 {
		t.Fail()
	}
}

// steps is the state of one scenario.
type steps struct {
	console.Console
	input  *mock.MockInput
	output *mock.MockOutput
	chance *mock.MockChance
	laid   *rungs.Steps
}

var prompts = map[string]string{
	"the number of players": "참여자 수를 입력해주세요.",
	"the height":            "사다리 높이를 입력해주세요.",
	"a start":               "몇 번째 사다리를 탈지 입력해주세요. (종료: Q)",
}

func (s *steps) theGameStarts() {
	s.output.EXPECT().WriteLine(gomock.Any()).AnyTimes().Do(s.WriteLine)
	s.Start(func() error { return game.Play(s.Pausing(s.input), s.output, s.chance) })
}

func (s *steps) chanceWillLayNoRungs(poles, rows int) {
	s.chance.EXPECT().Rungs(poles, rows).Return(rungs.None(poles, rows))
}

// The player asks for a ladder of the drawing's size.
func (s *steps) chanceLaysTheseRungs(drawing *godog.DocString) {
	drawn := rungs.Read(drawing.Content)
	poles, rows := len(drawn[0])+1, len(drawn)
	s.chance.EXPECT().Rungs(poles, rows).Return(drawn)
	s.theGameStarts()
	s.thePlayerAnswers(strconv.Itoa(poles))
	s.thePlayerAnswers(strconv.Itoa(rows))
}

func (s *steps) thePlayerAnswers(answer string) {
	s.input.EXPECT().ReadLine().Return(answer, nil)
	s.Answer()
}

func (s *steps) theGameShows(expected *godog.DocString) { s.Shows(expected.Content) }

func (s *steps) theLadderHas(poles, rows int) { rungs.RequireSize(s.T, s.Screen(), poles, rows) }

func (s *steps) theNumbersOfRungsDiffer(most int) {
	var counts []int
	for _, laid := range s.laid.Ladders {
		counts = append(counts, strings.Count(rungs.Draw(laid), "|-"))
	}
	require.NotEqual(s.T, slices.Min(counts), slices.Max(counts), "the number of rungs from RandomRungs should vary")
	require.LessOrEqual(s.T, slices.Max(counts), most, "the most rungs from RandomRungs")
}

func initializeScenario(sc *godog.ScenarioContext) {
	played := player.NewGame(sc)
	s := &steps{
		Console: console.Console{Game: played, Prompts: prompts},
		input:   mock.NewMockInput(played.Mocks),
		output:  mock.NewMockOutput(played.Mocks),
		chance:  mock.NewMockChance(played.Mocks),
		laid:    rungs.Define(sc, played),
	}

	sc.Step(`^the game (?:starts|has started)$`, s.theGameStarts)
	sc.Step(`^chance will lay no rungs on (\d+) poles and (\d+) rows?$`, s.chanceWillLayNoRungs)
	sc.Step(`^chance lays these rungs:$`, s.chanceLaysTheseRungs)

	sc.Step(`^the player (?:answers|has answered) "(.*)"$`, s.thePlayerAnswers)
	sc.Step(`^the player rides from pole (\d+)$`, s.thePlayerAnswers)

	sc.Step(`^the game shows:$`, s.theGameShows)
	sc.Step(`^the game says "(.+)"$`, s.Says)
	sc.Step(`^the ladder has (\d+) poles and (\d+) rows?$`, s.theLadderHas)
	sc.Step(`^the game (?:only )?asks for (the number of players|the height|a start)$`, s.AsksFor)
	sc.Step(`^the game asks again for (the number of players|the height|a start)$`, s.WaitsAt)
	sc.Step(`^the game refuses because .+$`, s.Refuses)
	sc.Step(`^their numbers of rungs differ, and none has more than (\d+)$`, s.theNumbersOfRungsDiffer)
}
