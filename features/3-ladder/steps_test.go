package named_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"dari/internal/game/console"
	"dari/internal/game/ladder/laddertest"
	"dari/internal/game/named"
	"dari/internal/harness/player"
	"dari/internal/testkit/acceptance"
)

func TestFeatures(t *testing.T) {
	suite := godog.TestSuite{ScenarioInitializer: initializeScenario, Options: player.Options(t)}
	if suite.Run() != 0 {
		t.Fail()
	}
}

// steps is the state of one scenario. The steps that every kata has, such as "the player answers" and
// "the game asks for", are in internal/testkit/acceptance/steps.go.
type steps struct {
	game   *acceptance.Game
	chance *laddertest.MockRungLayer
}

var words = acceptance.Words{
	Prompts: map[string]string{
		"the names":         "참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)",
		"the results":       "실행 결과를 입력하세요. (결과는 쉼표(,)로 구분하세요)",
		"the height":        "최대 사다리 높이는 몇 개인가요?",
		"a name to look up": "결과를 보고 싶은 사람은?",
	},
	Reasons: map[string]string{
		"the answer is not a number":     "숫자가 아닙니다.",
		"the number is out of range":     "범위를 벗어났습니다.",
		"the name is too long":           "너무 깁니다:",
		"the name is empty":              "비어 있는 이름이 있습니다.",
		"the name appears twice":         "같은 이름이 두 번 나옵니다:",
		"the name is reserved":           "'all'은 전체 결과를 볼 때 쓰는 말",
		"the number of names is wrong":   "입력한 이름이",
		"the result is too long":         "너무 깁니다:",
		"the number of results is wrong": "참여자는",
		"the results are all the same":   "결과가 모두 같습니다.",
		"the commas are missing":         "이름은 쉼표(,)로 구분해야 합니다.",
		"no player has that name":        "참여자 중에 없는 이름입니다:",
	},
}

// A mock lays the rungs here. The steps in model_steps_test.go play the game with its real chance.
func (s *steps) theGameStarts() {
	s.game.Start(named.Game.Wording, func(c console.Console) error { return named.Play(c, s.chance) })
}

func (s *steps) thePlayers(names string) {
	s.theGameStarts()
	s.game.Answer(names)
}

func (s *steps) thePlayersAndTheResults(names, results string) {
	s.thePlayers(names)
	s.game.Answer(results)
}

func (s *steps) chanceWillBeAskedForRungs() { s.chance.EXPECT().LayRungs(gomock.Any()) }

func (s *steps) chanceWillLayNoRungs(poles, rows int) {
	s.chance.EXPECT().LayRungs(laddertest.Empty(poles, rows))
}

// The player asks for the drawing's height, and the game must hand chance an empty ladder of its size.
func (s *steps) chanceLaysTheseRungs(drawing *godog.DocString) {
	drawn := laddertest.Drawn(strings.Split(drawing.Content, "\n")...)
	empty := laddertest.Empty(drawn.Poles(), drawn.Height())
	s.chance.EXPECT().LayRungs(empty).DoAndReturn(laddertest.Copying(drawn))
	s.game.Answer(strconv.Itoa(drawn.Height()))
}

func (s *steps) thePlayerEntersNames(count int) {
	var names []string
	for number := range count {
		names = append(names, "p"+strconv.Itoa(number+1))
	}
	s.game.Answer(strings.Join(names, ","))
}

// Rule L-13 checks the same screen as a whole.
func (s *steps) aLadderAppearsUnder(heading string) {
	firstLine, below, _ := strings.Cut(s.game.Screen(), "\n")
	require.Equal(s.game.T, heading, firstLine)
	require.NotEmpty(s.game.T, acceptance.LadderRows(below), "the game should draw a ladder")
}

func (s *steps) standardErrorSays(line string) {
	_, stderr := s.game.Printed()
	require.Equal(s.game.T, line+"\n", stderr)
}

func (s *steps) aLadderAppearsWithoutAWarning() {
	stdout, stderr := s.game.Printed()
	require.NotEmpty(s.game.T, acceptance.LadderRows(stdout), "the game should draw a ladder")
	require.Empty(s.game.T, stderr, "standard error should be silent")
}

func initializeScenario(sc *godog.ScenarioContext) {
	game := acceptance.DefineSteps(sc, player.NewGame(sc), words)
	s := &steps{game: game, chance: laddertest.NewMockRungLayer(game.Mocks)}

	sc.Step(`^the game (?:starts|has started)$`, s.theGameStarts)
	sc.Step(`^the players "([^"]*)"$`, s.thePlayers)
	sc.Step(`^the players "([^"]*)" and the results "([^"]*)"$`, s.thePlayersAndTheResults)
	sc.Step(`^chance will be asked for rungs$`, s.chanceWillBeAskedForRungs)
	sc.Step(`^chance will lay no rungs on (\d+) poles and (\d+) rows?$`, s.chanceWillLayNoRungs)
	sc.Step(`^chance lays these rungs:$`, s.chanceLaysTheseRungs)

	sc.Step(`^the player enters (\d+) names$`, s.thePlayerEntersNames)
	sc.Step(`^the player asks for the result of "(.+)"$`, game.Answer)

	sc.Step(`^a ladder appears under "(.+)"$`, s.aLadderAppearsUnder)
	sc.Step(`^a ladder appears without a warning$`, s.aLadderAppearsWithoutAWarning)
	sc.Step(`^standard error says "(.+)"$`, s.standardErrorSays)

	initializeModelSteps(sc, game)
}
