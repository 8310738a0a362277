package numbered_test

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/cucumber/godog"

	"dari/internal/game/console"
	"dari/internal/game/ladder/laddertest"
	"dari/internal/game/numbered"
	"dari/internal/harness/player"
	"dari/internal/harness/screen"
	"dari/internal/testkit/acceptance"
)

func TestFeatures(t *testing.T) { acceptance.Run(t, initializeScenario) }

// steps is the state of one scenario.
type steps struct {
	game    *acceptance.Game
	chance  *laddertest.MockRungLayer
	wording console.Wording
}

var prompts = map[string]string{
	"the number of players": "참여자 수를 입력해주세요.",
	"the height":            "사다리 높이를 입력해주세요.",
	"a start":               "몇 번째 사다리를 탈지 입력해주세요. (종료: Q)",
}

// reasons has the words with which each kind of error begins.
var reasons = map[string]string{
	"the answer is not a number":  "숫자가 아닙니다.",
	"the number is out of range":  "범위를 벗어났습니다.",
	"the letter is in lower case": "소문자 대신 대문자를 써야 합니다.",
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
	s.chance.EXPECT().LayRungs(laddertest.Empty(drawn.Poles(), drawn.Height())).Do(laddertest.Copying(drawn))
	s.theGameStarts()
	s.thePlayerAnswers(strconv.Itoa(drawn.Poles()))
	s.thePlayerAnswers(strconv.Itoa(drawn.Height()))
}

func (s *steps) thePlayerAnswers(answer string) {
	s.game.Input.EXPECT().ReadLine().After(s.game.Prompt).Return(answer, nil)
	s.game.Resume()
}

// The screen is everything that was printed between the last answer and the next question.
func (s *steps) theGameShows(expected *godog.DocString) error {
	return screen.Compare(expected.Content, s.game.Screen())
}

func (s *steps) theGameShowsNothing() error { return screen.Compare("", s.game.Screen()) }

// This step checks only the last line. Rule N-10 checks the same screen as a whole.
func (s *steps) theGameSays(line string) error {
	shown := s.game.Screen()
	above := shown[:strings.LastIndex(shown, "\n")+1]
	return screen.Compare(above+line, shown)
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

// The advice that follows the reason is checked by rule N-16.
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

func (s *steps) theHelpSays(words string) error {
	if !strings.Contains(numbered.Game.Help, words) {
		return fmt.Errorf("those words are not in the help:\n%s", numbered.Game.Help)
	}
	return nil
}

func initializeScenario(sc *godog.ScenarioContext, played *player.Game) {
	game := acceptance.NewGame(played)
	s := &steps{game: game, chance: laddertest.NewMockRungLayer(game.Mocks), wording: numbered.Game.Wording}

	sc.Step(`^rides are shown as directions$`, s.ridesAreShownAsDirections)
	sc.Step(`^the game (?:starts|has started)$`, s.theGameStarts)
	sc.Step(`^chance will lay no rungs on (\d+) poles and (\d+) rows?$`, s.chanceWillLayNoRungs)
	sc.Step(`^chance lays these rungs:$`, s.chanceLaysTheseRungs)

	sc.Step(`^the player (?:answers|has answered) "(.*)"$`, s.thePlayerAnswers)
	sc.Step(`^the player rides from pole (\d+)$`, s.thePlayerAnswers)

	sc.Step(`^the game shows:$`, s.theGameShows)
	sc.Step(`^the game shows nothing$`, s.theGameShowsNothing)
	sc.Step(`^the game says "(.+)"$`, s.theGameSays)
	sc.Step(`^the ladder has (\d+) poles and (\d+) rows?$`, s.theLadderHas)
	sc.Step(`^the game asks for (the number of players|the height|a start)$`, s.theGameAsksFor)
	sc.Step(`^the game only asks for (the number of players|the height|a start)$`, s.theGameOnlyAsksFor)
	sc.Step(`^the game refuses because (.+)$`, s.theGameRefusesBecause)
	sc.Step(`^the game ends$`, s.theGameEnds)
	sc.Step(`^the help says "(.+)"$`, s.theHelpSays)

	initializeModelSteps(sc, played)
}
