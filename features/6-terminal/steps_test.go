package terminal_test

import (
	"testing"

	"github.com/cucumber/godog"

	"dari/internal/harness/player"
	"dari/internal/testkit/acceptance/shell"
)

func TestFeatures(t *testing.T) {
	suite := godog.TestSuite{ScenarioInitializer: initializeScenario, Options: shell.Options(t)}
	if suite.Run() != 0 {
		t.Fail()
	}
}

// The terminal steps are defined in package shell, since the draw's features use them too.
func initializeScenario(sc *godog.ScenarioContext) { shell.New(sc, player.NewGame(sc)) }
