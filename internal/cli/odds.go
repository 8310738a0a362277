package cli

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"dari/internal/cli/terminal"
	"dari/internal/draw/sheet"
	"dari/internal/game/fair"
	"dari/internal/game/ladder"
	"dari/internal/game/named"
)

func (a *app) oddsCommand() *cobra.Command {
	players := numberFlag{least: named.MinPlayers, most: named.MaxPlayers}
	rows := numberFlag{least: ladder.MinHeight, most: ladder.MaxHeight}
	format := "text"
	command := &cobra.Command{
		Use:   "odds --players N --height H",
		Short: "Show how unfair an ordinary coin-flip ladder is",
		Long: `Computes the chance of getting from each start to each arrival on an ordinary ladder. In each
row, from left to right, a coin flip decides whether a gap gets a rung, and the gap after a
rung is left empty.`,
		Example: "  dari odds --players 8 --height 10",
		GroupID: drawsGroup, Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			var creator ladder.LadderCreator
			poles, polesErr := creator.ValidatePoles(players.value)
			height, heightErr := creator.ValidateHeight(rows.value)
			if polesErr != nil || heightErr != nil {
				return errors.New("give both --players and --height")
			}
			shown := sheet.OddsSheet{
				Players: players.value, Height: rows.value,
				Fair: 1 / float64(players.value), Odds: fair.NewOdds(poles, height),
			}
			if format == "json" {
				return shown.WriteJSON(a.out)
			}
			_, err := io.WriteString(a.out, shown.Text(a.lang, terminal.Width(a.Stdout)))
			return err
		},
	}
	command.Flags().Var(&players, "players", "the number of players, from 2 to 100")
	command.Flags().Var(&rows, "height", "the number of rows, from 1 to 10,000")
	addChoice(command, &format, "format", "the format", "text", "json")
	return command
}
