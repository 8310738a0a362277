package kata

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/standin"
	"dari/internal/tool/checker/steps"
	"dari/internal/tool/checker/words"
)

const checkExamples = `  kata check bridge -- java -cp build/classes/java/main bridge.Application
  kata check ladder --next -- python3 ladder.py
  kata check numbered --next --watch . --build "go build -o bin/ ." -- bin/numbered
  kata check ladder --limit max-players=7 --lang ko -- node index.js
  kata check --features my-course/adding -- python3 adding.py
  kata check --features my-course/baseball --stand-in node -- node src/index.js
  kata check bridge --class submissions --out reports --build "go build -o bin/ ." -- bin/bridge`

type checkOptions struct {
	check.Check
	System
	kata, features string // one or the other
	program        []string
	limits         []string
	format, lang   string
	watch, build   string
	class, out     string
	timeout        time.Duration
	buildTimeout   time.Duration
	standIn        standin.StandIn
	scratch        string
}

func checkCommand(system System) *cobra.Command {
	o := checkOptions{System: system}
	command := &cobra.Command{
		Use:   "check {" + strings.Join(kataNames(), "|") + "|--features DIR} [flags] -- COMMAND...",
		Short: "Check one solution or a whole class, and report which rules pass",
		Long: `Plays a kata's scenarios against a console program, and reports the result of each rule.
COMMAND starts the program. It is run once for each game, without a shell.

A rule that the kata requires (tagged @kata) passes or fails. A house rule (tagged @house) is
a good habit that the kata does not ask for, so breaking one is only advice.

To write a kata of your own for --features, run 'kata steps' to see the steps that you can use.

Exit status: 0 when no rule fails, 1 when one does, and 2 when there is no verdict:
the program cannot be built or started, no rule could be tried, or the usage is wrong.

With --class, each folder directly under DIR is one learner, and --build and COMMAND run inside it.
The programs run with your rights, so judge a stranger's code in a container. The exit status is
0 when everyone passes, 1 when anyone fails or has no verdict, and 2 for wrong usage or an empty class.`,
		Example: checkExamples, ValidArgs: kataNames(),
		RunE: func(command *cobra.Command, args []string) error {
			if err := o.readArguments(args, command.ArgsLenAtDash()); err != nil {
				return err
			}
			if err := o.readFlags(); err != nil {
				return err
			}
			if o.class != "" {
				return o.runClass(command.Context())
			}
			cleanUp, err := o.prepare()
			if err != nil {
				return err
			}
			defer cleanUp()
			if o.watch != "" {
				return o.runOnEverySave(command.Context())
			}
			return o.run(command.Context(), func() {})
		},
	}
	flags := command.Flags()
	flags.BoolVar(&o.Next, "next", false, "stop at the first broken rule, and show only that")
	flags.BoolVar(&o.Strict, "strict", false, "treat a broken house rule as a failure, and a scenario without steps as a mistake")
	flags.StringSliceVar(&o.Skip, "skip", nil, "leave out the rule with this `ID`, such as L-05; repeatable")
	flags.StringSliceVar(&o.Only, "only", nil, "try only the rule with this `ID`; repeatable")
	flags.StringSliceVar(&o.limits, "limit", nil, "change one of the kata's limits, as `NAME=N`; repeatable. The names are max-players,\nmax-height, "+
		"name-length, result-length, and the bridge's min-length and max-length")
	flags.StringVar(&o.features, "features", "", "judge by your own feature files in this `DIR`, instead of one of dari's katas")
	flags.StringVar(&o.standIn.Language, "stand-in", "", "replace the random functions of this `LANGUAGE` with ones that a scenario can script:\n"+
		strings.Join(standin.Languages(), ", "))
	flags.StringVar(&o.build, "build", "", "run this shell `COMMAND` once before each check")
	flags.StringVar(&o.watch, "watch", "", "check again whenever a file in this `DIR` is saved, until Ctrl-C")
	flags.StringVar(&o.class, "class", "", "judge each folder in this `DIR` as one learner, and show a grid of learners against rules")
	flags.StringVar(&o.out, "out", "", "with --class, also write each learner's report and a page with the grid into this `DIR`")
	flags.StringVar(&o.format, "format", "text", "the report's format: text, json or junit; with --class, also csv")
	flags.StringVar(&o.lang, "lang", "en", "the report's language: en or ko")
	flags.DurationVar(&o.timeout, "timeout", 10*time.Second, "how long the program may take to start, and to reply to each answer")
	flags.DurationVar(&o.buildTimeout, "build-timeout", 0, "how long --build may take (default: no limit, or 12 times --timeout with --class)")
	flags.IntVar(&o.Jobs, "jobs", 6, "how many games run in parallel")
	return command
}

func kataNames() (names []string) {
	for _, game := range steps.Katas() {
		names = append(names, game.Name)
	}
	return names
}

func (o *checkOptions) readArguments(args []string, beforeDash int) error {
	hasKata := len(args) > 0 && slices.Contains(kataNames(), args[0])
	switch {
	case o.features != "" && (beforeDash > 0 || beforeDash < 0 && hasKata):
		return errors.New("--features takes the place of a kata's name; give -- and the command that starts your program")
	case o.features != "" && len(args) == 0:
		return errors.New("after --features DIR, give -- and the command that starts your program")
	case o.features != "":
		o.program = args
	case !hasKata:
		return fmt.Errorf("name a kata first: %s; or give --features", strings.Join(kataNames(), ", "))
	case len(args) == 1 || beforeDash > 1:
		return errors.New("after the kata, give -- and the command that starts your program")
	default:
		o.kata, o.program = args[0], args[1:]
	}
	return nil
}

func (o *checkOptions) readFlags() error {
	switch {
	case !slices.Contains([]string{"text", "json", "junit", "csv"}, o.format):
		return fmt.Errorf("--format is text, json or junit, or csv with --class, not %q", o.format)
	case o.lang != "en" && o.lang != "ko":
		return fmt.Errorf("--lang is en or ko, not %q", o.lang)
	case o.standIn.Language != "" && !slices.Contains(standin.Languages(), o.standIn.Language):
		return fmt.Errorf("--stand-in is java, node or python, not %q", o.standIn.Language)
	case o.timeout <= 0 || o.Jobs <= 0:
		return errors.New("--timeout and --jobs must be above zero")
	case o.buildTimeout < 0:
		return errors.New("--build-timeout cannot be negative")
	case o.features != "" && len(o.limits) > 0:
		return errors.New("--limit is for our katas; a course's features state their own limits")
	}
	if err := o.readClassFlags(); err != nil {
		return err
	}
	for flag, folder := range map[string]string{"--watch": o.watch, "--class": o.class, "--features": o.features} {
		if info, err := os.Stat(folder); folder != "" && (err != nil || !info.IsDir()) {
			return fmt.Errorf("%s: %s is not a folder", flag, folder)
		}
	}
	if o.lang == "ko" {
		o.Lang = words.Korean
	}
	for _, ids := range [][]string{o.Skip, o.Only} {
		for i, id := range ids {
			ids[i] = strings.ToUpper(strings.TrimLeft(id, " @"))
		}
	}
	return o.load()
}

func (o *checkOptions) load() (err error) {
	if o.features != "" {
		o.Kata, err = check.CourseKata(o.features, o.Strict, o.Lang)
	} else {
		o.Kata, err = check.OurKata(steps.Katas()[slices.Index(kataNames(), o.kata)], o.Features, o.limits...)
	}
	if err != nil {
		return err
	}
	return o.Validate()
}
