package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"dari/internal/cli/terminal"
	"dari/internal/game/bridge"
	"dari/internal/game/chance"
	"dari/internal/game/console"
	"dari/internal/game/named"
	"dari/internal/game/numbered"
)

// Games lists the games that dari offers.
var Games = []console.Game{
	bridge.Game,
	numbered.Game,
	named.Game,
}

func (a *app) gameCommand(g console.Game) *cobra.Command {
	var (
		seed  seedFlag
		steps bool
	)
	command := &cobra.Command{
		Use: g.Name, Short: g.Summary, Long: g.Help, GroupID: gamesGroup,
		Example: fmt.Sprintf("  dari %[1]s\n  dari %[1]s --lang en --seed friday", g.Name),
		Args:    cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			if steps {
				return a.play(g, *g.Steps, seed.orFresh())
			}
			return a.play(g, g.Wording, seed.orFresh())
		},
	}
	command.Flags().Var(&seed, "seed", "any text; the same seed and answers give the same game")
	if g.Steps != nil {
		command.Flags().BoolVar(&steps, "steps", false, g.StepsHelp)
	}
	return command
}

func (a *app) play(game console.Game, wording console.Wording, seed string) error {
	printer := console.NewPrinter(a.out, a.Stderr, a.lang, wording)
	input := console.Input(terminal.NewLines(a.Stdin, printer.Flush))
	if screen, isThere := a.terminal(); isThere {
		decorated := console.NewPrinter(screen.Cooked(a.out), screen.CookedIfShown(a.Stderr), a.lang, wording)
		decorated.Decor = screen.Decor()
		// A terminal that cannot be put in raw mode still plays in plain lines.
		if editor, err := screen.OpenEditor(decorated.Flush); err == nil {
			defer editor.Close()
			printer, input = decorated, editor
		}
	}
	ports := console.Console{In: input, Out: printer}
	ending := ports.Run(func(c console.Console) error { return game.Play(c, chance.New(seed)) })
	if err := errors.Join(ending, printer.Flush()); err != nil {
		return errReported
	}
	return nil
}
