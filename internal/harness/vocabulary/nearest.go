package vocabulary

import (
	"math"
	"regexp"
)

var (
	quoted  = regexp.MustCompile(`["“”'‘’].*["“”'‘’]`)
	numbers = regexp.MustCompile(`\d[\d, ]*`)
)

// Nearest returns the example of the known step that is most like the text, in either language.
func Nearest(text string) (example string) {
	least, written := math.MaxInt, outline(text)
	for _, definition := range Definitions {
		for _, wording := range []Wording{definition.English, definition.Korean} {
			if edits := distance(written, outline(wording.Example)); edits < least {
				least, example = edits, wording.Example
			}
		}
	}
	return example
}

// outline leaves out a step's own text and numbers, which say nothing of its kind.
func outline(step string) []rune {
	const mostLetters = 100
	letters := []rune(numbers.ReplaceAllString(quoted.ReplaceAllString(step, `""`), "0"))
	return letters[:min(len(letters), mostLetters)]
}

// distance counts the letters that must be dropped or added to turn one text into the other.
func distance(from, to []rune) int {
	shared := make([]int, len(to)+1) // the longest common subsequence with each prefix of to
	for _, letter := range from {
		diagonal := 0
		for i, other := range to {
			longest := max(shared[i], shared[i+1])
			if letter == other {
				longest = diagonal + 1
			}
			diagonal, shared[i+1] = shared[i+1], longest
		}
	}
	return len(from) + len(to) - 2*shared[len(to)]
}
