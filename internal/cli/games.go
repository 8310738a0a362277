package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"dari/internal/chance"
	"dari/internal/game"
	"dari/internal/port"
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
	input := port.Input(terminal.NewLines(a.Stdin, printer.Flush))
	if screen, isThere := a.terminal(); isThere {
		decorated := view.NewPrinter(screen.Cooked(a.out), screen.CookedIfShown(a.Stderr), a.lang, wording)
		decorated.Decor = screen.Decor()
		// A terminal that cannot be put in raw mode still plays in plain lines.
		if editor, err := screen.OpenEditor(decorated.Flush); err == nil {
			defer editor.Close()
			printer, input = decorated, editor
		}
	}
	console := game.Console{In: input, Out: printer, Random: chance.New(seed)}
	if err := errors.Join(console.Play(dialogue), printer.Flush()); err != nil {
		return failure{}
	}
	return nil
}
