package terminal_test

import (
	"testing"

	"github.com/cucumber/godog"

	"dari/internal/harness/player"
	"dari/internal/testkit/acceptance"
	"dari/internal/testkit/acceptance/shell"
)

// The terminal steps are defined in package shell, since the draw's features use them too.
func TestFeatures(t *testing.T) {
	acceptance.Run(t, func(sc *godog.ScenarioContext, game *player.Game) { shell.New(sc, game) })
}
