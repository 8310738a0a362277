package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"dari/internal/draw"
	"dari/internal/draw/roster"
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// withoutOptions say who is left out.
type withoutOptions struct{ flags, files []string }

func (o *withoutOptions) addTo(command *cobra.Command) {
	command.Flags().StringArrayVar(&o.flags, "without", nil, "leave out these `names`, joined by commas; repeatable")
	command.Flags().StringArrayVar(&o.files, "without-file", nil,
		"leave out the names in the list at this `path`; repeatable")
}

func (o *withoutOptions) validate() error {
	if slices.Contains(o.files, "") || slices.Contains(o.files, "-") {
		return errors.New("--without-file needs a path")
	}
	for _, flag := range o.flags {
		if _, err := roster.FromArguments([]string{flag}); err != nil {
			_, err = cleanText("--without", flag)
			return err
		}
	}
	return nil
}

var inWithoutFile = phrase.New("(--without-file %s) %s", "(--without-file %s) %s")

// readWithout gathers the clean names to leave out, and the doubts about their lists. A name on the list keeps
// its commas.
func (a *app) readWithout(options drawOptions, list *roster.List) (names []string, doubts []phrase.Phrase, err error) {
	for _, flag := range options.without.flags {
		whole, _ := draw.Clean(flag)
		parts, _ := roster.FromArguments([]string{flag})
		if len(parts.Names) == 0 || slices.Contains(list.Names, whole) {
			names = append(names, whole)
		} else {
			names = append(names, parts.Names...)
		}
	}
	for _, path := range options.without.files {
		others, err := a.readOtherList(path, options)
		if err != nil {
			return nil, nil, err
		}
		for _, note := range others.Notes() {
			a.tell(inWithoutFile.With(label.Printable(path), note))
		}
		// Whoever is lost from this list stays in the draw. An odd name in it must be on the first list anyway.
		for _, doubt := range others.Doubts(others.Names) {
			doubts = append(doubts, inWithoutFile.With(label.Printable(path), doubt))
		}
		names = append(names, others.Names...)
	}
	return names, doubts, nil
}

func (a *app) readOtherList(path string, options drawOptions) (*roster.List, error) {
	source, err := a.openSource(path, options.showOptions)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	list, err := roster.ReadLike(source, options.reading)
	if err != nil {
		return nil, phrase.Error{Phrase: inWithoutFile.With(label.Printable(path), phrase.Of(readFailure(err, path)))}
	}
	return list, nil
}
