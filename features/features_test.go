package features_test

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"dari/features"
	"dari/internal/checker/driver"
	"dari/internal/checker/process"
	"dari/internal/checker/steps"
	"dari/internal/checker/suite"
	"dari/internal/interrupt"
	"dari/internal/testkit"
)

var (
	only    = flag.String("only", "", "run the scenarios with this `tag`, such as @B-09 or @ladder")
	pretty  = flag.Bool("pretty", false, "print each scenario as it runs through the mocks")
	results = flag.String("results", "", "record outcomes and transcripts in this `file`, for kata docs")
)

// TestFeatures runs the specification twice: through mocked ports, and against the built program.
func TestFeatures(t *testing.T) {
	var outcomes []suite.Outcome
	run := func(t *testing.T, s suite.Suite) {
		s.Features, s.T = features.Files, t
		if runtime.GOOS == "windows" {
			s.Tags += " && ~@unix"
		}
		if *only != "" {
			s.Tags += " && " + *only
		}
		ran, err := s.Run(t.Context())
		outcomes = append(outcomes, ran...)
		require.NoError(t, err)
	}

	t.Run("mocks", func(t *testing.T) {
		s := suite.Suite{Driver: "mocks", Tags: "~@process", Define: defineSteps(mockDriver{}, "")}
		if *pretty {
			s.Pretty = os.Stdout
		}
		run(t, s)
	})
	t.Run("binary", func(t *testing.T) {
		dari := testkit.Build(t, "dari/cmd/dari")
		games := &process.Driver{
			Command: func(launch driver.Launch) []string { return append([]string{dari}, launch.Args()...) },
			Timeout: time.Minute, Guard: &interrupt.Guard{},
		}
		run(t, suite.Suite{Driver: "binary", Tags: "~@scripted && ~@domain", Define: defineSteps(games, dari), Concurrency: 4})
	})

	if *results != "" {
		recorded, err := json.Marshal(outcomes)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(*results, recorded, 0o666))
	}
	require.NotEmpty(t, outcomes, "no scenario ran")
}

// defineSteps defines every step. Commands run in this process unless a binary is named.
func defineSteps(games driver.Driver, binary string) func(*suite.Scene) {
	return func(scene *suite.Scene) {
		steps.Define(scene, &seeding{Driver: games})
		defineModelSteps(scene)
		shell := newShell(scene, binary)
		defineCommandSteps(shell)
		defineDrawSteps(shell)
		defineTerminalSteps(shell)
	}
}

// seeding gives each game of a scenario a seed of its own, so that a run repeats itself.
type seeding struct {
	driver.Driver
	games int
}

func (s *seeding) Start(ctx context.Context, launch driver.Launch) (driver.Session, error) {
	if s.games++; launch.Seed == "" {
		launch.Seed = fmt.Sprint("game ", s.games)
	}
	return s.Driver.Start(ctx, launch)
}
