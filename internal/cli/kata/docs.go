package kata

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"dari/docs"
	"dari/internal/save"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
	"dari/internal/tool/docs/book"
	"dari/internal/tool/docs/notice"
	"dari/internal/tool/docs/results"
	"dari/internal/tool/docs/site"
)

type docsOptions struct {
	System
	features, results, log, out string
	hasFeatures                 bool // or else the site is dari's own
}

func docsCommand(system System) *cobra.Command {
	o := docsOptions{System: system}
	command := &cobra.Command{
		Use:   "docs",
		Short: "Turn features and their results into a site that opens from disk",
		Long: `Writes living documentation: a site that shows every rule and scenario with its
result, and junit.xml beside it. --features names any folder of feature files;
without it, the site is about dari's own features.

The command runs no test. Let godog write its results with the format
cucumber:FILE, and pass that file as --results. 'make docs' does both steps.

An earlier site in the folder is replaced. No other file is overwritten, nor a page that was edited.
The exit status is 1 if the site is red, and 2 if it could not be written.
An earlier site then gives way to a red notice with the cause.`,
		Example: `  kata docs --features features --results cucumber.json --log test.log --out site
  kata docs --features features
  kata docs --results site/results.json`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			o.hasFeatures = command.Flags().Changed("features")
			return o.run()
		},
	}
	flags := command.Flags()
	flags.StringVar(&o.features, "features", "", "the `folder` of feature files, with its subfolders")
	flags.StringVar(&o.results, "results", "",
		"godog's cucumber report or dari's results.json, as a `file`; without it, every scenario shows as not run")
	flags.StringVar(&o.log, "log", "",
		"a `file` with what the tests printed, in which the site finds a compile error, a failed unit test, or why there is no report")
	flags.StringVar(&o.out, "out", "site", "the `folder` to write")
	return command
}

func (o docsOptions) run() error {
	features, err := o.readBook()
	if err != nil {
		return err
	}
	outcomes, err := o.readResults(features)
	if err != nil {
		return o.withdraw(err, features.Lang)
	}
	pages := site.New(features, outcomes)
	switch err := o.Guard.Shield(func() error { return pages.Write(o.out) }); {
	case errors.Is(err, save.ErrLocked):
		return errors.New(phrase.Of(err).In(features.Lang)) // the site there is the other run's
	case err != nil:
		return o.withdraw(err, features.Lang)
	}
	for _, problem := range pages.Problems {
		fmt.Fprintln(o.Stderr, label.Printable(problem.Key))
	}
	for _, failure := range pages.Failures {
		fmt.Fprintln(o.Stderr, label.Printable(failure.Where()))
	}
	firstPage := filepath.Join(o.out, notice.FirstPage)
	fmt.Fprintln(o.Stdout, features.Lang.Say("%s: 시나리오: %s", "%s: scenarios: %s", firstPage, pages.Scenarios.Words()))
	if pages.Status() == site.Failed {
		return errRed
	}
	return nil
}

func (o docsOptions) readBook() (book.Book, error) {
	switch {
	case !o.hasFeatures && o.log != "":
		return book.Book{}, errors.New("--log needs --features")
	case !o.hasFeatures:
		return book.NewDari(o.Features, docs.Requirements, os.DirFS("."))
	case o.features == "":
		return book.Book{}, errors.New("--features needs the name of a folder")
	}
	return book.Read(o.features)
}

func (o docsOptions) readResults(features book.Book) ([]results.Outcome, error) {
	switch {
	case o.results == "":
		return nil, nil
	case o.hasFeatures:
		return results.ReadRun(o.results, o.log, features)
	}
	return results.Read(o.results, features)
}

// withdraw keeps an earlier site from staying green, and returns the cause.
func (o docsOptions) withdraw(err error, lang phrase.Lang) error {
	cause := phrase.Of(err).In(lang)
	title := phrase.New("사이트를 새로 만들지 못했습니다", "The site could not be brought up to date")
	red := notice.Notice{Title: title, Detail: cause}
	return errors.Join(errors.New(cause), o.Guard.Shield(func() error { return red.Replace(o.out) }))
}
