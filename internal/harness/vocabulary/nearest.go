package vocabulary

import (
	"regexp"

	"dari/internal/harness/screen"
)

var (
	quoted  = regexp.MustCompile(`["“”'‘’].*["“”'‘’]`)
	numbers = regexp.MustCompile(`\d[\d, ]*`)
)

// Nearest returns the example of the known step that is most like the text, in either language.
func Nearest(text string) string {
	var examples, outlines []string
	for _, definition := range Definitions {
		for _, wording := range []Wording{definition.English, definition.Korean} {
			examples = append(examples, wording.Example)
			outlines = append(outlines, outline(wording.Example))
		}
	}
	return examples[screen.Nearest(outlines, outline(text))]
}

// outline leaves out a step's own text and numbers, which say nothing of its kind.
func outline(step string) string {
	return numbers.ReplaceAllString(quoted.ReplaceAllString(step, `""`), "0")
}
