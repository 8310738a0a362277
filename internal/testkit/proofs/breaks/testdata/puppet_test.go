package puppet_test

import (
	"flag"
	"io"
	"strings"
	"testing"

	"github.com/cucumber/godog"

	"dari/internal/harness/player"
)

var (
	puppetFeature = flag.String("puppet.feature", "", "the feature file to play")
	puppetReport  = flag.String("puppet.report", "", "where to write godog's cucumber report")
)

// TestPuppet is compiled beside a kata's step file. It adds a step that puts a puppet in the game's place.
func TestPuppet(*testing.T) {
	godog.TestSuite{
		Options: &godog.Options{Paths: []string{*puppetFeature}, Format: "cucumber:" + *puppetReport, Strict: true},
		ScenarioInitializer: func(sc *godog.ScenarioContext) {
			game := player.NewGame()
			initializeScenario(sc, game)
			sc.Step(`^a puppet prints:$`, func(script *godog.DocString) {
				game.Start(func() error { return perform(game, script.Content) })
			})
		},
	}.Run()
}

// perform prints the lines of a script. It reads at ">", and a line after "!" goes to standard error.
func perform(game *player.Game, script string) error {
	for line := range strings.Lines(script + "\n") {
		out := game.Stdout()
		if line == ">\n" {
			game.Pause()
			continue
		}
		if notice, isNotice := strings.CutPrefix(line, "!"); isNotice {
			out, line = game.Stderr(), notice
		}
		if _, err := io.WriteString(out, line); err != nil {
			return err
		}
	}
	return nil
}
