package kata

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"dari/examples"
	"dari/internal/tool/checker"

	"dari/internal/text/label"
	"dari/internal/tool/checker/check"
	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/probes/bridge"
	"dari/internal/tool/checker/probes/named"
	"dari/internal/tool/checker/probes/numbered"
	"dari/internal/tool/checker/standin"
)

const checkExamples = `  kata check lotto --lang ko
  kata check bridge --next --watch .
  kata check --features my-course/adding
  kata check baseball --class submissions --out reports
  kata check ladder --limit max-players=7 -- ruby ladder.rb
  kata check numbered --build "gcc -o numbered *.c" -- ./numbered`

const checkHelp = `Plays a kata's scenarios against a console program, and reports the result of each rule.
'kata list' shows the katas. To write one of your own for --features, see 'kata steps'.

With no COMMAND, the project in the current folder is recognised and built: Java, Kotlin, Node, Go or Python.
Otherwise COMMAND starts the program. It is run once for each game, without a shell.

A rule that the kata requires (tagged @kata) passes or fails. A house rule (tagged @house) is
a good habit that the kata does not ask for, so breaking one is only advice.

Exit status: 0 when no rule fails, 1 when one does, and 2 when there is no verdict:
the program cannot be built or started, no rule could be tried, or the usage is wrong.

With --class, each folder or .zip directly under DIR is one learner, and is checked as above.
The exit status is 0 when everyone passes, 1 when anyone fails or has no verdict, and 2 for
wrong usage, an empty class, or a system on which the programs cannot be confined.

Each game runs in a copy of the folder. A recognised project, and everything under --class, is also
confined: it gets none of your files or variables and no network, and has limits on memory and files.
That needs Linux 6.2 or later. Elsewhere a single check goes on, and --class needs --unconfined.`

type checkOptions struct {
	checker.Checker
	System
	kata, features string // one or the other
	limits         []string
	format, lang   string
	watch          string
	class, out     string
}

