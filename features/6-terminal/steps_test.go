package terminal_test

import (
	"testing"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/acceptance"
	"dari/internal/acceptance/shell"
)

// The steps of a person at a terminal are the shell's, since the draw's features use them too.
func TestFeatures(t *testing.T) {
	suite := godog.TestSuite{ScenarioInitializer: func(sc *godog.ScenarioContext) { shell.New(sc) }, Options: acceptance.Options(t)}
	require.Zero(t, suite.Run())
}
