package cli

import (
	"github.com/spf13/cobra"

	"dari/internal/draw"
	"dari/internal/draw/sheet"
)

func (a *app) replayCommand() *cobra.Command {
	var options showOptions
	command := &cobra.Command{
		Use:   "replay RECORD",
		Short: "Check a draw's JSON record, and show it again",
		Long: `Draws again from the seed and the names in a record, or in standard input for -.
If the record's assignments are not the ones that follow from them, it says where.`,
		Example: `  dari draw 철수 영희 민수 --output draw.json
  dari replay draw.json --output draw.html`,
		GroupID: drawsGroup, Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if err := options.validate(); err != nil {
				return err
			}
			source, err := a.openSource(args[0], options)
			if err != nil {
				return err
			}
			defer source.Close()
			made, err := draw.Replay(source)
			if err != nil {
				return failure{sheet.RecordCause(err, args[0])}
			}
			return a.show(made, options)
		},
	}
	options.addTo(command)
	return command
}
