package named_test

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"dari/internal/acceptance"
	"dari/internal/console"
	"dari/internal/ladder/laddertest"
	"dari/internal/named"
	"dari/internal/player"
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

func (s *steps) theGameStarts() {
	s.game.Start(named.Wording, func(c console.Console) error { return named.Play(c, s.chance) })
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

// The player asks for the drawing's height, and chance has to be handed an empty ladder of its size.
func (s *steps) chanceLaysTheseRungs(drawing *godog.DocString) {
	drawn := laddertest.Drawn(strings.Split(drawing.Content, "\n")...)
	s.chance.EXPECT().LayRungs(laddertest.Empty(drawn.Poles(), drawn.Height())).Do(laddertest.Copying(drawn))
	s.thePlayerAnswers(strconv.Itoa(drawn.Height()))
}

func (s *steps) thePlayerAnswers(answer string) {
	s.game.Input.EXPECT().ReadLine().After(s.game.Prompt).Return(answer, nil)
	s.game.Resume()
}

// Go's escapes stand for what cannot be seen.
func (s *steps) thePlayerAnswersQuoted(ctx context.Context, quoted string) {
	answer, err := strconv.Unquote(quoted)
	require.NoError(godog.T(ctx), err)
	s.thePlayerAnswers(answer)
}

func (s *steps) thePlayerEntersNames(count int) {
	var names []string
	for number := range count {
		names = append(names, "p"+strconv.Itoa(number+1))
	}
	s.thePlayerAnswers(strings.Join(names, ","))
}

func (s *steps) theGameShows(ctx context.Context, expected *godog.DocString) {
	require.Equal(godog.T(ctx), expected.Content, s.game.Screen())
}

func (s *steps) aLadderStandsUnder(ctx context.Context, heading string) {
	require.Regexp(godog.T(ctx), `(?s)^`+heading+`\n.*\|.*\|`, s.game.Screen())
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

func (s *steps) standardErrorSays(ctx context.Context, line string) {
	require.Equal(godog.T(ctx), line+"\n", s.game.Notices())
}

func (s *steps) standardErrorIsSilent(ctx context.Context) {
	require.Empty(godog.T(ctx), s.game.Notices())
}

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
	sc.Step(`^a ladder stands under "(.+)"$`, s.aLadderStandsUnder)
	sc.Step(`^the ladder has (\d+) poles and (\d+) rows?$`, s.theLadderHas)
	sc.Step(`^the game asks for (the names|the results|the height|a name to look up)$`, s.theGameAsksFor)
	sc.Step(`^the game refuses, and asks for (the names|the results|the height|a name to look up) again$`, s.theGameRefuses)
	sc.Step(`^the game ends$`, s.theGameEnds)
	sc.Step(`^standard error says "(.+)"$`, s.standardErrorSays)
	sc.Step(`^standard error is silent$`, s.standardErrorIsSilent)

	initializeModelSteps(sc)
}
