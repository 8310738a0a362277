package kata

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"dari/internal/checker/check"
	"dari/internal/checker/driver"
	"dari/internal/checker/process"
	"dari/internal/checker/steps"
)

const checkExamples = `  kata check bridge -- java -cp build/classes bridge.Application
  kata check ladder --next -- python3 ladder.py
  kata check numbered -- ./my-ladder`

type checkOptions struct {
	check.Check
	next    bool
	format  string
	timeout time.Duration
}

func checkCommand(system System) *cobra.Command {
	var (
		options checkOptions
		games   []string
	)
	for _, game := range steps.Games() {
		games = append(games, game.Name)
	}
	command := &cobra.Command{
		Use:   "check {" + strings.Join(games, "|") + "} [flags] -- COMMAND...",
		Short: "Play a program and report, rule by rule, what it keeps",
		Long: `Starts COMMAND once for each game that the features play, with no shell.

Exit status: 0 when no rule fails, 1 when one does, and 2 when the program cannot
be started or the usage is wrong.`,
		Example: checkExamples, ValidArgs: games,
		RunE: func(command *cobra.Command, args []string) error {
			switch {
			case len(args) == 0 || !slices.Contains(games, args[0]):
				return fmt.Errorf("name a kata first: %s", strings.Join(games, ", "))
			case len(args) == 1 || command.ArgsLenAtDash() > 1:
				return errors.New("after the kata, give -- and the command that starts your program")
			case !slices.Contains([]string{"text", "json", "junit"}, options.format):
				return fmt.Errorf("--format is text, json or junit, not %q", options.format)
			case options.timeout <= 0 || options.Jobs <= 0:
				return errors.New("--timeout and --jobs must be above zero")
			}
			options.Game = steps.Games()[slices.Index(games, args[0])]
			return options.run(command, system, args[1:])
		},
	}
	flags := command.Flags()
	flags.BoolVar(&options.next, "next", false, "show only the first broken rule")
	flags.BoolVar(&options.Strict, "strict", false, "let house rules fail too")
	flags.StringSliceVar(&options.Skip, "skip", nil, "leave out the rule with this `ID`, such as L-05; repeatable")
	flags.StringVar(&options.format, "format", "text", "text, json or junit")
	flags.DurationVar(&options.timeout, "timeout", 10*time.Second, "how long the program may take to start, and over each answer")
	flags.IntVar(&options.Jobs, "jobs", 6, "how many games run side by side")
	return command
}

func (o checkOptions) run(command *cobra.Command, system System, program []string) error {
	processes := &process.Driver{Command: func(driver.Launch) []string { return program }, Timeout: o.timeout, Guard: system.Guard}
	o.Features, o.Driver = system.Features, processes
	for i, id := range o.Skip {
		o.Skip[i] = strings.ToUpper(strings.TrimLeft(id, " @"))
	}
	status := statusLine(system.Stderr)
	o.Progress = func(done, total int, rule string) {
		status(fmt.Sprintf("[%-20s] %d/%d scenarios  %s", strings.Repeat("#", 20*done/total), done, total, rule))
	}
	status("starting the program")
	report, err := o.Run(command.Context())
	status("")
	if err != nil {
		return err
	}
	if processes.LeftChildren() {
		report.Notes = append(report.Notes, "The program left child processes running when it ended; they were stopped.")
	}
	if err := o.write(system.Stdout, report); err != nil {
		return err
	}
	if report.Count(check.Fail) > 0 {
		return errRed
	}
	return nil
}

func (o checkOptions) write(out io.Writer, report check.Report) error {
	text := report.Text()
	if o.next {
		text, report = report.NextText(), report.Next()
	}
	switch o.format {
	case "json":
		return report.WriteJSON(out)
	case "junit":
		return report.WriteJUnit(out)
	}
	_, err := io.WriteString(out, text)
	return err
}

// statusLine returns a function that rewrites one line of a terminal, and leaves a log alone.
func statusLine(stream io.Writer) func(text string) {
	if file, ok := stream.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return func(string) {}
	}
	return func(text string) { fmt.Fprintf(stream, "\r%-50s\r", text) }
}
