package cli

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"dari/internal/ladder"
	"dari/internal/lineup"
	"dari/internal/terminal"
	"dari/internal/view"
)

func (a *app) oddsCommand() *cobra.Command {
	players := numberFlag{least: lineup.MinPlayers, most: lineup.MaxPlayers}
	rows := numberFlag{least: ladder.MinHeight, most: ladder.MaxHeight}
	format := "text"
	command := &cobra.Command{
		Use:   "odds --players N --height H",
		Short: "Show how unfair an ordinary coin-flip ladder is",
		Long: `Computes each start's chance of each arrival on a ladder whose rungs are laid by a coin
flip per gap, from left to right, with no flip after a rung.`,
		Example: "  dari odds --players 8 --height 10",
		GroupID: drawsGroup, Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			poles, polesErr := ladder.NewPoles(players.value)
			height, heightErr := ladder.NewHeight(rows.value)
			if polesErr != nil || heightErr != nil {
				return errors.New("give both --players and --height")
			}
			sheet := view.OddsSheet{Players: players.value, Height: rows.value, Fair: 1 / float64(players.value), Odds: ladder.NewOdds(poles, height)}
			if format == "json" {
				return sheet.WriteJSON(a.out)
			}
			_, err := io.WriteString(a.out, sheet.Text(a.lang, terminal.Width(a.Stdout)))
			return err
		},
	}
	command.Flags().Var(&players, "players", "from 2 to 100")
	command.Flags().Var(&rows, "height", "from 1 to 10,000")
	addChoice(command, &format, "format", "the format", "text", "json")
	return command
}
