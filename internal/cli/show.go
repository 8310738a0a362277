package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dari/internal/cli/terminal"
	"dari/internal/draw"
	"dari/internal/draw/reveal"
	"dari/internal/draw/sheet"
	"dari/internal/save"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// showOptions say where a draw goes, whether it is new or replayed.
type showOptions struct {
	format  string
	title   string
	outputs []string
	force   bool
}

func (o *showOptions) addTo(command *cobra.Command) {
	var names []string
	for _, format := range sheet.Formats {
		names = append(names, format.Name)
	}
	o.format = names[0]
	addChoice(command, &o.format, "format", "the format of standard output", names...)
	command.Flags().StringVar(&o.title, "title", "", "show this `text` as the title of the text format and the page")
	command.Flags().StringArrayVar(&o.outputs, "output", nil,
		"also write the draw to this .txt, .csv, .json or .html `file`; repeatable")
	command.Flags().BoolVar(&o.force, "force", false, "let --output replace a file")
}

func (o *showOptions) validate() (err error) {
	seen := map[string]bool{}
	for _, path := range o.outputs {
		if _, known := findFormatByPath(path); !known {
			return fmt.Errorf("--output %s must end in .txt, .csv, .json or .html", label.Quote(path))
		}
		whole, _ := filepath.Abs(path)
		if seen[whole] {
			return fmt.Errorf("--output %s is given twice", label.Quote(path))
		}
		seen[whole] = true
	}
	o.title, err = cleanText("--title", o.title)
	return err
}

func findFormat(matches func(sheet.Format) bool) (sheet.Format, bool) {
	at := slices.IndexFunc(sheet.Formats, matches)
	return sheet.Formats[max(0, at)], at >= 0
}

func findFormatByPath(path string) (sheet.Format, bool) {
	return findFormat(func(f sheet.Format) bool {
		return f.Extension != "" && strings.EqualFold(f.Extension, filepath.Ext(path))
	})
}

// openSource opens a path, or standard input for "-", once it knows that the outputs can be written.
func (a *app) openSource(path string, options showOptions) (io.ReadCloser, error) {
	var info fs.FileInfo
	if path != "-" {
		info, _ = os.Stat(path)
	} else if file, ok := a.Stdin.(*os.File); ok {
		info, _ = file.Stat()
	}
	for _, output := range options.outputs {
		if err := save.Check(output, options.force, info); err != nil {
			return nil, err
		}
	}
	if path == "-" {
		return io.NopCloser(a.Stdin), nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, readFailure(err, path)
	}
	return file, nil
}

// readFailure words an error in reading a path, unless it has its words already.
func readFailure(err error, path string) error {
	name := label.Printable(path)
	if path == "-" {
		name = "stdin"
	}
	ofFile, isOfFile := errors.AsType[draw.FileError](err)
	switch {
	case isOfFile:
		return phrase.Error{Phrase: ofFile.With(name)}
	case errors.As(err, new(phrase.Error)):
		return err
	case errors.Is(err, fs.ErrNotExist):
		return phrase.Errorf("파일이 없습니다: %s", "There is no such file: %s", name)
	}
	return phrase.Errorf("파일을 읽지 못했습니다: %s (%s)", "Cannot read %s (%s)", name, label.SystemCause(err))
}

// show prints the seed and writes the files first, so that nobody sees a result that could not be saved.
func (a *app) show(shown sheet.Sheet, options showOptions, isSeedFresh bool) error {
	shown.Title = cmp.Or(options.title, shown.Title)
	format, _ := findFormat(func(f sheet.Format) bool { return f.Name == options.format })
	if !format.TellsSeed {
		if _, err := fmt.Fprint(a.Stderr, shown.Receipt()); err != nil && isSeedFresh {
			return writeFailure(err)
		}
	}
	var files []save.File
	for _, path := range options.outputs {
		format, _ := findFormatByPath(path)
		write := func(out io.Writer) error { return shown.Write(out, format) }
		files = append(files, save.File{Path: path, Write: write})
	}
	if err := save.All(files, options.force, a.Guard); err != nil {
		return err
	}

	write := func() error {
		shown.Width = terminal.Width(a.Stdout)
		return shown.Write(a.out, format)
	}
	if screen, isThere := a.terminal(); isThere && format.Name == "text" {
		if drawing, hasLadder := shown.Drawing(); hasLadder {
			screen.Show(reveal.New(drawing, a.lang, screen.Decor()), func() { _ = write() }) // a.out keeps the error
			return nil
		}
	}
	return write()
}
