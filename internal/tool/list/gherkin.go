package list

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

type keywords struct{ header, feature, rule, scenario, under, untitled string }

var (
	english = keywords{"", "Feature", "Rule", "Scenario", "Under the heading", "Requirements"}
	korean  = keywords{"# language: ko\n", "기능", "규칙", "시나리오", "상위 제목", "기능 목록"}
)

// Files returns the feature files by their names, which sort in the list's order. The author's words always
// follow a keyword on their line, so Gherkin cannot mistake them for a tag, a step or a comment.
func (l List) Files() map[string]string {
	words := english
	if strings.ContainsFunc(fmt.Sprint(l.Features), func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) {
		words = korean
	}
	files, rules := map[string]string{}, 0
	for i, feature := range l.Features {
		name := cmp.Or(feature.Name, words.untitled)
		var text strings.Builder
		fmt.Fprintf(&text, "%s%s: %s\n", words.header, words.feature, name)
		if len(feature.Under) > 0 {
			fmt.Fprintf(&text, "  %s: %s\n", words.under, strings.Join(feature.Under, " > "))
		}
		for _, rule := range feature.Rules {
			rules++
			fmt.Fprintf(&text, "\n  @R-%02d\n  %s: %s\n", rules, words.rule, rule.Title)
			for _, scenario := range rule.Scenarios {
				fmt.Fprintf(&text, "\n    %s: %s\n", words.scenario, scenario)
			}
		}
		digits := max(2, len(strconv.Itoa(len(l.Features))))
		files[fmt.Sprintf("%0*d-%s.feature", digits, i+1, slug(name))] = text.String()
	}
	return files
}

// slug keeps a name's first words, in characters that every file system accepts.
func slug(name string) string {
	const mostCharacters = 24
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	characters := []rune(strings.Join(words, "-"))
	return strings.TrimRight(string(characters[:min(len(characters), mostCharacters)]), "-")
}
