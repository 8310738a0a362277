// Package acceptance is what dari's own step files add to package player: the mocked ports of its
// games, the steps that the katas share, and the scenarios that cannot run everywhere. Only tests import it.
package acceptance

import (
	"context"
	"fmt"
	"regexp"
	"runtime"
	"testing"

	"github.com/cucumber/godog"

	"dari/internal/harness/player"
	"dari/internal/harness/screen"
)

// Run plays the features beside the calling test.
func Run(t *testing.T, steps func(*godog.ScenarioContext, *player.Game)) {
	suite := player.Suite{Steps: func(sc *godog.ScenarioContext, game *player.Game) {
		steps(sc, game)
		sc.After(func(ctx context.Context, _ *godog.Scenario, _ error) (context.Context, error) {
			return ctx, FindMisprint(game.Transcript)
		})
	}}
	if testing.Short() {
		suite.Without = append(suite.Without, "@process")
	}
	if runtime.GOOS == "windows" {
		suite.Without = append(suite.Without, "@unix")
	}
	suite.Run(t)
}

var misprint = regexp.MustCompile(`%![a-zA-Z]?\(.*`)

// FindMisprint fails on the marks that fmt leaves where a wording and its values do not fit.
func FindMisprint(said screen.Transcript) error {
	for _, entry := range said {
		if found := misprint.FindString(entry.Text); found != "" {
			return fmt.Errorf("a wording does not fit its values: %s", found)
		}
	}
	return nil
}
