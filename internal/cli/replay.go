package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"dari/internal/draw/page"
	"dari/internal/draw/sheet"
)

func (a *app) replayCommand() *cobra.Command {
	var options showOptions
	command := &cobra.Command{
		Use:   "replay FILE",
		Short: "Check a draw's page or JSON record, and show it again",
		Long: `Repeats a draw from the seed and the names in its page or JSON record. If the file shows
a different outcome, the command reports where. Give - as FILE to read standard input.`,
		Example: `  dari draw 철수 영희 민수 --output draw.html
  dari replay draw.html`,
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
			made, err := page.ReplayAny(source)
			if err != nil {
				return readFailure(err, args[0])
			}
			shown := sheet.Sheet{Draw: made, Lang: a.lang, HasRest: sheet.SeemsToHaveRest(made)}
			fmt.Fprintln(a.Stderr, a.lang.Say("확인했습니다: 이 시드와 명단으로 다시 뽑아도 결과가 같습니다.\n%s",
				"Checked: drawing again from this seed and list gives the same result.\n%s", shown.FingerprintLine()))
			return a.show(shown, options, false)
		},
	}
	options.addTo(command)
	return command
}
