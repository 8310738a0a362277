package kata

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dari/internal/text/label"
	"dari/internal/tool/list"
	"dari/internal/tool/starter"
)

func initCommand(system System) *cobra.Command {
	var names []string
	for _, kata := range starter.Katas {
		names = append(names, kata.Name)
	}
	var from, language string
	var isBlank bool
	command := &cobra.Command{
		Use:   "init {" + strings.Join(names, "|") + "} [DIR]\n  kata init {--from LIST.md | --blank} DIR",
		Short: "Create a Go module for doing a kata test-first, with godog and gomock",
		Long: fmt.Sprintf(`Writes a kata's rules, their steps, mocked ports and an empty game into DIR, which must be
new or empty. For one of dari's katas, DIR defaults to the kata's name.

With --from, the rules come from your own requirement list in Markdown. Each heading becomes
a feature, and each top-level item becomes a rule. The items under it become scenarios, whose
steps you write. Any line that is left out is reported. The list must be UTF-8, and at most %d KiB and %d lines.`, list.MostBytes>>10, list.MostLines),
		Example: "  kata init bridge\n  kata init ladder my-ladder\n  kata init --from 기능목록.md racing\n  kata init --blank racing",
		Args:    cobra.MaximumNArgs(2), ValidArgs: names, DisableFlagsInUseLine: true,
		RunE: func(command *cobra.Command, args []string) error {
			isOwn := isBlank || command.Flags().Changed("from")
			switch {
			case isOwn && len(args) != 1:
				return errors.New("name one folder for the module, as in: kata init --from LIST.md racing")
			case !isOwn && (len(args) == 0 || !slices.Contains(names, args[0])):
				return fmt.Errorf("name a kata first: %s; or use --from or --blank for one of your own", strings.Join(names, ", "))
			case args[len(args)-1] == "":
				return errors.New("the folder's name is empty")
			case language != "en" && language != "ko", command.Flags().Changed("lang") && !isBlank:
				return errors.New("--lang is en or ko, and only for --blank; a list keeps its own language")
			case isBlank:
				files, err := starter.Blank(language == "ko")
				if err != nil {
					return err
				}
				return writeModule(system.Stdout, files, "a blank kata", args[0], "the first red rule")
			case isOwn:
				return initFromList(system.Stdout, from, args[0])
			}
			files, err := starter.Katas[slices.Index(names, args[0])].Files(system.Features)
			if err != nil {
				return err
			}
			return writeModule(system.Stdout, files, "the "+args[0]+" kata", args[len(args)-1], "the first red rule")
		},
	}
	command.Flags().StringVar(&from, "from", "", "make the rules from the requirement list in `FILE`")
	command.Flags().BoolVar(&isBlank, "blank", false, "begin with one small example rule")
	command.Flags().StringVar(&language, "lang", "en", "with --blank, the language of the example rule: en or ko")
	command.MarkFlagsMutuallyExclusive("from", "blank")
	return command
}

func initFromList(out io.Writer, path, dir string) error {
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("--from: %w", err)
	}
	defer file.Close()
	made, err := list.Read(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	rules, scenarios := made.Count()
	files, err := starter.ForFeatures(made.Files())
	if err != nil {
		return err
	}
	if err := writeModule(out, files, counted(rules, "rule")+" and "+counted(scenarios, "scenario"), dir, "the first rule that needs an example"); err != nil {
		return err
	}
	if len(made.LeftOut) > 0 {
		fmt.Fprintf(out, "\nLeft out %s of %s:\n", counted(len(made.LeftOut), "line"), label.Printable(path))
	}
	for _, line := range made.LeftOut {
		fmt.Fprintf(out, "  line %d (%s): %s\n", line.Line, line.Reason, label.Shorten(label.PrintableLines(line.Text), 80))
	}
	return nil
}

func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}

func writeModule(out io.Writer, files starter.Files, what, dir, next string) error {
	if err := files.Write(dir); err != nil {
		return err
	}
	fmt.Fprintf(out, "Wrote %s into %s\nIn that folder, README.md says how to begin, and 'go test ./...' shows %s.\n", what, label.Printable(dir), next)
	return nil
}
