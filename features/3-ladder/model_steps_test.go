package named_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cucumber/godog"

	"dari/internal/game/named"
	"dari/internal/harness/player"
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

func (m *model) eachOutcomeOccurs(outcomes, minTimes, maxTimes int) error {
	counts := m.outcomes()
	if len(counts) != outcomes {
		return fmt.Errorf("the number of different outcomes is %d", len(counts))
	}
	for _, outcome := range slices.Sorted(maps.Keys(counts)) {
		if counts[outcome] < minTimes || counts[outcome] > maxTimes {
			return fmt.Errorf("this outcome occurs %d times:\n%s", counts[outcome], outcome)
		}
	}
	return nil
}

func (m *model) theFirstPlayerReaches(poles string) error {
	reached := map[string]bool{}
	for outcome := range m.outcomes() {
		first, _, _ := strings.Cut(outcome, "\n")
		reached[strings.TrimPrefix(first, "1 : ")] = true
	}
	if actual := strings.Join(slices.Sorted(maps.Keys(reached)), " "); actual != poles {
		return fmt.Errorf("the first player reaches the poles %q", actual)
	}
	return nil
}

func (m *model) everyPairIsJoined() error {
	for _, shown := range m.Screens {
		rows := acceptance.LadderRows(shown)
		for gap := range strings.Count(rows[0], "|") - 1 {
			if !slices.ContainsFunc(rows, func(row string) bool { return acceptance.HasRung(row, gap) }) {
				return fmt.Errorf("no rung joins the poles %d and %d in this ladder:\n%s", gap+1, gap+2, strings.Join(rows, "\n"))
			}
		}
	}
	return nil
}

func (m *model) theModelIsGivenTwoNames(first, second string) (err error) {
	m.players, err = named.NewPlayers([]string{first, second})
	return err
}

func (m *model) itHasPlayers(count int) error {
	if m.players.Count() != count {
		return fmt.Errorf("the number of players is %d", m.players.Count())
	}
	return nil
}

func initializeModelSteps(sc *godog.ScenarioContext, played *player.Game) {
	m := &model{Ladders: acceptance.NewLadders(sc, played, named.Game, answersFor)}

	sc.Step(`^each of the (\d+) outcomes occurs (\d+) to (\d+) times$`, m.eachOutcomeOccurs)
	sc.Step(`^the first player reaches only the poles "(.+)"$`, m.theFirstPlayerReaches)
	sc.Step(`^in each of them every pair of neighbouring poles is joined$`, m.everyPairIsJoined)

	sc.Step(`^the model is given the two names "(.+)" and "(.+)"$`, m.theModelIsGivenTwoNames)
	sc.Step(`^it has (\d+) players$`, m.itHasPlayers)
}
