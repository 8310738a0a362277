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
	"dari/internal/tool/starter/layers/bridge/game"
	"dari/internal/tool/starter/layers/bridge/game/mock"
	"dari/internal/tool/starter/layers/katas/features/console"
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
	random *mock.MockRandom
}

var prompts = map[string]string{
	"the length":      "다리의 길이를 입력해주세요.",
	"a move":          "이동할 칸을 선택해주세요. (위: U, 아래: D)",
	"a retry or quit": "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)",
}

func (s *steps) chanceDraws(draws string) {
	for draw := range strings.SplitSeq(draws, ", ") {
		number, err := strconv.Atoi(draw)
		require.NoError(s.T, err)
		s.random.EXPECT().IntN(2).Return(number)
	}
}

func (s *steps) theGameStarts() {
	s.output.EXPECT().WriteLine(gomock.Any()).AnyTimes().Do(s.WriteLine)
	s.Start(func() error { return game.Play(s.Pausing(s.input), s.output, s.random) })
}

func (s *steps) aBridgeWhoseSafeTilesAre(tiles string) {
	draws := strings.NewReplacer("U", "1", "D", "0").Replace(tiles)
	length := len(strings.Split(tiles, ", "))
	s.chanceDraws(draws)
	s.theGameStarts()
	s.thePlayerAnswers(strconv.Itoa(length))
}

func (s *steps) thePlayerMoves(moves string) {
	for move := range strings.SplitSeq(moves, ", ") {
		s.thePlayerAnswers(move)
	}
}

func (s *steps) thePlayerRetries() { s.thePlayerAnswers("R") }

func (s *steps) thePlayerQuits() { s.thePlayerAnswers("Q") }

func (s *steps) thePlayerAnswers(answer string) {
	s.input.EXPECT().ReadLine().Return(answer, nil)
	s.Answer()
}

func (s *steps) theTileHolds() {
	s.requireNewTile("O")
	require.NotContains(s.T, strings.Join(s.Screen(), "\n"), "X", "the game should show no X")
}

func (s *steps) theTileGivesWay() { s.requireNewTile("X") }

// The mark alone is enough until a rule asks for the map. A map must change with the move.
func (s *steps) requireNewTile(mark string) {
	s.Accepts()
	shown := strings.Join(s.Screen(), "\n")
	require.Contains(s.T, shown, mark, "the game should show %s", mark)
	if isMap := strings.Contains(shown, "]\n["); isMap {
		require.NotEqual(s.T, s.Before, s.Screen(), "the map should show the new move")
	}
}

// You may write lines of your own below the map.
func (s *steps) theMapIs(expected *godog.DocString) {
	wanted, shown := console.LinesOf(expected.Content), s.Screen()
	top := shown[:min(len(shown), len(wanted))]
	s.RequireScreen(strings.Join(wanted, "\n"), strings.Join(top, "\n"))
}

// The expected lines must appear in order, with none missing or repeated. You may add lines of your own.
func (s *steps) theGameShows(expected *godog.DocString) {
	wanted := console.LinesOf(expected.Content)
	isYourOwn := func(line string) bool { return !slices.Contains(wanted, line) }
	if !slices.Equal(wanted, slices.DeleteFunc(s.Screen(), isYourOwn)) {
		s.Shows(expected.Content) // which fails, and marks the difference on the whole screen
	}
}

func initializeScenario(sc *godog.ScenarioContext) {
	played := player.NewGame(sc)
	s := &steps{
		Console: console.Console{Game: played, Prompts: prompts},
		input:   mock.NewMockInput(played.Mocks),
		output:  mock.NewMockOutput(played.Mocks),
		random:  mock.NewMockRandom(played.Mocks),
	}

	sc.Step(`^chance draws ([01, ]+)$`, s.chanceDraws)
	sc.Step(`^the game (?:starts|has started)$`, s.theGameStarts)
	sc.Step(`^a bridge whose safe tiles are ([UD, ]+)$`, s.aBridgeWhoseSafeTilesAre)

	sc.Step(`^the player answers "(.*)"$`, s.thePlayerAnswers)
	sc.Step(`^the player (?:moves|has moved) ([UD, ]+)$`, s.thePlayerMoves)
	sc.Step(`^the player retries$`, s.thePlayerRetries)
	sc.Step(`^the player quits$`, s.thePlayerQuits)

	sc.Step(`^the game shows:$`, s.theGameShows)
	sc.Step(`^the game says "(.+)"$`, s.Says)
	sc.Step(`^the game (?:only )?asks for (the length|a move|a retry or quit)$`, s.AsksFor)
	sc.Step(`^the game asks again for (the length|a move|a retry or quit)$`, s.WaitsAt)
	sc.Step(`^the game refuses because .+$`, s.Refuses)
	sc.Step(`^the tile holds$`, s.theTileHolds)
	sc.Step(`^the tile gives way$`, s.theTileGivesWay)
	sc.Step(`^the map is:$`, s.theMapIs)
	sc.Step(`^the game ends$`, s.Ends)
}
