package features_test

import (
	"strings"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/player"
)

// defineOwnSteps is the place for steps of your own, which may call your objects directly. Tag a
// scenario that uses one with @domain. kata check has no way to run it, and so skips it.
//
//	@domain
//	Scenario: One line of greeting
//	  When the user types "Ann"
//	  Then the screen has 1 line
func defineOwnSteps(sc *godog.ScenarioContext, played *player.Game) {
	sc.Step(`^the screen has (\d+) lines?$`, func(lines int) {
		printed, _ := played.Printed()
		require.Equal(played.T, lines, strings.Count(printed, "\n"), "the number of lines")
	})
}
