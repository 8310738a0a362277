package roster

import (
	"hash/maphash"
	"slices"
	"strings"
	"unicode"
)

// Standing is a name and where it was found.
type Standing struct {
	Name string
	Place
}

// FindRepeats returns the names that appear more than once, a group for each.
func (l *List) FindRepeats() [][]Standing {
	return l.findGroups(func(name string) string { return name })
}

// CheckSecondTable returns an error if a second table, with other columns, lists names of the first
// again. A meeting's attendance export does so, with a row for each time that someone joined.
func (l *List) CheckSecondTable() error {
	for _, group := range l.FindRepeats() {
		if group[0].Line < l.otherHeader && l.otherHeader < group[len(group)-1].Line {
			return &LineError{l.otherHeader, ErrSecondTable}
		}
	}
	return nil
}

// FindLookAlikes returns the groups of names that differ only in case or spacing.
func (l *List) FindLookAlikes() [][]Standing {
	if !slices.ContainsFunc(l.Names, func(name string) bool { return !isKey(name) && fold(name) != name }) {
		return nil
	}
	return l.findGroups(fold)
}

func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' {
			return -1
		} else if isSyllable(r) {
			return r
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, name)
}

// findGroups keeps hashes, which take less memory than the keys.
func (l *List) findGroups(keyOf func(string) string) (groups [][]Standing) {
	standing := func(at int32) Standing { return Standing{l.Names[at], Place{int(at) + 1, int(l.lines[at])}} }
	seed, firsts, groupOf := maphash.MakeSeed(), make(map[uint64]int32, len(l.Names)), map[int32]int{}
	for at := range int32(len(l.Names)) {
		key := maphash.String(seed, keyOf(l.Names[at]))
		if first, isKnown := firsts[key]; !isKnown {
			firsts[key] = at
		} else if group, has := groupOf[first]; has && len(groups[group]) < mostTold {
			groups[group] = append(groups[group], standing(at))
		} else if !has && len(groups) < mostTold {
			groupOf[first], groups = len(groups), append(groups, []Standing{standing(first), standing(at)})
		}
	}
	return groups
}
