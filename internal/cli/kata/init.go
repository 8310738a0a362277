package kata

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dari/internal/label"
	"dari/internal/starter"
)

func initCommand(system System) *cobra.Command {
	var names []string
	for _, kata := range starter.Katas {
		names = append(names, kata.Name)
	}
	return &cobra.Command{
		Use:   "init {" + strings.Join(names, "|") + "} [DIR]",
		Short: "Write a Go module in which to do a kata test-first, with godog and gomock",
		Long: `Writes the kata's rules, their steps, mocked ports and an empty game into DIR, which must be
new or empty. Without DIR, the folder is named after the kata.`,
		Example: "  kata init bridge\n  kata init ladder my-ladder",
		Args:    cobra.MaximumNArgs(2), ValidArgs: names,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 || !slices.Contains(names, args[0]) {
				return fmt.Errorf("name a kata first: %s", strings.Join(names, ", "))
			}
			dir := args[len(args)-1]
			if dir == "" {
				return errors.New("the folder's name is empty")
			}
			files, err := starter.Katas[slices.Index(names, args[0])].Files(system.Features)
			if err == nil {
				err = files.Write(dir)
			}
			if err != nil {
				return err
			}
			fmt.Fprintf(system.Stdout, "Wrote the %s kata into %s\nIn that folder, README.md says how to begin, and 'go test ./...' shows the first red rule.\n",
				args[0], label.Printable(dir))
			return nil
		},
	}
}
