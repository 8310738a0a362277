package cli

import (
	"slices"
	"sort"
	"strings"

	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// doubtStray notices a word that was meant for a flag and became a name, as in 철수 영희 --prize 커피 케이크.
// The names then do not stand together on the command line.
func doubtStray(args, names []string) []phrase.Phrase {
	join := func(words []string) string { return "\x00" + strings.Join(words, "\x00") + "\x00" }
	line := join(slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == "--" }))
	stray := sort.Search(len(names), func(last int) bool { return !strings.Contains(line, join(names[:last+1])) })
	if stray == 0 || stray == len(names) {
		return nil
	}
	return []phrase.Phrase{phrase.New(
		"%s, %s: 옵션 앞뒤의 말을 모두 이름으로 읽었습니다. 옵션의 값이라면 그 옵션을 한 번 더 적거나 따옴표로 묶고, 이름이라면 한곳에 모아주세요.",
		"%s, %s: Words on both sides of a flag were read as names. "+
			"Give a value its own flag, or quote the whole value, and keep the names together.").
		With(label.Quote(names[stray-1]), label.Quote(names[stray]))}
}
