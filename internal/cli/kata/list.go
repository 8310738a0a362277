package kata

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"dari/examples"
	"dari/internal/text/phrase"
)

var ownKatas = []examples.Kata{
	{Name: "bridge", Summary: phrase.New(
		"다리 건너기: 칸마다 위나 아래를 골라 건넌다", "Bridge crossing: choose the upper or the lower tile at each step")},
	{Name: "numbered", Summary: phrase.New(
		"번호 사다리: 사다리를 만들고 고른 번호에서 타고 내려간다", "Numbered ladder: ride a random ladder down from a pole")},
	{Name: "ladder", Summary: phrase.New(
		"사다리 타기: 이름과 결과를 사다리로 잇는다", "Named ladder: a random ladder leads each name to a result")},
}

func listCommand(system System) *cobra.Command {
	var code string
	command := &cobra.Command{
		Use:   "list",
		Short: "List the katas that init starts and check judges",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			lang, err := readLang(code)
			if err != nil {
				return err
			}
			for _, kata := range slices.Concat(ownKatas, examples.Katas) {
				fmt.Fprintf(system.Stdout, "%-9s %s\n", kata.Name, kata.Summary.In(lang))
			}
			return nil
		},
	}
	command.Flags().StringVar(&code, "lang", "en", "the language of the list: en or ko")
	return command
}
