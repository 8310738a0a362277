package list

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// entry is an item, with the items under it.
type entry struct {
	*line
	text     string // with the lines that continue it
	goesOn   []*line
	children []*entry
	blocks   []*line // of output, that follow it
}

// section is a heading, with the lines up to the next one.
type section struct {
	*line
	parent   *section
	hasParts bool // it is the parent of another heading
	isEmpty  bool
	isUsed   bool
	entries  []*entry
	prose    []*line // that belongs to no item
	blocks   []*line // of output, before its first item
	latest   *entry
}

// outline builds the features, and notes on each line that it leaves out why it did.
func outline(lines []line) (List, error) {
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
		here.isEmpty = here.isEmpty && (l.kind == other || l.isStruck())
		switch {
		case l.kind == item:
			open = here.add(open, l)
		case l.output != nil && countOutside(open, l) > 0:
			owner := open[countOutside(open, l)-1]
			owner.blocks = append(owner.blocks, l)
		case l.output != nil && here.latest != nil:
			here.latest.blocks = append(here.latest.blocks, l)
		case l.output != nil:
			here.blocks = append(here.blocks, l)
		case l.kind == prose && len(open) > 0 && open[len(open)-1].goesOnIn(l):
			if fits := open[len(open)-1].take(l); !fits {
				return List{}, tooLong(i + 1)
			}
		case l.kind == prose && l.words != "":
			here.prose, open = append(here.prose, l), open[:min(len(open), countOutside(open, l))]
		}
	}
	return List{Title: titleOf(sections), Features: featuresOf(sections)}, nil
}

// countOutside counts the open items that a line is nested under.
func countOutside(open []*entry, l *line) int {
	for i, e := range open {
		// A bullet under a numbered line belongs to it, even with no indent.
		isBullet := l.kind == item && !l.isNumbered && !l.isRow
		isUnder := l.depth >= e.depth+2 || l.depth >= e.depth && e.isNumbered && isBullet
		if !isUnder {
			return i
		}
	}
	return len(open)
}

func (s *section) add(open []*entry, l *line) []*entry {
	added := &entry{line: l, text: l.words}
	s.latest, open = added, open[:countOutside(open, l)]
	if len(open) == 0 {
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

// withWords drops everything under a struck-out item. Any other item without words is replaced by its children.
func withWords(entries []*entry, isStruck bool) (kept []*entry) {
	for _, e := range entries {
		e.children = withWords(e.children, isStruck || e.isStruck())
		switch {
		case isStruck:
			for _, l := range append(e.goesOn, e.line) {
				l.drop(isStruckOut)
			}
		case e.text == "":
			kept = append(kept, e.children...)
		default:
			kept = append(kept, e)
		}
	}
	return kept
}

// titleOf is the first heading, if it is a main heading or the only one at the top.
func titleOf(sections []*section) string {
	if len(sections) < 2 {
		return ""
	}
	isAtTheTop := func(s *section) bool { return s.parent == sections[0] }
	if sections[1].depth > 1 && slices.ContainsFunc(sections[2:], isAtTheTop) {
		return ""
	}
	return sections[1].words
}

// isRule is true of a heading with no items, unless only source code and pictures follow it, or it
// is the title and has prose.
func (s *section) isRule(isTitle bool) bool {
	if s.words == "" || s.isStruck() || s.hasParts || len(s.entries) > 0 {
		return false
	}
	return s.isEmpty || !isTitle && len(s.prose)+len(s.blocks) > 0
}

func featuresOf(sections []*section) (features []Feature) {
	var latest *section
	for i, s := range sections {
		if s.parent != nil && s.parent.isStruck() {
			s.drop(isStruckOut)
		}
		owner, entries := s, withWords(s.entries, s.isStruck())
		if s.isRule(i == 1 && (s.depth == 1 || len(sections) == 2)) {
			owner, entries, s.isUsed = s.parent, []*entry{{text: s.words}}, true
			for _, l := range s.prose {
				entries[0].children = append(entries[0].children, &entry{text: l.words})
			}
		} else {
			for _, l := range s.prose {
				l.drop(isProse)
			}
		}
		if len(entries) == 0 {
			continue
		}
		if owner != latest {
			latest, features = owner, append(features, owner.feature())
		}
		entries[0].blocks = slices.Concat(s.blocks, entries[0].blocks)
		last := &features[len(features)-1]
		for _, e := range entries {
			last.Rules = append(last.Rules, e.rule())
		}
	}
	for _, s := range sections {
		if !s.isUsed && s.words != "" && !s.isStruck() {
			s.drop(hasNoRequirement)
		}
	}
	return features
}

// feature marks the heading, and those above it, as used.
func (s *section) feature() Feature {
	made := Feature{Name: s.words}
	s.isUsed = true
	for above := s.parent; above != nil; above = above.parent {
		above.isUsed = true
		if above.words != "" {
			made.Under = slices.Insert(made.Under, 0, above.words)
		}
	}
	return made
}
