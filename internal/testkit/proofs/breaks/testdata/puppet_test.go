package puppet_test

import (
	"io"
	"strings"

	"github.com/cucumber/godog"

	"dari/internal/harness/player"
)

// newPuppet is compiled beside a kata's step file, and takes the place of player.NewGame there. It adds a
// step that puts a puppet in the game's place.
func newPuppet(sc *godog.ScenarioContext) *player.Game {
	game := player.NewGame(sc)
	sc.Step(`^a puppet prints:$`, func(script *godog.DocString) {
		game.Start(func() error { return perform(game, script.Content) })
	})
	sc.Step(`^the puppet leaves$`, func() {})
	return game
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
