package cli

import (
	"maps"
	"slices"

	"github.com/spf13/pflag"

	"dari/internal/draw/roster"
	"dari/internal/text/label"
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
			doubts = append(doubts, strayName(names[at], f[at]))
		}
	}
	return doubts
}

func strayName(name, flag string) phrase.Phrase {
	wayOut := phrase.New("--%s의 값이라면 앞말과 함께 따옴표로 묶어주세요.",
		"If it is part of the value of --%s, put the whole in quotes.")
	if flag == "prize" || flag == "without" {
		wayOut = phrase.New("아니라면 그 앞에도 --%s 옵션을 붙이거나, 앞말과 함께 따옴표로 묶어주세요.",
			"If it is not one, give it its own --%s, or put the whole value in quotes.")
	}
	return roster.Warning(phrase.New("--%s 뒤의 %s도 참가자 이름으로 읽었습니다. %s", "After --%s, %s was read as a name. %s").
		With(flag, label.Quote(name), wayOut.With(flag)))
}

type watchedFlag struct {
	pflag.Value
	onSet func()
}

func (w watchedFlag) Set(text string) error {
	w.onSet()
	return w.Value.Set(text)
}
