// Package kata is kata's commands and flags.
package kata

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/spf13/cobra"

	"dari/internal/cli/interrupt"
	"dari/internal/cli/version"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// System is the process that the commands run in.
type System struct {
	Features       fs.FS
	Stdout, Stderr io.Writer
	Guard          *interrupt.Guard
	// IsBlind makes a check do without what only Linux has, so that a test can judge as other systems do.
	IsBlind bool
	// SharesNoProcess starts a process for each game, so that a test can compare the verdicts.
	SharesNoProcess bool

	columns int // of Stdout, which cannot be asked once it is buffered
}

const overview = `A kata is a programming exercise. Its requirements are written as rules, each with example
scenarios in Gherkin. Use one of those that 'kata list' shows, or your own.

This command starts a kata in Go, judges solutions in any language, and writes living
documentation: a site that shows every rule with its latest result.`

const firstCommands = `  # Start a kata in Go: one of dari's, or one made from your own requirement list
  kata init bridge
  kata init --from list.md racing

  # Check the Java, Kotlin, Node, Go or Python project in this folder
  kata check lotto

  # Judge a class, with one folder or .zip per learner under submissions
  kata check lotto --class submissions --out reports

  # Write living documentation from feature files and godog's results
  kata docs --features features --results cucumber.json`

// errRed says that a rule is broken, which the command has already shown.
var errRed = errors.New("a rule is broken")

// Run runs a command line. Its status is 1 when a rule is broken, and 2 when there is no verdict.
func Run(args []string, system System) int {
	// Cobra drops the errors of its own writes, and a buffer keeps them for Flush.
	out := bufio.NewWriter(system.Stdout)
	system.Stdout, system.columns = out, columns(system.Stdout)
	root := &cobra.Command{
		Use:           "kata",
		Short:         "Start a kata in Go, judge solutions in any language, and write living documentation",
		Long:          overview,
		Example:       firstCommands,
		Version:       version.Number,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(listCommand(system), initCommand(system), checkCommand(system), docsCommand(system))
	root.AddCommand(stepsCommand(system), standInCommand(system))
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetOut(system.Stdout)
	root.SetErr(system.Stderr)

	command, err := root.ExecuteC()
	switch unwritten := out.Flush(); {
	case unwritten != nil:
		fmt.Fprintf(system.Stderr, "[ERROR] %v\n", unwritten)
		return 2
	case err == nil:
		return 0
	case errors.Is(err, errRed):
		return 1
	case errors.As(err, new(untriedError)):
		fmt.Fprintf(system.Stderr, "[ERROR] %s\n", label.PrintableLines(err.Error()))
		return 2
	default:
		fmt.Fprintf(system.Stderr, "[ERROR] %s\nRun '%s --help' for usage.\n",
			label.PrintableLines(err.Error()), command.CommandPath())
		return 2
	}
}

// readLang reads the value of --lang.
func readLang(code string) (phrase.Lang, error) {
	if code != "en" && code != "ko" {
		return phrase.English, fmt.Errorf("--lang is en or ko, not %q", code)
	}
	return phrase.LangOf(code), nil
}
