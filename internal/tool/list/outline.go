package list

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"dari/internal/text/label"
)

// entry is an item, with the items under it.
type entry struct {
	*line
	text     string // with the lines that continue it
	goesOn   []*line
	children []*entry
}

// section is a heading, with the lines up to the next one.
type section struct {
	*line
	parent   *section
	hasParts bool // it is the parent of another heading
	isEmpty  bool
	entries  []*entry
	prose    []*line // that belongs to no item
}

// outline builds the features, and notes on each line that it leaves out why it did.
func outline(lines []line) ([]Feature, error) {
	sections := []*section{{line: &line{}}}
	var open []*entry // the latest item, and the items that it is nested under
	for i := range lines {
		l, here := &lines[i], sections[len(sections)-1]
		if l.kind == heading {
			for here.depth >= l.depth {
				here = here.parent
			}
			here.hasParts = true
			sections, open = append(sections, &section{line: l, parent: here, isEmpty: true}), nil
			continue
		}
		here.isEmpty = here.isEmpty && (l.kind == other && l.leftOut != "code" || l.isStruck())
		switch {
		case l.kind == item:
			open = here.add(open, l)
		case l.kind == prose && len(open) > 0 && open[len(open)-1].goesOnIn(l):
			if last := open[len(open)-1]; !last.take(l) {
				return nil, tooLong(i + 1)
			}
		case l.kind == prose && l.words != "":
			here.prose, open = append(here.prose, l), open[:min(len(open), countOutside(open, l))]
		}
	}
	return featuresOf(sections), nil
}

// countOutside counts the open items that a line is nested under.
func countOutside(open []*entry, l *line) int {
	for i, e := range open {
		// A bullet under a numbered line belongs to it, even with no indent.
		if l.depth < e.depth+2 && (l.depth < e.depth || !e.isNumbered || l.isNumbered || l.isRow || l.kind != item) {
			return i
		}
	}
	return len(open)
}

func (s *section) add(open []*entry, l *line) []*entry {
	added := &entry{line: l, text: l.words}
	if open = open[:countOutside(open, l)]; len(open) == 0 {
		s.entries = append(s.entries, added)
	} else {
		open[len(open)-1].children = append(open[len(open)-1].children, added)
	}
	return append(open, added)
}

// goesOnIn reports whether a line of prose is a part of the item. Indented much further, it is code.
func (e *entry) goesOnIn(l *line) bool {
	return l.isJoined || l.depth >= e.depth+2 && l.depth < e.depth+6
}

// take adds a line to a bullet's text. Under a numbered line, each plain line is an item of its own.
func (e *entry) take(l *line) (fits bool) {
	switch {
	case l.words == "":
	case e.isNumbered && !strings.HasSuffix(e.text, ",") || e.text == "" && e.isStruck():
		e.children = append(e.children, &entry{line: l, text: l.words})
	default:
		e.text, e.goesOn = strings.TrimSpace(e.text+" "+l.words), append(e.goesOn, l)
	}
	return utf8.RuneCountInString(e.text) <= MostCharacters
}

func (l *line) isStruck() bool { return l.leftOut == "struck out" }

// withWords drops everything under a struck-out item. Any other item without words is replaced by its children.
func withWords(entries []*entry, isStruck bool) (kept []*entry) {
	for _, e := range entries {
		e.children = withWords(e.children, isStruck || e.isStruck())
		switch {
		case isStruck:
			for _, l := range append(e.goesOn, e.line) {
				l.leftOut = "struck out"
			}
		case e.text == "":
			kept = append(kept, e.children...)
		default:
			kept = append(kept, e)
		}
	}
	return kept
}

func featuresOf(sections []*section) (features []Feature) {
	var latest *section
	isUsed := map[*section]bool{}
	for i, s := range sections {
		if s.parent != nil && s.parent.isStruck() {
			s.leftOut = "struck out"
		}
		owner, entries := s, withWords(s.entries, s.isStruck())
		// A heading with no items is a rule, unless it is the title or only code and pictures follow it.
		isTitle := i == 1 && (s.depth == 1 || len(sections) == 2)
		isRule := i > 0 && s.words != "" && !s.isStruck() && !s.hasParts && len(s.entries) == 0 && (s.isEmpty || len(s.prose) > 0 && !isTitle)
		if isRule {
			owner, entries, isUsed[s] = s.parent, []*entry{{text: s.words}}, true
		}
		for _, l := range s.prose {
			if isRule {
				entries[0].children = append(entries[0].children, &entry{text: l.words})
			} else {
				l.leftOut = "prose"
			}
		}
		if len(entries) > 0 && owner != latest {
			latest, features = owner, append(features, Feature{Name: owner.words})
			for above := owner; above != nil; above = above.parent {
				if isUsed[above] = true; above != owner && above.words != "" {
					features[len(features)-1].Under = slices.Insert(features[len(features)-1].Under, 0, above.words)
				}
			}
		}
		for _, e := range entries {
			last := &features[len(features)-1]
			last.Rules = append(last.Rules, e.rule())
		}
	}
	for _, s := range sections {
		if !isUsed[s] {
			s.leftOut = cmp.Or(s.leftOut, "no requirement under it")
		}
	}
	return features
}

func (e *entry) rule() Rule {
	if len(e.children) == 0 {
		return Rule{e.text, []string{e.text}}
	}
	return Rule{e.text, scenarioNames(e.children, nil)}
}

// A deeper item is named with its nearest parents. A long parent is cut short, since its own scenario has all of it.
func scenarioNames(entries []*entry, parents []string) (names []string) {
	const mostParents, mostCells = 4, 160
	parents = slices.Clip(parents[max(0, len(parents)-mostParents):])
	for _, e := range entries {
		names = append(names, strings.Join(append(parents, e.text), " > "))
		names = append(names, scenarioNames(e.children, append(parents, label.Shorten(e.text, mostCells)))...)
	}
	return names
}
