//go:build starter

package features_test

import (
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
}

var prompts = map[string]string{
	"the names":         "참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)",
	"the results":       "실행 결과를 입력하세요. (결과는 쉼표(,)로 구분하세요)",
	"the height":        "최대 사다리 높이는 몇 개인가요?",
	"a name to look up": "결과를 보고 싶은 사람은?",
}

func (s *steps) theGameStarts() {
	s.output.EXPECT().WriteLine(gomock.Any()).AnyTimes().Do(s.WriteLine)
	s.Start(func() error { return game.Play(s.Pausing(s.input), s.output, s.chance) })
}

func (s *steps) chanceWillLayNoRungs(poles, rows int) {
	s.chance.EXPECT().Rungs(poles, rows).Return(rungs.None(poles, rows))
}

func (s *steps) chanceWillBeAskedForRungs() {
	s.chance.EXPECT().Rungs(gomock.Any(), gomock.Any()).DoAndReturn(rungs.None)
}

// The player asks for the drawing's height.
func (s *steps) chanceLaysTheseRungs(drawing *godog.DocString) {
	drawn := rungs.Read(drawing.Content)
	s.chance.EXPECT().Rungs(len(drawn[0])+1, len(drawn)).Return(drawn)
	s.thePlayerAnswers(strconv.Itoa(len(drawn)))
}

func (s *steps) thePlayers(names string) {
	s.theGameStarts()
	s.thePlayerAnswers(names)
}

func (s *steps) thePlayersAndTheResults(names, results string) {
	s.thePlayers(names)
	s.thePlayerAnswers(results)
}

func (s *steps) thePlayerEntersNames(count int) {
	var names []string
	for number := range count {
		names = append(names, "p"+strconv.Itoa(number+1))
	}
	s.thePlayerAnswers(strings.Join(names, ","))
}

func (s *steps) thePlayerAnswers(answer string) {
	s.input.EXPECT().ReadLine().Return(answer, nil)
	s.Answer()
}

func (s *steps) theGameShows(expected *godog.DocString) { s.Shows(expected.Content) }

func (s *steps) theLadderHas(poles, rows int) { rungs.RequireSize(s.T, s.Screen(), poles, rows) }

func (s *steps) aLadderAppearsUnder(heading string) {
	_, below, _ := strings.Cut(strings.Join(s.Screen(), "\n"), heading+"\n")
	require.Contains(s.T, below, "|", "the game should write %q, and under it a ladder whose poles are |", heading)
}

func initializeScenario(sc *godog.ScenarioContext) {
	played := player.NewGame(sc)
	s := &steps{
		Console: console.Console{Game: played, Prompts: prompts},
		input:   mock.NewMockInput(played.Mocks),
		output:  mock.NewMockOutput(played.Mocks),
		chance:  mock.NewMockChance(played.Mocks),
	}

	sc.Step(`^the game (?:starts|has started)$`, s.theGameStarts)
	sc.Step(`^the players "([^"]*)"$`, s.thePlayers)
	sc.Step(`^the players "([^"]*)" and the results "([^"]*)"$`, s.thePlayersAndTheResults)
	sc.Step(`^chance will be asked for rungs$`, s.chanceWillBeAskedForRungs)
	sc.Step(`^chance will lay no rungs on (\d+) poles and (\d+) rows?$`, s.chanceWillLayNoRungs)
	sc.Step(`^chance lays these rungs:$`, s.chanceLaysTheseRungs)

	sc.Step(`^the player answers "(.*)"$`, s.thePlayerAnswers)
	sc.Step(`^the player enters (\d+) names$`, s.thePlayerEntersNames)
	sc.Step(`^the player asks for the result of "(.+)"$`, s.thePlayerAnswers)

	sc.Step(`^the game shows:$`, s.theGameShows)
	sc.Step(`^a ladder appears under "(.+)"$`, s.aLadderAppearsUnder)
	sc.Step(`^the ladder has (\d+) poles and (\d+) rows?$`, s.theLadderHas)
	sc.Step(`^the game (?:only )?asks for (the names|the results|the height|a name to look up)$`, s.AsksFor)
	sc.Step(`^the game asks again for (the names|the results|the height|a name to look up)$`, s.WaitsAt)
	sc.Step(`^the game refuses because .+$`, s.Refuses)
	sc.Step(`^the game ends$`, s.Ends)

	rungs.Define(sc, played)
}
