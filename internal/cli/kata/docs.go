package kata

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"dari/docs"
	"dari/internal/text/label"
	"dari/internal/tool/docs/book"
	"dari/internal/tool/docs/results"
	"dari/internal/tool/docs/site"
)

func docsCommand(system System) *cobra.Command {
	var folder, resultsFile, out string
	command := &cobra.Command{
		Use:   "docs",
		Short: "Turn features and their results into a site that opens from disk",
		Long: `Writes living documentation: a site that shows every rule and scenario with its
result, and junit.xml beside it. --features names any folder of feature files;
without it, the site is about dari's own features.

The command runs no test. Let godog write its results with the format
cucumber:FILE, and pass that file as --results. 'make docs' does both steps.

An earlier site in the folder is replaced, and no other file is overwritten.
The exit status is 1 if the site is red, and 2 if it could not be written.`,
		Example: `  kata docs --features features --results cucumber.json --out site
  kata docs --features features
  kata docs --results site/results.json`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			features, err := readBook(system, folder, command.Flags().Changed("features"))
			if err != nil {
				return err
			}
			var outcomes []results.Outcome
			if resultsFile != "" {
				if outcomes, err = results.Read(resultsFile, features); err != nil {
					return err
				}
			}
			pages := site.New(features, outcomes)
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
	command.Flags().StringVar(&folder, "features", "", "the `folder` of feature files, with its subfolders")
	command.Flags().StringVar(&resultsFile, "results", "", "godog's cucumber report or dari's results.json, as a `file`; without it, every scenario shows as not run")
	command.Flags().StringVar(&out, "out", "site", "the `folder` to write")
	return command
}

// readBook reads the features in a folder, or dari's own if there is none.
func readBook(system System, folder string, isGiven bool) (book.Book, error) {
	switch {
	case !isGiven:
		return book.NewDari(system.Features, docs.Requirements, os.DirFS("."))
	case folder == "":
		return book.Book{}, errors.New("--features needs the name of a folder")
	}
	return book.Read(folder)
}
