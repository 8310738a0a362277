package kata

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"dari/internal/text/label"
	"dari/internal/tool/checker/standin"
)

func standInCommand(system System) *cobra.Command {
	return &cobra.Command{
		Use:   "stand-in {" + strings.Join(standin.Languages(), "|") + "} DIR",
		Short: "Write the source of the replacement random functions that check --stand-in loads",
		Long: `A stand-in replaces the random functions that a solution calls. It returns the values in
the environment variable KATA_DRAWS, in order, and is really random when that is not set.

'kata check --stand-in' loads one automatically. This command writes its sources into DIR, for you
to read or to use yourself, and prints the settings that load it. It never overwrites a file.`,
		Example: "  kata stand-in python stand-in", ValidArgs: standin.Languages(),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				languages := strings.Join(standin.Languages(), ", ")
				return fmt.Errorf("name a language (%s), and then the folder to write to", languages)
			}
			written, err := standin.Write(args[0], args[1])
			if err != nil {
				return err
			}
			text := "The stand-in is in " + written.Folder + ".\n"
			if written.Language == "java" {
				text += "Compile its .java files where they are, with javac.\n"
			}
			variables := append(standin.Apply(nil, written.RunSettings()...), "KATA_DRAWS=4,3")
			text += "To load it, set these environment variables:\n  " + strings.Join(variables, "\n  ")
			_, err = fmt.Fprintln(system.Stdout, label.PrintableLines(text))
			return err
		},
	}
}
