package bridge_test

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/cucumber/godog"

	"dari/internal/game/bridge"
	"dari/internal/game/console"
	"dari/internal/game/console/mock"
	"dari/internal/harness/player"
	"dari/internal/harness/screen"
	"dari/internal/testkit/acceptance"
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

// reasons has the words with which each kind of error begins.
var reasons = map[string]string{
	"the answer is not a number":           "숫자가 아닙니다.",
	"the number is out of range":           "범위를 벗어났습니다.",
	"the answer is not one of the choices": "고를 수 없는 답입니다.",
	"the letter is in lower case":          "소문자 대신 대문자를 써야 합니다.",
	"the keyboard is in Korean mode":       "한글 입력 상태이니 한/영 키를 눌러주세요.",
}

func (s *steps) chanceDraws(draws string) {
	for draw := range strings.SplitSeq(draws, ", ") {
		s.random.EXPECT().IntN(2).Return(map[string]int{"0": 0, "1": 1}[draw])
	}
}

// bridge.Game is what the command plays, so its wiring is tested too.
func (s *steps) theGameStarts() {
	s.game.Start(bridge.Game.Wording, func(c console.Console) error { return bridge.Game.Play(c, s.random) })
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

// The screen is everything that was printed between the last answer and the next question.
func (s *steps) theGameShows(expected *godog.DocString) error {
	return screen.Compare(expected.Content, s.game.Screen())
}

// This step checks only the last line. Rule B-10 checks the same screen as a whole.
func (s *steps) theGameSays(line string) error {
	shown := s.game.Screen()
	above := shown[:strings.LastIndex(shown, "\n")+1]
	return screen.Compare(above+line, shown)
}

func (s *steps) theTileHolds() error {
	if shown := s.game.Screen(); !strings.Contains(shown, "O") || strings.Contains(shown, "X") {
		return fmt.Errorf("the map should have an O and no X, but the game shows:\n%s", shown)
	}
	return nil
}

func (s *steps) theTileGivesWay() error {
	if shown := s.game.Screen(); !strings.Contains(shown, "X") {
		return fmt.Errorf("the map should have an X, but the game shows:\n%s", shown)
	}
	return nil
}

func (s *steps) theGameAsksFor(what string) error {
	return screen.Compare(prompts[what], s.game.Question())
}

func (s *steps) theGameOnlyAsksFor(what string) error {
	return cmp.Or(screen.Compare("", s.game.Screen()), s.theGameAsksFor(what))
}

// The advice that follows the reason is checked by rule B-14.
func (s *steps) theGameRefusesBecause(reason string) error {
	words, isKnown := reasons[reason]
	if !isKnown {
		return godog.ErrUndefined
	}
	shown := s.game.Screen()
	if !strings.HasPrefix(shown, "[ERROR] "+words) || strings.Contains(shown, "\n") {
		return screen.Compare("[ERROR] "+words+" ...", shown)
	}
	return nil
}

func (s *steps) theGameEnds() error {
	if !s.game.HasEnded() {
		return errors.New("the game should have ended, without an error")
	}
	return nil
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

	sc.Step(`^(?:the game shows|the map is):$`, s.theGameShows)
	sc.Step(`^the game says "(.+)"$`, s.theGameSays)
	sc.Step(`^the tile holds$`, s.theTileHolds)
	sc.Step(`^the tile gives way$`, s.theTileGivesWay)
	sc.Step(`^the game asks for (the length|a move|a retry or quit)$`, s.theGameAsksFor)
	sc.Step(`^the game only asks for (the length|a move|a retry or quit)$`, s.theGameOnlyAsksFor)
	sc.Step(`^the game refuses because (.+)$`, s.theGameRefusesBecause)
	sc.Step(`^the game ends$`, s.theGameEnds)
}
