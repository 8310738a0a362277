package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"dari/internal/chance"
	"dari/internal/game"
	"dari/internal/terminal"
	"dari/internal/view"
)

// Game wires a dialogue to its words.
type Game struct {
	Name     string
	Dialogue game.Dialogue
	Wording  view.Wording
	Steps    *view.Wording // the wording under --steps, if the game has that flag
}

// Games is what there is to play.
var Games = []Game{
	{Name: "bridge", Dialogue: game.Bridge, Wording: view.Bridge},
	{Name: "numbered", Dialogue: game.Numbered, Wording: view.Numbered, Steps: &view.NumberedSteps},
	{Name: "ladder", Dialogue: game.Named, Wording: view.Named},
}

const gamesGroup = "games"

func (a *app) gameCommand(g Game) *cobra.Command {
	var (
		seed  seedFlag
		steps bool
	)
	command := &cobra.Command{
		Use: g.Name, Short: g.Wording.Summary, Long: g.Wording.Help, GroupID: gamesGroup,
		Example: fmt.Sprintf("  dari %[1]s\n  dari %[1]s --lang en --seed friday", g.Name),
		Args:    cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			if steps {
				return a.play(g.Dialogue, *g.Steps, seed.orFresh())
			}
			return a.play(g.Dialogue, g.Wording, seed.orFresh())
		},
	}
	command.Flags().Var(&seed, "seed", "any text; the same seed and answers give the same game")
	if g.Steps != nil {
		command.Flags().BoolVar(&steps, "steps", false, g.Steps.Summary)
	}
	return command
}

func (a *app) play(dialogue game.Dialogue, wording view.Wording, seed string) error {
	printer := view.NewPrinter(a.out, a.Stderr, a.lang, wording)
	console := game.Console{In: terminal.NewLines(a.Stdin, printer.Flush), Out: printer, Random: chance.New(seed)}
	if err := errors.Join(console.Play(dialogue), printer.Flush()); err != nil {
		return failure{}
	}
	return nil
}
