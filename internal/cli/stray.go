package cli

import (
	"maps"
	"slices"

	"github.com/spf13/pflag"

	"dari/internal/draw/sheet"
	"dari/internal/text/phrase"
)

// strayFinder notices a word that was meant for a flag and became a name, as in --prize 커피 케이크.
// It maps how many names had been given to the flag that came next.
type strayFinder map[int]string

func (f *strayFinder) watch(flags *pflag.FlagSet, names ...string) {
	*f = strayFinder{}
	for _, name := range names {
		flag := flags.Lookup(name)
		flag.Value, flag.DefValue = watchedFlag{flag.Value, func() { (*f)[flags.NArg()] = name }}, ""
	}
}

// doubts returns no warning if the names are all together, before the flags or after them.
func (f strayFinder) doubts(names []string) (doubts []phrase.Phrase) {
	for _, at := range slices.Sorted(maps.Keys(f)) {
		if at > 0 && at < len(names) {
			doubts = append(doubts, sheet.StrayName(names[at], f[at]))
		}
	}
	return doubts
}

type watchedFlag struct {
	pflag.Value
	onSet func()
}

func (w watchedFlag) Set(text string) error {
	w.onSet()
	return w.Value.Set(text)
}
