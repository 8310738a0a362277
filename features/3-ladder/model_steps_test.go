package named_test

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/game/named"
	"dari/internal/testkit/acceptance"
)

// model has the steps that look at many games, and those that call the kata's objects directly.
type model struct {
	*acceptance.Ladders
	players named.Players
}

// Each name and each result is the number of its pole, so "1 : 3" means that pole 1 leads to pole 3.
func answersFor(poles, rows int) []string {
	var numbers []string
	for pole := range poles {
		numbers = append(numbers, strconv.Itoa(pole+1))
	}
	labels := strings.Join(numbers, ",")
	return []string{labels, labels, strconv.Itoa(rows), "all"}
}

// outcomes counts how often the games ended with each list of everybody's results.
func (m *model) outcomes() map[string]int {
	counts := map[string]int{}
	for _, shown := range m.Screens {
		_, outcome, _ := strings.Cut(shown, "\n실행 결과\n")
		counts[strings.TrimSpace(outcome)]++
	}
	return counts
}

func (m *model) eachOutcomeOccurs(outcomes, minTimes, maxTimes int) {
	counts := m.outcomes()
	times := slices.Sorted(maps.Values(counts))
	require.Len(m.T, times, outcomes, "how often each outcome occurs")
	require.GreaterOrEqual(m.T, slices.Min(times), minTimes, "how often the rarest outcome occurs")
	require.LessOrEqual(m.T, slices.Max(times), maxTimes, "how often the commonest outcome occurs")
}

func (m *model) theFirstPlayerReaches(poles string) {
	reached := map[string]bool{}
	for outcome := range m.outcomes() {
		first, _, _ := strings.Cut(outcome, "\n")
		reached[strings.TrimPrefix(first, "1 : ")] = true
	}
	require.Equal(m.T, strings.Fields(poles), slices.Sorted(maps.Keys(reached)), "the poles that are reached")
}

func (m *model) everyPairIsJoined() {
	for _, shown := range m.Screens {
		rows := acceptance.LadderRows(shown)
		drawing := strings.Join(rows, "\n")
		for gap := range strings.Count(rows[0], "|") - 1 {
			isJoined := slices.ContainsFunc(rows, func(row string) bool { return acceptance.HasRung(row, gap) })
			require.True(m.T, isJoined, "a rung should join the poles %d and %d:\n%s", gap+1, gap+2, drawing)
		}
	}
}

func (m *model) theModelIsGivenTwoNames(first, second string) {
	players, err := named.NewPlayers([]string{first, second})
	require.NoError(m.T, err)
	m.players = players
}

func (m *model) itHasPlayers(count int) {
	require.Equal(m.T, count, m.players.Count(), "the number of players")
}

func initializeModelSteps(sc *godog.ScenarioContext, game *acceptance.Game) {
	m := &model{Ladders: acceptance.DefineLadderSteps(sc, game, named.Game, answersFor)}

	sc.Step(`^each of the (\d+) outcomes occurs (\d+) to (\d+) times$`, m.eachOutcomeOccurs)
	sc.Step(`^the first player reaches only the poles "(.+)"$`, m.theFirstPlayerReaches)
	sc.Step(`^in each of them every pair of neighbouring poles is joined$`, m.everyPairIsJoined)

	sc.Step(`^the model is given the two names "(.+)" and "(.+)"$`, m.theModelIsGivenTwoNames)
	sc.Step(`^it has (\d+) players$`, m.itHasPlayers)
}
