package named_test

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/cucumber/godog"
	"go.uber.org/mock/gomock"

	"dari/internal/game/console"
	"dari/internal/game/ladder/laddertest"
	"dari/internal/game/named"
	"dari/internal/harness/player"
	"dari/internal/harness/screen"
	"dari/internal/testkit/acceptance"
)

func TestFeatures(t *testing.T) { acceptance.Run(t, initializeScenario) }

// steps is the state of one scenario.
type steps struct {
	game   *acceptance.Game
	chance *laddertest.MockRungLayer
}

var prompts = map[string]string{
	"the names":         "참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)",
	"the results":       "실행 결과를 입력하세요. (결과는 쉼표(,)로 구분하세요)",
	"the height":        "최대 사다리 높이는 몇 개인가요?",
	"a name to look up": "결과를 보고 싶은 사람은?",
}

// reasons has the words with which each kind of error begins.
var reasons = map[string]string{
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
	"no player has that name":        "참여자 중에 없는 이름입니다:",
}

// A mock lays the rungs here. The steps in model_steps_test.go play the game with its real chance.
func (s *steps) theGameStarts() {
	s.game.Start(named.Game.Wording, func(c console.Console) error { return named.Play(c, s.chance) })
}

func (s *steps) thePlayers(names string) {
	s.theGameStarts()
	s.thePlayerAnswers(names)
}

func (s *steps) thePlayersAndTheResults(names, results string) {
	s.thePlayers(names)
	s.thePlayerAnswers(results)
}

func (s *steps) chanceWillBeAskedForRungs() { s.chance.EXPECT().LayRungs(gomock.Any()) }

func (s *steps) chanceWillLayNoRungs(poles, rows int) {
	s.chance.EXPECT().LayRungs(laddertest.Empty(poles, rows))
}

// The player asks for the drawing's height, and the game must hand chance an empty ladder of its size.
func (s *steps) chanceLaysTheseRungs(drawing *godog.DocString) {
	drawn := laddertest.Drawn(strings.Split(drawing.Content, "\n")...)
	s.chance.EXPECT().LayRungs(laddertest.Empty(drawn.Poles(), drawn.Height())).Do(laddertest.Copying(drawn))
	s.thePlayerAnswers(strconv.Itoa(drawn.Height()))
}

func (s *steps) thePlayerAnswers(answer string) {
	s.game.Input.EXPECT().ReadLine().After(s.game.Prompt).Return(answer, nil)
	s.game.Resume()
}

// The answer is read as a Go string, so that a scenario can write an invisible character as an escape.
func (s *steps) thePlayerAnswersQuoted(quoted string) error {
	answer, err := strconv.Unquote(quoted)
	if err != nil {
		return err
	}
	s.thePlayerAnswers(answer)
	return nil
}

func (s *steps) thePlayerEntersNames(count int) {
	var names []string
	for number := range count {
		names = append(names, "p"+strconv.Itoa(number+1))
	}
	s.thePlayerAnswers(strings.Join(names, ","))
}

// The screen is everything that was printed between the last answer and the next question.
func (s *steps) theGameShows(expected *godog.DocString) error {
	return screen.Compare(expected.Content, s.game.Screen())
}

// Rule L-13 checks the same screen as a whole.
func (s *steps) aLadderAppearsUnder(heading string) error {
	if shown := s.game.Screen(); !strings.HasPrefix(shown, heading+"\n") || !strings.Contains(shown, "|") {
		return screen.Compare(heading+"\n\n(a ladder)", shown)
	}
	return nil
}

func (s *steps) theLadderHas(poles, rows int) error {
	return acceptance.CheckLadderSize(s.game.Screen(), poles, rows)
}

func (s *steps) theGameAsksFor(what string) error {
	return screen.Compare(prompts[what], s.game.Question())
}

func (s *steps) theGameOnlyAsksFor(what string) error {
	return cmp.Or(screen.Compare("", s.game.Screen()), s.theGameAsksFor(what))
}

// The advice that follows the reason is checked by rule L-23.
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

func (s *steps) standardErrorSays(line string) error {
	return screen.Compare(line+"\n", s.game.Notices())
}

func (s *steps) standardErrorIsSilent() error { return screen.Compare("", s.game.Notices()) }

func initializeScenario(sc *godog.ScenarioContext, played *player.Game) {
	game := acceptance.NewGame(played)
	s := &steps{game: game, chance: laddertest.NewMockRungLayer(game.Mocks)}

	sc.Step(`^the game (?:starts|has started)$`, s.theGameStarts)
	sc.Step(`^the players "([^"]*)"$`, s.thePlayers)
	sc.Step(`^the players "([^"]*)" and the results "([^"]*)"$`, s.thePlayersAndTheResults)
	sc.Step(`^chance will be asked for rungs$`, s.chanceWillBeAskedForRungs)
	sc.Step(`^chance will lay no rungs on (\d+) poles and (\d+) rows?$`, s.chanceWillLayNoRungs)
	sc.Step(`^chance lays these rungs:$`, s.chanceLaysTheseRungs)

	sc.Step(`^the player answers (".*")$`, s.thePlayerAnswersQuoted)
	sc.Step(`^the player enters (\d+) names$`, s.thePlayerEntersNames)
	sc.Step(`^the player asks for the result of "(.+)"$`, s.thePlayerAnswers)

	sc.Step(`^the game shows:$`, s.theGameShows)
	sc.Step(`^a ladder appears under "(.+)"$`, s.aLadderAppearsUnder)
	sc.Step(`^the ladder has (\d+) poles and (\d+) rows?$`, s.theLadderHas)
	sc.Step(`^the game asks for (the names|the results|the height|a name to look up)$`, s.theGameAsksFor)
	sc.Step(`^the game only asks for (the names|the results|the height|a name to look up)$`, s.theGameOnlyAsksFor)
	sc.Step(`^the game refuses because (.+)$`, s.theGameRefusesBecause)
	sc.Step(`^the game ends$`, s.theGameEnds)
	sc.Step(`^standard error says "(.+)"$`, s.standardErrorSays)
	sc.Step(`^standard error is silent$`, s.standardErrorIsSilent)

	initializeModelSteps(sc, played)
}
