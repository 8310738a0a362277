// Package cli is dari's commands and flags, and the layer that holds kata's too, with the terminal and
// the signals. It wires the other layers together, and only cmd and tests import it.
package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"dari/internal/cli/interrupt"
	"dari/internal/cli/terminal"
	"dari/internal/cli/version"
	"dari/internal/game/console"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// System is the process that the commands run in.
type System struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Getenv         func(string) string
	Guard          *interrupt.Guard
}

// app is what every command shares.
type app struct {
	System
	args  []string
	out   *output
	lang  phrase.Lang
	plain bool
}

// errReported ends a command with status 1, as an error with words does. Any other error is a usage error.
var errReported = errors.New("the player has been told")

// Run runs a command line and returns its exit status.
func Run(args []string, system System) int {
	a := &app{System: system, args: args, out: &output{to: system.Stdout}}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetOut(a.out)
	root.SetErr(a.Stderr)
	command, err := root.ExecuteC()

	if isClosedPipe(a.out.err) {
		return 1
	}
	if a.out.err != nil {
		err = writeFailure(a.out.err)
	}
	failure, hasWords := errors.AsType[phrase.Error](err)
	switch {
	case err == nil:
		return 0
	case hasWords:
		fmt.Fprintln(a.Stderr, console.ErrorLine(failure.Phrase, a.lang))
		return 1
	case errors.Is(err, errReported):
		return 1
	}
	fmt.Fprintf(a.Stderr, "[ERROR] %s\n", label.PrintableLines(err.Error()))
	fmt.Fprintf(a.Stderr, "Run '%s --help' for usage.\n", command.CommandPath())
	return 2
}

// These are the groups of commands in the help.
const drawsGroup, gamesGroup = "draws", "games"

func (a *app) rootCommand() *cobra.Command {
	var lang string
	root := &cobra.Command{
		Use:           "dari",
		Short:         "A fair ladder (사다리 타기) for everyday draws, and console games",
		Example:       drawExamples + "\n  # Play a game\n  dari ladder\n  dari bridge --lang en",
		Version:       version.Number,
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(command *cobra.Command, _ []string) error {
			if command.Flags().Changed("lang") {
				return a.chooseLang("--lang", lang)
			}
			if fromEnv := a.Getenv("DARI_LANG"); fromEnv != "" {
				return a.chooseLang("DARI_LANG", fromEnv)
			}
			return nil
		},
	}
	root.PersistentFlags().StringVar(&lang, "lang", "ko", "`language` of the console: ko or en; DARI_LANG sets it too")
	root.PersistentFlags().BoolVar(&a.plain, "plain", false,
		"print plain lines even on a terminal, without the line editor, colour or animation")
	complete(root, "lang", "ko", "en")

	root.AddGroup(&cobra.Group{ID: drawsGroup, Title: "Draws:"}, &cobra.Group{ID: gamesGroup, Title: "Games:"})
	root.AddCommand(a.drawCommand(), a.replayCommand(), a.oddsCommand())
	for _, game := range Games {
		root.AddCommand(a.gameCommand(game))
	}
	return root
}

func (a *app) chooseLang(source, name string) error {
	lang := phrase.LangOf(name)
	if lang.Code() != name {
		return fmt.Errorf("%s is ko or en, not %s", source, label.Quote(name))
	}
	a.lang = lang
	return nil
}

// terminal returns the terminal, if there is one and the user wants more than plain lines on it.
func (a *app) terminal() (*terminal.Terminal, bool) {
	if a.plain {
		return nil, false
	}
	return terminal.Find(a.Stdin, a.Stdout, a.Getenv, a.Guard)
}
