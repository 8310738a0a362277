package list

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Files returns the feature files by their names, which sort in the list's order. The author's words always
// follow a keyword or a # on their line, so Gherkin cannot mistake them for a tag or a step.
func (l List) Files() map[string]string {
	files, rules, say := map[string]string{}, 0, l.Lang.Say
	for i, feature := range l.Features {
		name := cmp.Or(feature.Name, say("기능 목록", "Requirements"))
		var text strings.Builder
		text.WriteString(say("# language: ko\n기능: %s\n", "Feature: %s\n", name))
		if len(feature.Under) > 0 {
			text.WriteString(say("  상위 제목: %s\n", "  Under the heading: %s\n", strings.Join(feature.Under, " > ")))
		}
		for _, rule := range feature.Rules {
			rules++
			text.WriteString(say("\n  @R-%02d\n  규칙: %s\n", "\n  @R-%02d\n  Rule: %s\n", rules, rule.Title))
			for _, scenario := range rule.Scenarios {
				text.WriteString(say("\n    시나리오: %s\n", "\n    Scenario: %s\n", scenario.Name))
				for _, output := range scenario.Outputs {
					text.WriteString(l.comment(output))
				}
			}
		}
		digits := max(2, len(strconv.Itoa(len(l.Features))))
		files[fmt.Sprintf("%0*d-%s.feature", digits, i+1, slug(name))] = text.String()
	}
	return files
}

// comment is a block of output as a dialogue step, which runs once its # marks are taken away.
func (l List) comment(output []string) string {
	const margin = "      # "
	var text strings.Builder
	text.WriteString(margin + l.Lang.Say("그러면 다음과 같이 진행된다:", "Then the dialogue goes:") + "\n")
	text.WriteString(margin + `  """` + "\n")
	for _, line := range output {
		text.WriteString(strings.TrimRight(margin+"  "+strings.ReplaceAll(line, `"""`, `\"\"\"`), " ") + "\n")
	}
	return text.String() + margin + `  """` + "\n"
}

var ownNumber = regexp.MustCompile(`^(?:\d{1,2}-)+`)

// slug keeps a name's first words, in characters that every file system accepts. The file has a number already.
func slug(name string) string {
	const mostCharacters = 24
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !isInWords(r) })
	characters := []rune(ownNumber.ReplaceAllString(strings.Join(words, "-"), ""))
	return strings.TrimRight(string(characters[:min(len(characters), mostCharacters)]), "-")
}
