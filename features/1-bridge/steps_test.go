package bridge_test

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/acceptance"
	"dari/internal/bridge"
	"dari/internal/console"
	"dari/internal/console/mock"
	"dari/internal/player"
)

func TestFeatures(t *testing.T) { acceptance.Run(t, initializeScenario) }

// steps is the state of one scenario.
type steps struct {
	game   *acceptance.Game
	random *mock.MockRandom
}

var prompts = map[string]string{
	"the length":      "다리의 길이를 입력해주세요.",
	"a move":          "이동할 칸을 선택해주세요. (위: U, 아래: D)",
	"a retry or quit": "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)",
}

func (s *steps) chanceDraws(draws string) {
	for draw := range strings.SplitSeq(draws, ", ") {
		s.random.EXPECT().IntN(2).Return(map[string]int{"0": 0, "1": 1}[draw])
	}
}

func (s *steps) theGameStarts() {
	s.game.Start(bridge.Wording, func(c console.Console) error { return bridge.Play(c, s.random) })
}

func (s *steps) aBridgeWhoseSafeTilesAre(tiles string) {
	s.chanceDraws(strings.NewReplacer("U", "1", "D", "0").Replace(tiles))
	s.theGameStarts()
	s.thePlayerAnswers(strconv.Itoa(len(strings.Split(tiles, ", "))))
}

func (s *steps) thePlayerAnswers(answer string) {
	s.game.Input.EXPECT().ReadLine().After(s.game.Prompt).Return(answer, nil)
	s.game.Resume()
}

func (s *steps) thePlayerMoves(moves string) {
	for move := range strings.SplitSeq(moves, ", ") {
		s.thePlayerAnswers(move)
	}
}

func (s *steps) thePlayerRetries() { s.thePlayerAnswers("R") }

func (s *steps) thePlayerQuits() { s.thePlayerAnswers("Q") }

func (s *steps) theGameSays(ctx context.Context, line string) {
	require.Contains(godog.T(ctx), strings.Split(s.game.Screen(), "\n"), line)
}

func (s *steps) theGameAsksFor(ctx context.Context, what string) {
	require.Equal(godog.T(ctx), prompts[what], s.game.Question())
}

func (s *steps) theGameRefuses(ctx context.Context, what string) {
	require.Regexp(godog.T(ctx), `^\[ERROR\] .+$`, s.game.Screen())
	s.theGameAsksFor(ctx, what)
}

func (s *steps) theErrorMentions(ctx context.Context, words string) {
	require.Regexp(godog.T(ctx), `^\[ERROR\] .*`+words, s.game.Screen())
}

func (s *steps) theTileHolds(ctx context.Context) {
	require.Contains(godog.T(ctx), s.game.Screen(), "O")
	require.NotContains(godog.T(ctx), s.game.Screen(), "X")
}

func (s *steps) theTileGivesWay(ctx context.Context) {
	require.Contains(godog.T(ctx), s.game.Screen(), "X")
}

func (s *steps) theMapIs(ctx context.Context, expected *godog.DocString) {
	require.Equal(godog.T(ctx), expected.Content, s.game.Screen())
}

// The ending is what stands between the last move's map and the count of attempts.
func (s *steps) theEndingBegins(ctx context.Context, expected *godog.DocString) {
	ending := s.game.Screen()[max(0, strings.Index(s.game.Screen(), "최종")):]
	ending, _, _ = strings.Cut(ending, "\n총 시도한")
	require.Equal(godog.T(ctx), expected.Content, ending)
}

func (s *steps) theGameEnds(ctx context.Context) {
	require.True(godog.T(ctx), s.game.HasEnded(), "the game asks: %s", s.game.Question())
}

func initializeScenario(sc *godog.ScenarioContext, played *player.Game) {
	game := acceptance.NewGame(played)
	s := &steps{game: game, random: mock.NewMockRandom(game.Mocks)}

	sc.Step(`^chance draws ([01, ]+)$`, s.chanceDraws)
	sc.Step(`^the game (?:starts|has started)$`, s.theGameStarts)
	sc.Step(`^a bridge whose safe tiles are ([UD, ]+)$`, s.aBridgeWhoseSafeTilesAre)

	sc.Step(`^the player answers "(.*)"$`, s.thePlayerAnswers)
	sc.Step(`^the player (?:moves|has moved) ([UD, ]+)$`, s.thePlayerMoves)
	sc.Step(`^the player retries$`, s.thePlayerRetries)
	sc.Step(`^the player quits$`, s.thePlayerQuits)

	sc.Step(`^the game says "(.+)"$`, s.theGameSays)
	sc.Step(`^the game asks for (the length|a move|a retry or quit)$`, s.theGameAsksFor)
	sc.Step(`^the game refuses, and asks for (the length|a move|a retry or quit) again$`, s.theGameRefuses)
	sc.Step(`^the error mentions "(.+)"$`, s.theErrorMentions)
	sc.Step(`^the tile holds$`, s.theTileHolds)
	sc.Step(`^the tile gives way$`, s.theTileGivesWay)
	sc.Step(`^the map is:$`, s.theMapIs)
	sc.Step(`^the ending begins:$`, s.theEndingBegins)
	sc.Step(`^the game ends$`, s.theGameEnds)
}
