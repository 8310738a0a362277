package kata

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dari/examples"
	"dari/internal/harness/feature"
	"dari/internal/save"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
	"dari/internal/tool/list"
	"dari/internal/tool/starter"
)

const initHelp = `Writes a kata's rules, their steps, mocked ports and an empty game into DIR, which must be
new or empty. For a kata that 'kata list' shows, DIR defaults to the kata's name.

'kata init steps' is the other way round: the game and its features are given, and you write
the steps, in eight short exercises on godog, gomock and testify.

With --from, the rules come from your own requirement list in Markdown. Each heading becomes
a feature, and each top-level item becomes a rule. The items under it become scenarios, whose
steps you write. What is left out is reported. A Korean list gives a module that speaks Korean.
The list must be UTF-8, and at most %d KiB and %d lines.`

func initCommand(system System) *cobra.Command {
	names := append(kataNames(), "steps")
	var from, language string
	var isBlank bool
	var ports []string
	command := &cobra.Command{
		Use:   "init KATA [DIR]\n  kata init {--from LIST.md | --blank} DIR",
		Short: "Create a Go module for doing a kata test-first, with godog and gomock",
		Long:  fmt.Sprintf(initHelp, list.MostBytes>>10, list.MostLines),
		Example: `  kata init steps --lang ko
  kata init bridge
  kata init ladder my-ladder
  kata init lotto
  kata init --from 기능목록.md racing
  kata init --blank --ports clock,files store`,
		Args: cobra.MaximumNArgs(2), ValidArgs: names, DisableFlagsInUseLine: true,
		RunE: func(command *cobra.Command, args []string) error {
			isOwn := isBlank || command.Flags().Changed("from")
			isSteps := !isOwn && len(args) > 0 && args[0] == "steps"
			switch {
			case isOwn && len(args) != 1:
				return errors.New("name one folder for the module, as in: kata init --from LIST.md racing")
			case !isOwn && (len(args) == 0 || !slices.Contains(names, args[0])):
				return fmt.Errorf("name a kata first: %s; or use --from or --blank for one of your own",
					strings.Join(names, ", "))
			case args[len(args)-1] == "":
				return errors.New("the folder's name is empty")
			case language != "en" && language != "ko", command.Flags().Changed("lang") && !isBlank && !isSteps:
				return errors.New("--lang is en or ko, and only for steps and --blank; a list keeps its own language")
			}
			target := newModule{system, args[len(args)-1], phrase.LangOf(language), ports}
			switch kata, isInCatalogue := examples.Find(args[0]); {
			case isBlank:
				return target.writeBlank()
			case isOwn:
				return target.writeFromList(from)
			case isInCatalogue:
				return target.writeFromCatalogue(kata)
			case len(ports) > 0:
				return fmt.Errorf("--ports is for a kata in the general steps; %s has the ports that it needs", args[0])
			case isSteps:
				return target.writeSteps()
			}
			return target.writeKata(starter.Katas[slices.Index(names, args[0])])
		},
	}
	command.Flags().StringVar(&from, "from", "", "make the rules from the requirement list in `FILE`")
	command.Flags().BoolVar(&isBlank, "blank", false, "begin with one small example rule")
	command.Flags().StringVar(&language, "lang", "en", "with steps or --blank, the language of the module: en or ko")
	command.Flags().StringSliceVar(&ports, "ports", nil, "also give the game these `PORTS`: clock, files, shuffler, picker")
	command.MarkFlagsMutuallyExclusive("from", "blank")
	return command
}

// newModule is where kata init writes, and the language in which it tells of that.
type newModule struct {
	System
	dir   string
	lang  phrase.Lang
	ports []string // to add to the usual three
}

var firstRedRule = phrase.New("처음 실패하는 규칙", "the first red rule")

func (m newModule) writeKata(kata starter.Kata) error {
	files, err := kata.Files(m.Features)
	if err != nil {
		return err
	}
	return m.write(files, phrase.New("%s 카타", "the %s kata").With(kata.Name), firstRedRule)
}