func checkCommand(system System) *cobra.Command {
	o := checkOptions{System: system, Checker: checker.Checker{
		Guard: system.Guard, IsBlind: system.IsBlind, SharesNoProcess: system.SharesNoProcess,
	}}
	command := &cobra.Command{
		Use:     "check {KATA | --features DIR} [flags] [-- COMMAND...]",
		Short:   "Check one solution or a whole class, and report which rules pass",
		Long:    checkHelp,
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
			cleanUp, err := o.Open()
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
	o.addFlags(command.Flags())
	return command
}

func (o *checkOptions) addFlags(flags *pflag.FlagSet) {
	flags.BoolVar(&o.Next, "next", false, "stop at the first broken rule, and show only that")
	flags.BoolVar(&o.Strict, "strict", false,
		"treat a broken house rule as a failure, and a scenario without steps as a mistake")
	flags.StringSliceVar(&o.Skip, "skip", nil, "leave out the rule with this `ID`, such as L-05; repeatable")
	flags.StringSliceVar(&o.Only, "only", nil, "try only the rule with this `ID`; repeatable")
	flags.StringSliceVar(&o.limits, "limit", nil,
		"change one of the kata's limits, as `NAME=N`; repeatable. The names are max-players,\n"+
			"max-height, name-length, result-length, and the bridge's min-length and max-length")
	flags.StringVar(&o.features, "features", "", "judge by your own feature files in this `DIR`, instead of a KATA")
	flags.StringSliceVar(&o.StandIns, "stand-in", nil,
		"with a COMMAND, let scenarios script the random numbers and the date in this `LANGUAGE`:\n"+
			strings.Join(standin.Languages(), ", ")+"; repeatable")
	flags.StringVar(&o.BuildLine, "build", "", "with a COMMAND, run this shell `LINE` once before each check")
	flags.StringVar(&o.watch, "watch", "", "check again whenever a file in this `DIR` is saved, until Ctrl-C")
	flags.StringVar(&o.class, "class", "",
		"judge each folder or .zip in this `DIR` as one learner, and show a grid of learners against rules")
	flags.StringVar(&o.out, "out", "",
		"with --class, also write each learner's report, a page and the grid as CSV into this `DIR`")
	flags.BoolVar(&o.IsUnconfined, "unconfined", false,
		"let programs use your files and the network, and give builds and a COMMAND your environment")
	flags.StringVar(&o.format, "format", "text", "the report's format: text, json or junit; with --class, also csv")
	flags.StringVar(&o.lang, "lang", "en", "the report's language: en or ko")
	flags.DurationVar(&o.Timeout, "timeout", 10*time.Second,
		"how long the program may take to start, and to reply to each answer")
	flags.DurationVar(&o.BuildTimeout, "build-timeout", 0,
		"how long the build may take (default: no limit, or 12 times --timeout with --class)")
	flags.IntVar(&o.Jobs, "jobs", 6, "how many games run in parallel")
}

// probed are dari's own katas, in teaching order.
var probed = []probes.Kata{bridge.Kata, numbered.Kata, named.Kata}

func kataNames() (names []string) {
	for _, game := range probed {
		names = append(names, game.Name)
	}
	for _, kata := range examples.Katas {
		names = append(names, kata.Name)
	}
	return names
}

func (o *checkOptions) readArguments(args []string, beforeDash int) error {
	hasKata := len(args) > 0 && slices.Contains(kataNames(), args[0])
	switch {
	case o.features != "" && (beforeDash > 0 || beforeDash < 0 && hasKata):
		return errors.New("--features takes the place of a kata's name; give one or the other")
	case o.features != "":
		o.Command = args
	case !hasKata:
		return fmt.Errorf("name a kata first: %s; or give --features", strings.Join(kataNames(), ", "))
	case beforeDash > 1:
		return errors.New("after the kata, give -- and the command that starts your program")
	default:
		o.kata, o.Command = args[0], args[1:]
	}
	return nil
}

func (o *checkOptions) readFlags() error {
	o.StandIns = slices.Compact(slices.Sorted(slices.Values(o.StandIns)))
	for _, language := range o.StandIns {
		if !slices.Contains(standin.Languages(), language) {
			return fmt.Errorf("--stand-in is java, node or python, not %q", language)
		}
	}
	lang, wrongLang := readLang(o.lang)
	switch {
	case !slices.Contains([]string{"text", "json", "junit", "csv"}, o.format):
		return fmt.Errorf("--format is text, json or junit, or csv with --class, not %q", o.format)
	case wrongLang != nil:
		return wrongLang
	case o.Timeout <= 0 || o.Jobs <= 0:
		return errors.New("--timeout and --jobs must be above zero")
	case o.BuildTimeout < 0:
		return errors.New("--build-timeout cannot be negative")
	case o.BuildLine != "" && len(o.Command) == 0:
		return errors.New("--build goes with a command after --; without one, the project is built for you")
	case o.ownKata() < 0 && len(o.limits) > 0:
		return errors.New("--limit is for our katas bridge, numbered and ladder; other features state their own limits")
	}
	if err := o.readClassFlags(); err != nil {
		return err
	}
	for _, given := range [][2]string{{"--watch", o.watch}, {"--class", o.class}, {"--features", o.features}} {
		flag, folder := given[0], given[1]
		if info, err := os.Stat(folder); folder != "" && (err != nil || !info.IsDir()) {
			return fmt.Errorf("%s: %s is not a folder", flag, folder)
		}
	}
	o.Lang = lang
	for _, ids := range [][]string{o.Skip, o.Only} {
		for i, id := range ids {
			ids[i] = strings.ToUpper(strings.TrimLeft(id, " @"))
		}
	}
	return o.load()
}

// ownKata is the kata's place among dari's own three, or -1.
func (o *checkOptions) ownKata() int {
	return slices.IndexFunc(probed, func(game probes.Kata) bool { return game.Name == o.kata })
}

func (o *checkOptions) load() (err error) {
	switch {
	case o.features != "":
		whole, _ := filepath.Abs(o.features) // it only gives the kata a name
		shownAs := filepath.ToSlash(o.features)
		o.Kata, err = check.CourseKata(filepath.Base(whole), os.DirFS(o.features), shownAs, o.Strict, o.Lang)
	case o.ownKata() >= 0:
		o.Kata, err = probed[o.ownKata()].Load(o.Features, o.limits...)
	default:
		kata, _ := examples.Find(o.kata) // readArguments has seen it
		o.Kata, err = check.CourseKata(kata.Name, kata.Features(), kata.Name, o.Strict, o.Lang)
	}
	if err != nil {
		return err
	}
	for _, doubt := range o.Doubts {
		fmt.Fprintln(o.Stderr, label.Printable(doubt.In(o.Lang)))
	}
	return o.Validate()
}
