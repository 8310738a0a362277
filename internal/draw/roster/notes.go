package roster

import (
	"dari/internal/text/label"
	"dari/internal/text/phrase"
)

// some words a screenful of items.
func some[T any](items []T, between string, word func(T) phrase.Phrase) phrase.Phrase {
	var ko, en []string
	for _, item := range items[:min(len(items), mostTold)] {
		words := word(item)
		ko, en = append(ko, words.Ko), append(en, words.En)
	}
	return phrase.New(label.Some(ko, between), label.Some(en, between))
}

func indented(lines []phrase.Phrase) phrase.Phrase {
	return some(lines, "\n  ", func(line phrase.Phrase) phrase.Phrase { return line })
}

// place words where a name was found. Either may be 0: an argument has no line.
func place(number, line int) phrase.Phrase {
	switch {
	case line == 0:
		return phrase.New("%d번째 이름", "Name %d").With(number)
	case number == 0:
		return phrase.New("%d번째 줄", "Line %d").With(line)
	}
	return phrase.New("%d번째 줄(%d번째 이름)", "Line %d (name %d)").With(line, number)
}

func quoted(at phrase.Phrase, text string) phrase.Phrase {
	return phrase.New("%s %s", "%s %s").With(at, label.Quote(text))
}

func because(where, why phrase.Phrase) phrase.Phrase {
	return phrase.New("%s: %s", "%s: %s").With(where, why)
}

// quote gives a name with its line, or with its number if it was an argument.
func (l *List) quote(at int) phrase.Phrase {
	if line := int(l.lines[at]); line > 0 {
		return quoted(place(0, line), l.Names[at])
	}
	return quoted(place(at+1, 0), l.Names[at])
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
		lines := some(l.Skipped, ", ", func(s Skipped) phrase.Phrase {
			return quoted(phrase.New("%d번째 줄", "line %d").With(s.Line), s.Text)
		})
		notes = append(notes, phrase.New("참고: 제목 줄, 합계 줄, 이름이 없는 줄은 건너뛰었습니다: %s",
			"Note: lines with a title, a total or no name were passed over: %s").With(lines))
	}
	return notes
}

// findGroups returns the indexes of each two or more names that have the same key.
func (l *List) findGroups(keyOf func(string) string, isOut map[string]bool) (groups [][]int) {
	firsts, groupOf := make(map[string]int, len(l.Names)), map[int]int{}
	for at, name := range l.Names {
		key := keyOf(name)
		first, isKnown := firsts[key]
		group, hasGroup := groupOf[first]
		switch {
		case isOut[name]:
		case !isKnown:
			firsts[key] = at
		case hasGroup:
			groups[group] = append(groups[group], at)
		case len(groups) < mostTold:
			groupOf[first] = len(groups)
			groups = append(groups, []int{first, at})
		}
	}
	return groups
}
