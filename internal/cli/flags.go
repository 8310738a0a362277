package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"

	"dari/internal/game/chance"
	"dari/internal/text/label"
)

// seedFlag is --seed, trimmed and in NFC.
type seedFlag string

func (s *seedFlag) String() string { return string(*s) }
func (*seedFlag) Type() string     { return "text" }

func (s *seedFlag) Set(text string) error {
	seed, err := label.Normalize(text)
	if err == nil && seed == "" {
		return errors.New("a seed cannot be empty")
	}
	*s = seedFlag(seed)
	return err
}

func (s *seedFlag) orFresh() string {
	if *s == "" {
		return chance.FreshSeed()
	}
	return string(*s)
}

// numberFlag reads a number as the games do. pflag's own would read 010 as eight.
type numberFlag struct{ value, least, most int }

func (n *numberFlag) String() string { return strconv.Itoa(n.value) }
func (*numberFlag) Type() string     { return "number" }

func (n *numberFlag) Set(text string) error {
	value, err := label.ParseNumber(text)
	if err != nil || value < n.least || value > n.most {
		return fmt.Errorf("give a number from %d to %d", n.least, n.most)
	}
	n.value = value
	return nil
}

// findEncoding takes the names that the web and IANA give to encodings.
func findEncoding(name string) (encoding.Encoding, error) {
	// These are what Windows users say, but neither index has them.
	name = strings.NewReplacer("cp949", "euc-kr", "ms949", "euc-kr", "cp932", "ms932").Replace(strings.ToLower(name))
	onTheWeb, _ := htmlindex.Get(name)
	registered, _ := ianaindex.IANA.Encoding(name)
	if found := cmp.Or(onTheWeb, registered); found != nil {
		return found, nil
	}
	return nil, errors.New("give the name of an encoding, such as cp949, shift_jis, gbk, windows-1251 or utf-16le")
}

// choiceFlag is one of a few words, in any letter case.
type choiceFlag struct {
	value   *string
	choices []string
}

func (c choiceFlag) String() string { return *c.value }
func (choiceFlag) Type() string     { return "name" }

func (c choiceFlag) Set(text string) error {
	*c.value = strings.ToLower(text)
	if !slices.Contains(c.choices, *c.value) {
		return errors.New("choose " + either(c.choices))
	}
	return nil
}

// addChoice adds a choiceFlag, and lists its choices in the help and to the shell.
func addChoice(command *cobra.Command, value *string, name, usage string, choices ...string) {
	command.Flags().Var(choiceFlag{value, choices}, name, usage+": "+either(choices))
	complete(command, name, choices...)
}

func complete(command *cobra.Command, flag string, values ...string) {
	completions := cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, completions))
}

func either(words []string) string {
	return strings.Join(words[:len(words)-1], ", ") + " or " + words[len(words)-1]
}
