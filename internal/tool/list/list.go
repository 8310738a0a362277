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

	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
)

// These are the limits of a list.
const (
	MostBytes      = 256 << 10
	MostLines      = 3000
	MostCharacters = 2000 // in a line, and in an item with the lines that continue it
)

// List is what was made of a requirement list.
type List struct {
	Title    string // empty if it has none
	Lang     phrase.Lang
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
	Scenarios []Scenario
}

// Scenario is an item under it.
type Scenario struct {
	Name    string
	Outputs [][]string // the lines of each block of expected output
	isError bool
}

// Read reads a list. With an error too, it tells the list's language as far as that is known.
func Read(file io.Reader) (List, error) {
	saved, err := io.ReadAll(io.LimitReader(file, MostBytes+1))
	if err != nil {
		return List{Lang: phrase.English}, err
	}
	decoded, _, err := transform.Bytes(utf.BOMOverride(transform.Nop), saved)
	unread := List{Lang: langOf(string(decoded))}
	if len(saved) > MostBytes {
		return unread, errTooLarge
	}
	if err != nil || !utf8.Valid(decoded) || slices.Contains(decoded, 0) {
		return unread, errNotUTF8
	}
	text := norm.NFC.String(strings.Map(asSeen, screen.Plain(string(decoded))))
	text = strings.ReplaceAll(text, "\r", "\n")
	list, err := readLines(strings.Split(strings.TrimSuffix(text, "\n"), "\n"))
	if err != nil {
		return unread, err
	}
	return list, nil
}

var errTooLarge = phrase.Errorf("목록은 %d KiB까지 읽을 수 있습니다",
	"the file is larger than %d KiB, the limit for a list", MostBytes>>10)

// The language of a file that cannot be read is not known, so this is said in both.
var errNotUTF8 = errors.New("the file is not UTF-8 text; save the list as Markdown or plain text in UTF-8\n" +
	"UTF-8 텍스트 파일이 아닙니다. 목록을 마크다운이나 일반 텍스트로, 인코딩은 UTF-8로 저장해 주세요")

var errNoRequirement = phrase.Errorf(
	`파일에 요구 사항이 없습니다. "- 이름을 입력받는다"처럼 목록 항목으로 하나씩 적어 주세요`,
	`the file has no requirement in it; write each one as an item, such as "- 이름을 입력받는다"`)

func readLines(typed []string) (List, error) {
	if len(typed) > MostLines {
		return List{}, phrase.Errorf("목록은 %d줄까지 읽을 수 있습니다",
			"the file has more than %d lines, the limit for a list", MostLines)
	}
	for i, line := range typed {
		if utf8.RuneCountInString(line) > MostCharacters {
			return List{}, tooLong(i + 1)
		}
	}
	lines := classify(typed)
	list, err := outline(lines)
	if err != nil {
		return List{}, err
	}
	if len(list.Features) == 0 {
		return List{}, errNoRequirement
	}
	list.Lang, list.LeftOut = langOf(fmt.Sprint(list.Features)), leftOutOf(lines, typed)
	return list, nil
}

func langOf(text string) phrase.Lang {
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) {
		return phrase.Korean
	}
	return phrase.English
}

// asSeen takes a character for what its author sees. Typing Hangul leaves a stray backspace in some
// editors, and text that is pasted from a page has no-break spaces.
func asSeen(r rune) rune {
	switch {
	case r == '\u00a0':
		return ' '
	case unicode.IsControl(r) && !unicode.IsSpace(r):
		return -1
	}
	return r
}

func tooLong(line int) error {
	return phrase.Errorf("%d행: 항목 하나는 %d자까지 쓸 수 있습니다",
		"line %d: an item may have at most %d characters", line, MostCharacters)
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
