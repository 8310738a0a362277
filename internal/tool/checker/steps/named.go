package steps

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/reading"
)

// host plays the named ladder. What a scenario leaves open is filled in with the answers that are
// most likely to be accepted, so that a wrong limit breaks only its own rule.
type host struct {
	*setup
	names, results []string
	height         string
	asked          []string
}

// Real solutions often accept only letters as names and only numbers as results.
func mildNames(count int) []string {
	names := []string{"ann", "bob", "cat", "dan", "eli", "fay", "gus", "hal"}
	for i := 0; len(names) < count; i++ {
		names = append(names, fmt.Sprintf("p%c%c", 'a'+i/26, 'a'+i%26))
	}
	return names[:count]
}

func mildResults(count int) []string {
	results := make([]string, count)
	for i := range results {
		results[i] = strconv.Itoa(100*(i%9+1) + i/9)
	}
	return results
}

func defineNamed(c *conversation) {
	s := newSetup(c)
	h := &host{setup: s}
	s.unwelcome = h.verdict
	split := func(list string) []string { return strings.Split(list, ",") }
	beginMild := func(count, height int) error { return h.begin(mildNames(count), nil, strconv.Itoa(height)) }
	s.Step(`names may be (\d+) characters long`, func(length int) error { return notApplicableIf(s.Limits[probes.NameLength] < length) })
	s.Step(`names may be in Hangul`, h.takesHangul)
	s.Step(`the game has come to (.+)`, func(question string) error { return s.comeTo(question, h.prepare(mildNames(3), nil, "")) })
	s.Step(`the names are (".*")`, func(names []string) error { return h.try(reading.Names, split(names[0]), nil, "") })
	s.Step(`there are (\d+) names`, func(count int) error { return h.try(reading.Names, mildNames(count), nil, "") })
	s.Step(`(\d+) players play for (".*")`, func(count int, results []string) error {
		return h.try(reading.Results, mildNames(count), split(results[0]), "")
	})
	s.Step(`(\d+) players ask for the height "([^"]*)"`, func(count int, height string) error {
		return h.try(reading.Height, mildNames(count), nil, height)
	})
	s.Step(`a ladder from "([^"]*)" to "([^"]*)"`, func(names, results string) error { return h.begin(split(names), split(results), "") })
	s.Step(`a ladder of (\d+) players and (\d+) rows`, beginMild)
	s.Step(`a ladder of up to (\d+) players and (\d+) rows`, func(count, height int) error {
		return s.largest(min(count, s.Limits[probes.MaxHeight]), height, beginMild)
	})

	s.Step(`a ladder is shown under "([^"]*)"`, h.showsLadderUnder)
	s.Step(`"([^"]*)" stands (above|below) the ladder`, h.showsLabel)
	s.Step(`the names stand above the ladder and the results below it`, h.showsLabels)
	s.Step(`the poles stand a column apart, and each name ends right over its pole`, h.namesAreAligned)
	s.Step(`every pair of neighbouring poles is joined`, h.joinsEveryGap)
	s.Step(`one line on standard error mentions "([^"]*)"`, h.notes)
	defineLookups(h)
}

func notApplicableIf(holds bool) error {
	if holds {
		return errNotApplicable
	}
	return nil
}

// A program that accepts only Latin letters is wrong about what a name may contain, not about its length.
func (h *host) takesHangul() error {
	err := h.try(reading.Names, []string{"ann", "bob", "가"}, nil, "")
	if err != nil || h.answered != reading.Names || !h.objected() {
		return err
	}
	refusal := h.place(h.expectedProgress().under("L-04"))
	if err = h.try(reading.Names, []string{"ann", "bob", "a"}, nil, ""); err != nil || !h.isDrawn {
		return err
	}
	h.setAside(refusal)
	return errNotApplicable
}

// Many solutions require a ladder to be about as high as it is wide.
func (h *host) prepare(names, results []string, height string) map[*reading.Question]string {
	if results == nil {
		results = mildResults(len(strings.Split(strings.TrimSuffix(strings.Join(names, ","), ","), ",")))
	}
	if height == "" {
		height = strconv.Itoa(min(max(len(names), 4), 100, h.Limits[probes.MaxHeight]))
	}
	*h = host{setup: h.setup, names: names, results: results, height: height}
	h.redraw = func() error { return h.begin(names, results, height) }
	return map[*reading.Question]string{reading.Names: strings.Join(names, ","), reading.Results: strings.Join(results, ","), reading.Height: height}
}

func (h *host) request(names, results []string, height string) error {
	err := h.offer(h.prepare(names, results, height), nil)
	if mismatch, ok := asMismatch(err); ok && mismatch.Rule == "" {
		return mismatch.barring("L-01")
	}
	return err
}

// try plays a game that is about one answer. A cap on the height need not keep it from being tried.
func (h *host) try(tested *reading.Question, names, results []string, height string) error {
	h.tested = tested
	err := h.request(names, results, height)
	if err != nil || height != "" || len(names) <= 5 || h.isDrawn || h.answered != reading.Height {
		return err
	}
	refusal := h.place(h.expectedProgress().under("L-11"))
	if err = h.request(names, results, "5"); err == nil && h.isDrawn {
		h.setAside(refusal)
	}
	return err
}

func (h *host) verdict(refusal *Mismatch) *Mismatch {
	said, isAboutAnother := h.screen.Out+h.screen.Err, !slices.Contains(h.given, h.tested)
	isOdd := func(name string) bool { return len(name) != 3 }
	switch {
	// An exception after the last answer may be about any of them, unless it says which.
	case h.answered == reading.Height && (h.asking == reading.Height || reading.Says(said, "높이") || reading.Says(said, "height")):
		refusal = refusal.under("L-11")
	case isAboutAnother && h.answered == reading.Results:
		refusal = refusal.under("L-09", "L-08", "L-10")
	case isAboutAnother && slices.ContainsFunc(h.names, isOdd):
		refusal = refusal.under("L-03")
	case isAboutAnother:
		refusal = refusal.under("L-05", "L-03", "L-11")
	case h.answered == reading.Height && len(h.height) > 1:
		refusal = refusal.barring("L-11")
	}
	return refusal.barring("L-01")
}

// begin sets up a game for a scenario that is about something later in it.
func (h *host) begin(names, results []string, height string) error {
	h.tested = nil
	if err := h.request(names, results, height); err != nil {
		return blame(err, "L-11")
	}
	if err := h.draws(); err != nil {
		return err
	}
	if poles := len(h.ladder.Rows[0].Columns); poles != len(names) {
		return h.expected("참여자 %d명에 하나씩인 세로줄(지금은 %d개)",
			"a pole for each of the %d players, not %d", len(names), poles).under("L-02", "L-01")
	}
	return nil
}

func (h *host) showsLadderUnder(heading string) error {
	if !reading.ShowsLadder(h.screen.Out) && h.due() != nil {
		return h.expectedProgress()
	}
	mismatch := h.expected("\"%s\" 제목과 그 아래에 이런 모양의 줄\n    |-----|     |",
		"%s, and under it rows such as\n    |-----|     |", heading)
	if !reading.ShowsLadder(h.screen.Out) {
		return mismatch
	}
	if due := h.due(); due != nil {
		h.setAside(h.expectedQuestion(due))
	} else if below, found := reading.After(h.screen.Out, heading); !found || !slices.ContainsFunc(below, reading.IsLadderRow) {
		h.setAside(mismatch)
	}
	return nil
}
