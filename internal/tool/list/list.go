// Package list turns a requirement list in Markdown into feature files. A heading becomes a feature,
// a top item a rule, and the items under it scenarios that have no steps yet.
package list

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// These are the limits of a list.
const (
	MostBytes      = 256 << 10
	MostLines      = 3000
	MostCharacters = 2000 // in a line, and in an item with the lines that continue it
)

// List is what was made of a requirement list.
type List struct {
	Features []Feature
	LeftOut  []LeftOut
}

// Feature is a heading.
type Feature struct {
	Name  string
	Under []string // the headings above it
	Rules []Rule
}

// Rule is a top item.
type Rule struct {
	Title     string
	Scenarios []string
}

// LeftOut is a line that is in no feature, or only in part.
type LeftOut struct {
	Line         int
	Text, Reason string
}

// Read reads a list.
func Read(file io.Reader) (List, error) {
	saved, err := io.ReadAll(io.LimitReader(file, MostBytes+1))
	if err != nil {
		return List{}, err
	} else if len(saved) > MostBytes {
		return List{}, fmt.Errorf("the file is larger than %d KiB, the limit for a list", MostBytes>>10)
	}
	decoded, _, err := transform.Bytes(utf.BOMOverride(transform.Nop), saved)
	if err != nil || !utf8.Valid(decoded) || slices.Contains(decoded, 0) {
		return List{}, errors.New("the file is not UTF-8 text; save the list as Markdown or plain text in UTF-8")
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(norm.NFC.String(strings.Map(dropControl, string(decoded))))
	typed := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if len(typed) > MostLines {
		return List{}, fmt.Errorf("the file has more than %d lines, the limit for a list", MostLines)
	}
	for i, line := range typed {
		if utf8.RuneCountInString(line) > MostCharacters {
			return List{}, tooLong(i + 1)
		}
	}
	lines := classify(typed)
	features, err := outline(lines)
	if err != nil {
		return List{}, err
	} else if len(features) == 0 {
		return List{}, errors.New(`the file has no requirement in it; write each one as an item, such as "- 이름을 입력받는다"`)
	}
	list := List{Features: features}
	for i, line := range lines {
		if text := strings.TrimSpace(typed[i]); line.leftOut != "" && text != "" {
			list.LeftOut = append(list.LeftOut, LeftOut{i + 1, text, line.leftOut})
		}
	}
	return list, nil
}

// Typing Hangul leaves a stray backspace in the text in some editors, where its author cannot see it.
func dropControl(r rune) rune {
	if unicode.IsControl(r) && !unicode.IsSpace(r) {
		return -1
	}
	return r
}

func tooLong(line int) error {
	return fmt.Errorf("line %d: an item may have at most %d characters", line, MostCharacters)
}

// Count returns the numbers of rules and of scenarios.
func (l List) Count() (rules, scenarios int) {
	for _, feature := range l.Features {
		for _, rule := range feature.Rules {
			rules, scenarios = rules+1, scenarios+len(rule.Scenarios)
		}
	}
	return rules, scenarios
}
