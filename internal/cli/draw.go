package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"dari/internal/cli/terminal"
	"dari/internal/draw"
	"dari/internal/draw/roster"
	"dari/internal/draw/sheet"
	"dari/internal/draw/workbook"
	"dari/internal/text/phrase"
)

type drawOptions struct {
	stakeOptions
	showOptions
	seed        seedFlag
	files       []string
	reading     roster.Options
	without     withoutOptions
	preview     bool
	asPreviewed bool
}

const drawExamples = `  # Decide who buys coffee
  dari draw 철수 영희 민수 지은 --prize 커피
  # Make four teams, leaving one person out
  dari draw --file 명단.csv --teams 4 --without 민수
  # Draw an order, and save it as a page to send
  dari draw --file class.txt --output order.html`

func (a *app) drawCommand() *cobra.Command {
	var options drawOptions
	command := &cobra.Command{
		Use:   "draw [NAME...]",
		Short: "Draw an order, prizes or teams, in a way that anyone can check",
		Long: `Draws among 2 to 1,000,000 names, given as arguments, through a pipe, or in a text file,
a CSV table or an .xlsx workbook. Without --prize or --teams, the results are the places 1 to n.

A list that may hold someone who is not a person, or may have lost one, is refused with the line.
Use --preview to see the names as read, and --as-previewed to draw them all the same.

Each name gets a ticket: the SHA-256 of the seed, a newline and the name. The lowest
tickets get the first results. Anyone can compute a ticket, for example in a Unix shell:
  printf '%s\n%s' "$seed" "$name" | sha256sum`,
		Example: drawExamples, GroupID: drawsGroup, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, names []string) error {
			if err := options.validate(command, names); err != nil {
				return err
			}
			return a.draw(options, names)
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	options.stakeOptions.addTo(command)
	options.without.addTo(command)
	flags.Var(&options.seed, "seed", "any text; the same seed and names give the same draw")
	flags.StringArrayVar(&options.files, "file", nil,
		"read the names from this `path`, or from standard input if it is -")
	flags.StringVar(&options.reading.Sheet, "sheet", "", "the workbook's `sheet`, by name or number")
	addChoice(command, &options.reading.HiddenRows, "hidden-rows",
		"whether a workbook's hidden and filtered rows count", workbook.Include, workbook.Exclude)
	flags.StringArrayVar(&options.reading.Columns, "column", nil,
		"the table's `column` of names, by heading or number; repeat to join columns")
	flags.BoolVar(&options.reading.EveryCell, "every-cell", false, "take each cell of the table as a name")
	flags.Func("encoding", "the `name` of the lists' encoding, if it is not UTF-8: cp949 for a CSV from Korean Excel",
		func(name string) (err error) { options.reading.Encoding, err = findEncoding(name); return err })
	flags.BoolVar(&options.preview, "preview", false,
		"print the names as read and the list's fingerprint (a hash of them), without drawing")
	flags.BoolVar(&options.asPreviewed, "as-previewed", false, "draw the names that --preview shows, despite any doubt")
	options.showOptions.addTo(command)
	return command
}

func (o *drawOptions) validate(command *cobra.Command, names []string) error {
	given := command.Flags().Changed
	for _, flag := range []string{"file", "sheet", "column", "every-cell", "encoding", "hidden-rows"} {
		isForAbsentees := given("without-file") && (flag == "encoding" || flag == "hidden-rows")
		if given(flag) && len(names) > 0 && !isForAbsentees {
			return fmt.Errorf("--%s is for a list, so it excludes names as arguments", flag)
		}
	}
	switch {
	case len(o.files) > 1:
		return errors.New("--file is given twice; put the names in one list")
	case slices.Contains(o.files, ""):
		return errors.New("--file needs a path")
	case given("sheet") && o.reading.Sheet == "":
		return errors.New("--sheet needs a name or a number")
	case given("column") && o.reading.EveryCell:
		return errors.New("--column excludes --every-cell")
	case slices.Contains(o.reading.Columns, ""):
		return errors.New("--column needs a heading or a number")
	}
	return cmp.Or(o.without.validate(), o.stakeOptions.validate(given), o.showOptions.validate())
}

func (a *app) draw(options drawOptions, names []string) error {
	path := cmp.Or(cmp.Or(options.files...), "-")
	source, err := a.openSource(path, options.showOptions)
	if err != nil {
		return err
	}
	defer source.Close()
	list, err := a.readList(source, options, names)
	if err != nil {
		return readFailure(err, path)
	}
	a.tell(list.Notes()...)
	leftOut, doubts, err := a.readWithout(options, list)
	if err != nil {
		return err
	}
	doubts = slices.Concat(doubtStray(a.args, names), list.Doubts(leftOut), doubts)
	if len(doubts) > 0 && !options.asPreviewed {
		if !options.preview {
			return phrase.Error{Phrase: roster.Refusal(doubts)}
		}
		defer a.tell(roster.Refusal(doubts)) // below the names, where a long list does not scroll it away
	}
	drawing, err := draw.Without(list.Names, leftOut)
	if err != nil {
		return list.Explain(err)
	}
	// A preview is refused for whatever else would stop the draw.
	made, err := draw.New(options.seed.orFresh(), drawing, options.stakes(a.lang))
	if err != nil && len(list.Names) == 1 {
		return phrase.Errorf("%s 이름은 쉼표(,)로 구분하고, 파일은 --file로 지정해주세요.",
			"%s Separate names with commas, and give a file with --file.", phrase.Of(err))
	}
	if err != nil {
		return list.Explain(err)
	}
	made.LeftOut = len(list.Names) - len(drawing)
	hasRest := len(options.prizes) > 0 && len(made.Shares) > len(options.prizes)
	shown := sheet.Sheet{Draw: made, Lang: a.lang, HasRest: hasRest}
	if options.preview {
		return shown.WritePreview(a.out)
	}
	return a.show(shown, options.showOptions, options.seed == "")
}

func (a *app) tell(notes ...phrase.Phrase) {
	for _, note := range notes {
		fmt.Fprintln(a.Stderr, note.In(a.lang))
	}
}

func (a *app) readList(source io.Reader, options drawOptions, names []string) (*roster.List, error) {
	if len(names) > 0 {
		return roster.FromArguments(names)
	}
	if len(options.files) == 0 && terminal.IsTerminal(a.Stdin) {
		return a.askForNames(options.reading)
	}
	return roster.Read(source, options.reading)
}
