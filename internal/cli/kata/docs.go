package kata

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"dari/docs"
	"dari/internal/label"
	"dari/internal/livingdoc/requirements"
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
suite and then this command. The exit status is 1 if a scenario failed, or the run did.`,
		Example: "  kata docs --out site\n  kata docs --out site --results site/results.json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			pages, err := newSite(system, resultsFile)
			if err != nil {
				return err
			}
			if err := pages.Write(out); err != nil {
				return err
			}
			for _, problem := range pages.Problems {
				fmt.Fprintln(system.Stderr, label.Printable(problem.Key))
			}
			for _, failure := range pages.Failures {
				fmt.Fprintln(system.Stderr, label.Printable(failure.Where()))
			}
			fmt.Fprintf(system.Stdout, "%s: scenarios: %s\n", filepath.Join(out, "index.html"), pages.Scenarios)
			if pages.Status() == site.Failed {
				return errRed
			}
			return nil
		},
	}
	command.Flags().StringVar(&resultsFile, "results", "", "the `file` that the suite recorded; without it, every scenario shows as not run")
	command.Flags().StringVar(&out, "out", "site", "the `folder` to write")
	return command
}

func newSite(system System, resultsFile string) (*site.Site, error) {
	book, err := spec.Load(system.Features)
	if err != nil {
		return nil, err
	}
	tables, err := requirements.Parse(docs.Requirements)
	if err != nil {
		return nil, err
	}
	var outcomes []results.Outcome
	if resultsFile != "" {
		if outcomes, err = results.Read(resultsFile); err != nil {
			return nil, err
		}
	}
	return site.New(book, tables, outcomes, os.DirFS(".")), nil
}
