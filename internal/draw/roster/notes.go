package roster

import (
	"slices"
	"strings"
	"unicode"

	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// some words a screenful of items.
func some[T any](items []T, between string, word func(T) phrase.Phrase) phrase.Phrase {
	var ko, en []string
	for _, item := range items {
		words := word(item)
		ko, en = append(ko, words.Ko), append(en, words.En)
	}
	return phrase.New(label.Some(ko, between), label.Some(en, between))
}

func (s Skipped) words() phrase.Phrase {
	return phrase.New("%d번째 줄 %s", "line %d %s").With(s.Line, label.Quote(s.Text))
}

// Notes reports what was left out in reading the list.
func (l *List) Notes() (notes []phrase.Phrase) {
	if headings := l.header.filled(); len(headings) > 0 {
		for i, heading := range headings {
			headings[i] = label.Quote(heading)
		}
		notes = append(notes, phrase.New("참고: %d번째 줄은 머리글로 읽었습니다: %s", "Note: line %d was read as the header: %s").
			With(l.header.line, label.Some(headings, ", ")))
	}
	if len(l.Skipped) > 0 {
		lines := some(l.Skipped, ", ", Skipped.words)
		notes = append(notes, phrase.New("참고: 제목 줄, 합계 줄, 이름이 없는 줄은 건너뛰었습니다: %s",
			"Note: lines with a title, a total or no name were passed over: %s").With(lines))
	}
	return notes
}

// Warning marks a sentence as a doubt.
func Warning(about phrase.Phrase) phrase.Phrase {
	return phrase.New("확인 필요:", "Doubt:").Then(about)
}

// Warnings returns up to a screenful of the doubts about the list. A name that is left out gets none.
func (l *List) Warnings(leftOut []string) (warnings []phrase.Phrase) {
	isOut := map[string]bool{}
	for _, name := range leftOut {
		isOut[name] = true
	}
	for _, doubt := range l.Doubts {
		if !isOut[doubt.Name] {
			warnings = append(warnings, Warning(doubt.Words))
		}
	}
	for _, group := range l.findLookAlikes() {
		group = slices.DeleteFunc(group, func(s standing) bool { return isOut[s.name] })
		if slices.ContainsFunc(group, func(s standing) bool { return s.name != group[0].name }) {
			warnings = append(warnings, Warning(lookAlike.With(some(group, ", ", standing.withName))))
		}
	}
	if len(warnings) > label.Screenful {
		return append(warnings[:label.Screenful], Warning(phrase.New("이 밖에도 더 있습니다.", "There are more.")))
	}
	return warnings
}

var lookAlike = phrase.New("%s: 대소문자나 띄어쓰기만 다릅니다. 같은 사람이라면 하나를 지우거나 --without으로 빼주세요.",
	"%s: these differ only in case or spacing. If they are one person, delete one, or leave it out with --without.")

// standing is a name and where it was found.
type standing struct {
	name string
	Place
}

func (s standing) withName() phrase.Phrase {
	if s.Line > 0 {
		s.Number = 0
	}
	return phrase.New("%s %s", "%s %s").With(s.words(), label.Quote(s.name))
}

// findLookAlikes returns the groups of names that differ only in case or spacing.
func (l *List) findLookAlikes() [][]standing {
	if !slices.ContainsFunc(l.Names, func(name string) bool { return !isPlainWord(name) }) {
		return nil
	}
	return l.findGroups(func(name string) string {
		return strings.ToLower(strings.ToUpper(strings.ReplaceAll(name, " ", "")))
	})
}

// findGroups returns the groups of two or more names that have the same key.
func (l *List) findGroups(keyOf func(string) string) (groups [][]standing) {
	standingAt := func(at int) standing { return standing{l.Names[at], Place{at + 1, int(l.lines[at])}} }
	firsts, groupOf := make(map[string]int, len(l.Names)), map[int]int{}
	for at, name := range l.Names {
		key := keyOf(name)
		first, isKnown := firsts[key]
		group, hasGroup := groupOf[first]
		switch {
		case !isKnown:
			firsts[key] = at
		case hasGroup && len(groups[group]) < mostTold:
			groups[group] = append(groups[group], standingAt(at))
		case !hasGroup && len(groups) < mostTold:
			groupOf[first] = len(groups)
			groups = append(groups, []standing{standingAt(first), standingAt(at)})
		}
	}
	return groups
}

// shellWord quotes a text that is offered for pasting into a command.
func shellWord(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
