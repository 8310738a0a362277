package named_test

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/acceptance"
	"dari/internal/ladder"
	"dari/internal/named"
)

// model serves the rules about the objects themselves, which play no game.
type model struct {
	*acceptance.Ladders
	players named.Players
}

func (m *model) theModelIsGivenTwoNames(first, second string) (err error) {
	m.players, err = named.NewPlayers([]string{first, second})
	return err
}

func (m *model) itHasPlayers(ctx context.Context, count int) {
	require.Equal(godog.T(ctx), count, m.players.Count())
}

func (m *model) eachOutcomeComes(ctx context.Context, outcomes, rarest, commonest int) {
	counts := map[string]int{}
	for _, laid := range m.Laid {
		counts[fmt.Sprint(ladder.NewRunner(laid).RunAll())]++
	}
	require.Len(godog.T(ctx), counts, outcomes)
	for outcome, count := range counts {
		require.True(godog.T(ctx), count >= rarest && count <= commonest, "%s comes %d times", outcome, count)
	}
}

func (m *model) everyPairIsJoined(ctx context.Context) {
	for _, laid := range m.Laid {
		for gap := range laid.Poles() - 1 {
			isJoined := false
			for y := range laid.Height() {
				isJoined = isJoined || laid.Row(y).HasRung(gap)
			}
			require.True(godog.T(ctx), isJoined, "the poles %d and %d in %v", gap+1, gap+2, laid)
		}
	}
}

func (m *model) theFirstPlayerReaches(ctx context.Context, poles string) {
	reached := map[ladder.Position]bool{}
	for _, laid := range m.Laid {
		reached[ladder.NewRunner(laid).Run(0).Arrival()+1] = true
	}
	require.Equal(godog.T(ctx), "["+poles+"]", fmt.Sprint(slices.Sorted(maps.Keys(reached))))
}

func initializeModelSteps(sc *godog.ScenarioContext) {
	fair := func(random ladder.Random) ladder.RungLayer { return ladder.FairLayer{Random: random} }
	m := &model{Ladders: acceptance.NewLadders(sc, fair)}

	sc.Step(`^the model is given the two names "(.+)" and "(.+)"$`, m.theModelIsGivenTwoNames)

	sc.Step(`^it has (\d+) players$`, m.itHasPlayers)
	sc.Step(`^each of the (\d+) outcomes comes (\d+) to (\d+) times$`, m.eachOutcomeComes)
	sc.Step(`^in each of them every pair of neighbouring poles is joined$`, m.everyPairIsJoined)
	sc.Step(`^the first player reaches only the poles "(.+)"$`, m.theFirstPlayerReaches)
}
