package kata

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"dari/internal/livingdoc/results"
	"dari/internal/livingdoc/site"
	"dari/internal/livingdoc/spec"
)

func docsCommand(system System) *cobra.Command {
	var resultsFile, out string
	command := &cobra.Command{
		Use:   "docs",
		Short: "Render the features and their results as a static site",
		Long: `Writes a site that opens from disk, and junit.xml beside it. 'make docs' runs the
suite and then this command. The exit status is 1 if a scenario failed.`,
		Example: "  kata docs --out site\n  kata docs --out site --results site/results.json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			book, err := spec.Load(system.Features)
			if err != nil {
				return err
			}
			var outcomes []results.Outcome
			if resultsFile != "" {
				if outcomes, err = results.Read(resultsFile); err != nil {
					return err
				}
			}
			pages := site.New(book, outcomes)
			if err := pages.Write(out); err != nil {
				return err
			}
			fmt.Fprintf(system.Stdout, "%s: scenarios: %s\n", filepath.Join(out, "index.html"), pages.Scenarios)
			if slices.ContainsFunc(outcomes, func(o results.Outcome) bool { return o.Driver == results.WholeRun }) || pages.Scenarios.Status() == site.Failed {
				return errRed
			}
			return nil
		},
	}
	command.Flags().StringVar(&resultsFile, "results", "", "the `file` that the suite recorded; without it, every scenario shows as not run")
	command.Flags().StringVar(&out, "out", "site", "the `folder` to write")
	return command
}
