package class

import (
	"fmt"
	"slices"

	"dari/internal/tool/checker/check"
)

// hurdle is a rule, or one of its examples, with the rows of the learners who fail it.
type hurdle struct {
	ID, Heading string
	Rows        []int
	Examples    []hurdle // of a rule in the general steps
	Example     int      // an example's place in its rule
}

// hurdles returns the failed rules, with the most often failed first and ties in teaching order.
func (c Class) hurdles() (rules []hurdle) {
	for _, id := range c.columns() {
		rule := hurdle{ID: id}
		for row, l := range c.Learners {
			if v, _ := l.verdict(id); v.Status == check.Fail {
				rule.add(row, l.Report.Heading(v), v.Examples)
			}
		}
		rule.Examples = commonestFirst(rule.Examples)
		rules = append(rules, rule)
	}
	return commonestFirst(rules)
}

func (h *hurdle) add(row int, heading string, examples []check.Example) {
	h.Heading, h.Rows = heading, append(h.Rows, row)
	for i, example := range examples {
		if i == len(h.Examples) {
			h.Examples = append(h.Examples, hurdle{ID: h.ID, Heading: shown(example.Name), Example: i})
		}
		if example.Status == check.Fail {
			h.Examples[i].Rows = append(h.Examples[i].Rows, row)
		}
	}
}

func commonestFirst(hurdles []hurdle) []hurdle {
	hurdles = slices.DeleteFunc(hurdles, func(h hurdle) bool { return len(h.Rows) == 0 })
	slices.SortStableFunc(hurdles, func(a, b hurdle) int { return len(b.Rows) - len(a.Rows) })
	return hurdles
}

// share leaves out the learners with no verdict, of whom nothing is known.
func (c Class) share(h hurdle) string {
	return fmt.Sprintf("%d/%d", len(h.Rows), len(c.Learners)-c.count(NoVerdict))
}
