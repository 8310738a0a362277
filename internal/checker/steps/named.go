package steps

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dari/internal/checker/screen"
	"dari/internal/checker/suite"
)

// host plays the named ladder. What a scenario leaves open is filled in with the mildest of
// answers, so that a wrong limit breaks only its own rule.
type host struct {
	*setup
	names, results []string
	height         string
	asked          []string
}

// Real solutions often take only letters as names and only numbers as results.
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
		results[i] = strconv.Itoa(100 * (i + 1))
	}
	return results
}

func defineNamed(c *conversation) {
	s := c.ladderSetup()
	h := &host{setup: s}
	split := func(list string) []string { return strings.Split(list, ",") }
	s.Step(`the names are "([^"]*)"`, func(names string) error { return h.tryNames(split(names)) })
	s.Step(`there are (\d+) names`, func(count int) error { return h.tryNames(mildNames(count)) })
	s.Step(`(\d+) players play for "([^"]*)"`, func(count int, results string) error {
		return h.request(mildNames(count), split(results), "")
	})
	s.Step(`(\d+) players ask for the height "([^"]*)"`, func(count int, height string) error {
		return h.request(mildNames(count), nil, height)
	})
	s.Step(`a ladder from "([^"]*)" to "([^"]*)"`, func(names, results string) error { return h.begin(split(names), split(results), "") })
	s.Step(`a ladder of (\d+) players and (\d+) rows?`, func(count int, height string) error {
		return h.begin(mildNames(count), nil, height)
	})

	s.Step(`a ladder is shown under "([^"]*)"`, h.showsLadderUnder)
	s.Step(`"([^"]*)" stands (above|below) the ladder`, h.showsLabel)
	s.Step(`the labels above the ladder are "([^"]*)"`, func(labels string) error { return suite.Equal(labels, commas(h.ladder.Above)) })
	s.Step(`the labels below the ladder are "([^"]*)"`, func(labels string) error { return suite.Equal(labels, commas(h.ladder.Below)) })
	s.Step(`the poles stand 6 cells apart, and each name ends right over its pole`, h.namesAreAligned)
	s.Step(`every pair of neighbouring poles is joined, in this game and in (\d+) more`, h.joinsEveryGap)
	s.Step(`in (\d+) games the first player reaches each pole between (\d+) and (\d+) times`, h.isFair)
	s.Step(`one line on standard error mentions "([^"]*)"`, h.notes)
	s.Step(`standard error is silent`, func() error { return suite.Equal("", h.screen.Err) })
	defineLookups(h)
}

func (h *host) tryNames(names []string) error {
	h.tested = screen.Names
	return h.request(names, nil, "")
}

func (h *host) request(names, results []string, height string) error {
	if results == nil {
		results = mildResults(len(names))
	}
	if height == "" {
		height = strconv.Itoa(max(len(names), 4))
	}
	*h = host{setup: h.setup, names: names, results: results, height: height}
	h.redraw = func() error { return h.begin(names, results, height) }
	h.unwelcome = h.verdict
	err := h.offer(strings.Join(names, ","), strings.Join(results, ","), height)
	if mismatch, ok := asMismatch(err); ok && mismatch.Rule == "" {
		return mismatch.Barring("L-01")
	}
	return err
}

func (h *host) verdict() *suite.Mismatch {
	mismatch := h.expected("the answers to be accepted, and a ladder")
	// An exception after the last answer may be about any of them, unless it says which.
	if said := h.screen.Out + h.screen.Err; h.answered == screen.Height {
		if h.asking == screen.Height || screen.Says(said, "높이") || screen.Says(said, "height") {
			mismatch.Rule = "L-11"
		} else if len(h.height) > 1 {
			mismatch.Unless = []string{"L-11"}
		}
	}
	return mismatch.Barring("L-01")
}

// begin is request for a scenario that is about something later in the game.
func (h *host) begin(names, results []string, height string) error {
	if err := h.request(names, results, height); err != nil {
		return blame(err, "L-11")
	}
	if err := h.draws(); err != nil {
		switch {
		case h.answered == screen.Results:
			return blame(err, "L-09", "L-08", "L-10")
		case slices.ContainsFunc(names, func(name string) bool { return len(name) != 3 }):
			return blame(err, "L-03")
		}
		return blame(err, "L-05", "L-03", "L-11")
	}
	if poles := len(h.ladder.Rows[0].Columns); poles != len(names) {
		return h.expected("a pole for each of the %d players, not %d", len(names), poles).Under("L-02", "L-01")
	}
	return nil
}

func (h *host) showsLadderUnder(heading string) error {
	below, found := screen.After(h.screen.Out, heading)
	if !found || !screen.ShowsLadder(strings.Join(below, "\n")) {
		return h.expected("%s, and under it rows such as\n    |-----|     |", heading)
	}
	return nil
}

func (h *host) showsLabel(text, side string) error {
	if err := h.draws(); err != nil {
		return err
	}
	if line := map[string]string{"above": h.ladder.Above, "below": h.ladder.Below}[side]; !strings.Contains(line, text) {
		return h.expected("%q on the line %s the ladder", text, side).Barring("L-13")
	}
	return nil
}

func commas(labels string) string { return strings.Join(strings.Fields(labels), ",") }

// The margin at the left is the program's own affair.
func (h *host) namesAreAligned() error {
	columns := h.ladder.Rows[0].Columns
	var want strings.Builder
	for pole, name := range h.names {
		fmt.Fprintf(&want, "%*s", columns[0]+6*pole+1-want.Len(), name)
	}
	spaced := make([]int, len(columns))
	for pole := range spaced {
		spaced[pole] = columns[0] + 6*pole
	}
	isOff := func(row screen.Row) bool { return !slices.Equal(row.Columns, spaced) }
	if h.ladder.Above != want.String() || slices.ContainsFunc(h.ladder.Rows, isOff) {
		return &suite.Mismatch{
			Expected: want.String() + "\n" + strings.Repeat(" ", columns[0]) + "|" + strings.Repeat("     |", len(columns)-1),
			Actual:   h.ladder.Above + "\n" + h.ladder.String(),
		}
	}
	return nil
}

func (h *host) joinsEveryGap(more int) error {
	return h.eachGame(more, func() error {
		if gap := slices.Index(h.ladder.RungsByGap(), 0); gap >= 0 {
			return h.expected("a rung between poles %d and %d", gap+1, gap+2)
		}
		return nil
	})
}

func (h *host) isFair(games, least, most int) error {
	arrivals := make([]int, len(h.names))
	if err := h.eachGame(games-1, func() error { arrivals[h.ladder.Arrival(0)]++; return nil }); err != nil {
		return err
	}
	if slices.Min(arrivals) < least || slices.Max(arrivals) > most {
		return &suite.Mismatch{Expected: fmt.Sprintf("%d to %d arrivals at each pole", least, most), Actual: fmt.Sprint(arrivals)}
	}
	return nil
}

func (h *host) notes(words string) error {
	if lines := screen.Lines(h.screen.Err); len(lines) != 1 || !strings.Contains(lines[0], words) {
		return h.expected("one line on standard error that mentions %q", words)
	}
	return nil
}
