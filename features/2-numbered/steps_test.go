package numbered_test

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/acceptance"
	"dari/internal/console"
	"dari/internal/ladder/laddertest"
	"dari/internal/numbered"
	"dari/internal/player"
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

func (s *steps) ridesAreShownAsDirections() { s.wording = numbered.StepsWording }

func (s *steps) theGameStarts() {
	s.game.Start(s.wording, func(c console.Console) error { return numbered.Play(c, s.chance) })
}

func (s *steps) chanceWillLayNoRungs(poles, rows int) {
	s.chance.EXPECT().LayRungs(laddertest.Empty(poles, rows))
}

// The player asks for a ladder of the drawing's size, and chance has to be handed an empty one.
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

func (s *steps) theGameShows(ctx context.Context, expected *godog.DocString) {
	require.Equal(godog.T(ctx), expected.Content, s.game.Screen())
}

func (s *steps) theGameSays(ctx context.Context, line string) {
	require.Contains(godog.T(ctx), strings.Split(s.game.Screen(), "\n"), line)
}

func (s *steps) theLadderHas(ctx context.Context, poles, rows int) {
	var polesPerRow []int
	for line := range strings.Lines(s.game.Screen()) {
		if strings.Contains(line, "|") {
			polesPerRow = append(polesPerRow, strings.Count(line, "|"))
		}
	}
	require.Equal(godog.T(ctx), slices.Repeat([]int{poles}, rows), polesPerRow)
}

func (s *steps) theGameAsksFor(ctx context.Context, what string) {
	require.Equal(godog.T(ctx), prompts[what], s.game.Question())
}

func (s *steps) theGameRefuses(ctx context.Context, what string) {
	require.Regexp(godog.T(ctx), `^\[ERROR\] .+$`, s.game.Screen())
	s.theGameAsksFor(ctx, what)
}

func (s *steps) theGameEnds(ctx context.Context) {
	require.True(godog.T(ctx), s.game.HasEnded(), "the game asks: %s", s.game.Question())
}

func (s *steps) theHelpSays(ctx context.Context, words string) {
	require.Contains(godog.T(ctx), numbered.Game.Help, words)
}

func initializeScenario(sc *godog.ScenarioContext, played *player.Game) {
	game := acceptance.NewGame(played)
	s := &steps{game: game, chance: laddertest.NewMockRungLayer(game.Mocks), wording: numbered.Wording}

	sc.Step(`^rides are shown as directions$`, s.ridesAreShownAsDirections)
	sc.Step(`^the game (?:starts|has started)$`, s.theGameStarts)
	sc.Step(`^chance will lay no rungs on (\d+) poles and (\d+) rows?$`, s.chanceWillLayNoRungs)
	sc.Step(`^chance lays these rungs:$`, s.chanceLaysTheseRungs)

	sc.Step(`^the player (?:answers|has answered) "(.*)"$`, s.thePlayerAnswers)
	sc.Step(`^the player rides from pole (\d+)$`, s.thePlayerAnswers)

	sc.Step(`^the game shows:$`, s.theGameShows)
	sc.Step(`^the game says "(.+)"$`, s.theGameSays)
	sc.Step(`^the ladder has (\d+) poles and (\d+) rows?$`, s.theLadderHas)
	sc.Step(`^the game asks for (the number of players|the height|a start)$`, s.theGameAsksFor)
	sc.Step(`^the game refuses, and asks for (the number of players|the height|a start) again$`, s.theGameRefuses)
	sc.Step(`^the game ends$`, s.theGameEnds)
	sc.Step(`^the help says "(.+)"$`, s.theHelpSays)

	initializeModelSteps(sc, game.Mocks)
}
