package numbered_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/game/console"
	"dari/internal/game/ladder/laddertest"
	"dari/internal/game/numbered"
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
	game    *acceptance.Game
	chance  *laddertest.MockRungLayer
	wording console.Wording
}

var words = acceptance.Words{
	Prompts: map[string]string{
		"the number of players": "참여자 수를 입력해주세요.",
		"the height":            "사다리 높이를 입력해주세요.",
		"a start":               "몇 번째 사다리를 탈지 입력해주세요. (종료: Q)",
	},
	Reasons: map[string]string{
		"the answer is not a number":  "숫자가 아닙니다.",
		"the number is out of range":  "범위를 벗어났습니다.",
		"the letter is in lower case": "소문자 대신 대문자를 써야 합니다.",
	},
}

func (s *steps) ridesAreShownAsDirections() { s.wording = *numbered.Game.Steps }

// A mock lays the rungs here. The steps in model_steps_test.go play the game with its real chance.
func (s *steps) theGameStarts() {
	s.game.Start(s.wording, func(c console.Console) error { return numbered.Play(c, s.chance) })
}

func (s *steps) chanceWillLayNoRungs(poles, rows int) {
	s.chance.EXPECT().LayRungs(laddertest.Empty(poles, rows))
}

// The player asks for a ladder of the drawing's size, and the game must hand chance an empty one.
func (s *steps) chanceLaysTheseRungs(drawing *godog.DocString) {
	drawn := laddertest.Drawn(strings.Split(drawing.Content, "\n")...)
	empty := laddertest.Empty(drawn.Poles(), drawn.Height())
	s.chance.EXPECT().LayRungs(empty).DoAndReturn(laddertest.Copying(drawn))
	s.theGameStarts()
	s.game.Answer(strconv.Itoa(drawn.Poles()))
	s.game.Answer(strconv.Itoa(drawn.Height()))
}

func (s *steps) theGameEndsWithoutAWord() {
	require.Empty(s.game.T, s.game.Screen())
	require.False(s.game.T, s.game.IsAsking(), "the game should have ended")
	require.NoError(s.game.T, s.game.Ending())
}

func (s *steps) theHelpSays(text string) { require.Contains(s.game.T, numbered.Game.Help, text) }

func initializeScenario(sc *godog.ScenarioContext) {
	game := acceptance.DefineSteps(sc, player.NewGame(sc), words)
	s := &steps{game: game, chance: laddertest.NewMockRungLayer(game.Mocks), wording: numbered.Game.Wording}

	sc.Step(`^rides are shown as directions$`, s.ridesAreShownAsDirections)
	sc.Step(`^the game (?:starts|has started)$`, s.theGameStarts)
	sc.Step(`^chance will lay no rungs on (\d+) poles and (\d+) rows?$`, s.chanceWillLayNoRungs)
	sc.Step(`^chance lays these rungs:$`, s.chanceLaysTheseRungs)

	sc.Step(`^the player rides from pole (\d+)$`, game.Answer)

	sc.Step(`^the game ends without a word$`, s.theGameEndsWithoutAWord)
	sc.Step(`^the help says "(.+)"$`, s.theHelpSays)

	initializeModelSteps(sc, game)
}