func (m newModule) writeSteps() error {
	files, err := starter.Steps(m.lang)
	if err != nil {
		return err
	}
	return m.write(files, phrase.New("연습 문제 8개", "eight exercises"), phrase.New("첫 연습", "the first one"))
}

func (m newModule) writeFromCatalogue(kata examples.Kata) error {
	found, _ := feature.Load(kata.Features(), kata.Name) // a test of the catalogue finds no mistake
	texts := map[string]string{}
	for _, f := range found {
		texts[f.Path] = f.Text
	}
	m.lang, m.ports = phrase.Korean, append(m.ports, kata.Ports...)
	files, err := starter.Mission{Title: kata.Title, Features: texts, Lang: m.lang, FirstTest: kata.FirstTest}.Files()
	if err != nil {
		return err
	}
	return m.write(files, phrase.New("%s 카타", "the %s kata").With(kata.Title), firstRedRule)
}

func (m newModule) writeBlank() error {
	files, err := starter.Blank(m.lang)
	if err != nil {
		return err
	}
	return m.write(files, phrase.New("빈 카타", "a blank kata"), firstRedRule)
}

func (m newModule) writeFromList(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("--from: %w", err)
	}
	defer file.Close()
	made, err := list.Read(file)
	m.lang = made.Lang
	if err != nil {
		return fmt.Errorf("%s: %s", path, phrase.Of(err).In(m.lang))
	}
	files, err := starter.Mission{Title: made.Title, Features: made.Files(), Lang: made.Lang}.Files()
	if err != nil {
		return err
	}
	rules, scenarios := made.Count()
	what := phrase.New(
		fmt.Sprintf("규칙 %d개와 시나리오 %d개", rules, scenarios),
		countOf(rules, "rule")+" and "+countOf(scenarios, "scenario"))
	next := phrase.New("예시가 필요한 첫 규칙", "the first rule that needs an example")
	if err := m.write(files, what, next); err != nil {
		return err
	}
	m.showLeftOut(label.Printable(path), made.LeftOut)
	return nil
}

func (m newModule) showLeftOut(path string, leftOut []list.LeftOut) {
	total, rows := 0, ""
	for _, part := range leftOut {
		place := m.lang.Say("%d행", "line %d", part.Line)
		if part.Lines > 1 {
			place = m.lang.Say("%d-%d행", "lines %d-%d", part.Line, part.Line+part.Lines-1)
		}
		text := label.Shorten(label.PrintableLines(part.Text), 80)
		rows += fmt.Sprintf("  %s (%s): %s\n", place, part.Reason.In(m.lang), text)
		total += part.Lines
	}
	if total > 0 {
		lines := phrase.New(fmt.Sprint(total, "줄"), countOf(total, "line"))
		heading := m.lang.Say("%[2]s에서 %[1]s은 옮기지 않았습니다.", "Left out %s of %s:", lines, path)
		fmt.Fprintf(m.Stdout, "\n%s\n%s", heading, rows)
	}
}

func countOf(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}

// write makes the module, and says what it holds and what go test will show first.
func (m newModule) write(files starter.Files, what, next phrase.Phrase) error {
	if err := files.AddPorts(m.ports); err != nil {
		return fmt.Errorf("--ports: %w", err)
	}
	err := m.Guard.Shield(func() error { return files.Write(m.dir) })
	if errors.Is(err, save.ErrNotEmpty) {
		return errors.New(m.lang.Say("%s 폴더가 비어 있지 않습니다. 새 폴더를 지정해 주세요",
			"the folder %s is not empty; name a new one", m.dir))
	}
	if err != nil {
		return err
	}
	dir := label.Printable(m.dir)
	fmt.Fprintln(m.Stdout, m.lang.Say("%[2]s 폴더에 %[1]s를 만들었습니다.", "Wrote %s into %s", what, dir))
	fmt.Fprintln(m.Stdout, m.lang.Say(
		"시작하는 방법은 그 폴더의 README.md에 있습니다. 그 폴더에서 'go test ./...'를 실행하면 %s이 나옵니다.",
		"In that folder, README.md says how to begin, and 'go test ./...' shows %s.", next))
	return nil
}
