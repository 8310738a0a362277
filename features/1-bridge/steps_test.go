package bridge_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/game/bridge"
	"dari/internal/game/console"
	"dari/internal/game/console/mock"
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
	random *mock.MockRandom
}

var words = acceptance.Words{
	Prompts: map[string]string{
		"the length":      "다리의 길이를 입력해주세요.",
		"a move":          "이동할 칸을 선택해주세요. (위: U, 아래: D)",
		"a retry or quit": "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)",
	},
	Reasons: map[string]string{
		"the answer is not a number":           "숫자가 아닙니다.",
		"the number is out of range":           "범위를 벗어났습니다.",
		"the answer is not one of the choices": "고를 수 없는 답입니다.",
		"the letter is in lower case":          "소문자 대신 대문자를 써야 합니다.",
		"the keyboard is in Korean mode":       "한글 입력 상태이니 한/영 키를 눌러주세요.",
	},
}

func (s *steps) chanceDraws(draws string) {
	for draw := range strings.SplitSeq(draws, ", ") {
		number, err := strconv.Atoi(draw)
		require.NoError(s.game.T, err)
		s.random.EXPECT().IntN(2).Return(number)
	}
}

// bridge.Game is what the command plays, so its wiring is tested too.
func (s *steps) theGameStarts() {
	s.game.Start(bridge.Game.Wording, func(c console.Console) error { return bridge.Game.Play(c, s.random) })
}

func (s *steps) aBridgeWhoseSafeTilesAre(tiles string) {
	draws := strings.NewReplacer("U", "1", "D", "0").Replace(tiles)
	length := len(strings.Split(tiles, ", "))
	s.chanceDraws(draws)
	s.theGameStarts()
	s.game.Answer(strconv.Itoa(length))
}

func (s *steps) thePlayerMoves(moves string) {
	for move := range strings.SplitSeq(moves, ", ") {
		s.game.Answer(move)
	}
}

func (s *steps) thePlayerRetries() { s.game.Answer("R") }

func (s *steps) thePlayerQuits() { s.game.Answer("Q") }

// The screen is everything that was printed between the last answer and the next question.
func (s *steps) theMapIs(expected *godog.DocString) {
	s.game.RequireScreen(expected.Content, s.game.Screen())
}

func (s *steps) theTileHolds() { s.requireNewTile("O") }

func (s *steps) theTileGivesWay() { s.requireNewTile("X") }

func (s *steps) requireNewTile(mark string) {
	require.Contains(s.game.T, s.game.Screen(), mark+" ]", "the last tile on the map should be %s", mark)
	require.NotEqual(s.game.T, s.game.ScreenBefore(), s.game.Screen(), "the map should show the new move")
}

func initializeScenario(sc *godog.ScenarioContext) {
	game := acceptance.DefineSteps(sc, player.NewGame(sc), words)
	s := &steps{game: game, random: mock.NewMockRandom(game.Mocks)}

	sc.Step(`^chance draws ([01, ]+)$`, s.chanceDraws)
	sc.Step(`^the game (?:starts|has started)$`, s.theGameStarts)
	sc.Step(`^a bridge whose safe tiles are ([UD, ]+)$`, s.aBridgeWhoseSafeTilesAre)

	sc.Step(`^the player (?:moves|has moved) ([UD, ]+)$`, s.thePlayerMoves)
	sc.Step(`^the player retries$`, s.thePlayerRetries)
	sc.Step(`^the player quits$`, s.thePlayerQuits)

	sc.Step(`^the map is:$`, s.theMapIs)
	sc.Step(`^the tile holds$`, s.theTileHolds)
	sc.Step(`^the tile gives way$`, s.theTileGivesWay)
}
