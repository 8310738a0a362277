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
)

// System is the process that the commands run in.
type System struct {
	Features       fs.FS
	Stdout, Stderr io.Writer
	Guard          *interrupt.Guard

	columns int // of Stdout, which cannot be asked once it is buffered
}

const overview = `A kata is a programming exercise. Its requirements are written as rules, each with example
scenarios in Gherkin. Use one of dari's katas (bridge, numbered or ladder), or your own.

This command starts a kata in Go, judges solutions in any language, and writes living
documentation: a site that shows every rule with its latest result.`

const examples = `  # Start a kata in Go: one of dari's, or one made from your own requirement list
  kata init bridge
  kata init --from list.md racing

  # Check a solution in any language, and see the first rule that it breaks
  kata check ladder --next -- python3 ladder.py

  # Judge a class, with one folder per learner under submissions
  kata check bridge --class submissions --build "go build -o bin/ ." -- bin/bridge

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
		Example:       examples,
		Version:       version.Number,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(initCommand(system), checkCommand(system), stepsCommand(system), standInCommand(system), docsCommand(system))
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
	default:
		fmt.Fprintf(system.Stderr, "[ERROR] %s\nRun '%s --help' for usage.\n", label.PrintableLines(err.Error()), command.CommandPath())
		return 2
	}
}
