package steps

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/reading"
)

// namedPlayer plays the named ladder. What a scenario leaves open is filled in with the answers that are
// most likely to be accepted, so that a wrong limit breaks only its own rule.
type namedPlayer struct {
	*ladderPlayer
	names, results []string
	height         string
	asked          []string
}

// Real solutions often accept only letters as names and only numbers as results.
func plainNames(count int) []string {
	names := []string{"ann", "bob", "cat", "dan", "eli", "fay", "gus", "hal"}
	for i := 0; len(names) < count; i++ {
		names = append(names, fmt.Sprintf("p%c%c", 'a'+i/26, 'a'+i%26))
	}
	return names[:count]
}

func plainResults(count int) []string {
	results := make([]string, count)
	for i := range results {
		results[i] = strconv.Itoa(100*(i%9+1) + i/9)
	}
	return results
}

func defineNamed(c *conversation) {
	p := &namedPlayer{ladderPlayer: newLadderPlayer(c)}
	p.blameRefusal = p.ruleOfRefusal
	split := func(list string) []string { return strings.Split(list, ",") }
	beginPlain := func(count, height int) error { return p.begin(plainNames(count), nil, strconv.Itoa(height)) }
	p.Step(`names may be (\d+) characters long`, p.allowsNameLength)
	p.Step(`names may be in Hangul`, p.takesHangul)
	p.Step(`the game has come to (.+)`, func(question string) error {
		return p.comeTo(question, p.prepare(plainNames(3), nil, ""))
	})
	p.Step(`the names are (".*")`, func(names []string) error { return p.try(reading.Names, split(names[0]), nil, "") })
	p.Step(`there are (\d+) names`, func(count int) error { return p.try(reading.Names, plainNames(count), nil, "") })
	p.Step(`(\d+) players play for (".*")`, func(count int, results []string) error {
		return p.try(reading.Results, plainNames(count), split(results[0]), "")
	})
	p.Step(`(\d+) players ask for the height "([^"]*)"`, func(count int, height string) error {
		return p.try(reading.Height, plainNames(count), nil, height)
	})
	p.Step(`a ladder from "([^"]*)" to "([^"]*)"`, func(names, results string) error {
		return p.begin(split(names), split(results), "")
	})
	p.Step(`a ladder of (\d+) players and (\d+) rows`, beginPlain)
	p.Step(`a ladder of up to (\d+) players and (\d+) rows`, func(count, height int) error {
		return p.beginLargest(min(count, p.Limits[probes.MaxHeight]), height, beginPlain)
	})

	p.Step(`a ladder is shown under "([^"]*)"`, p.showsLadderUnder)
	p.Step(`"([^"]*)" stands (above|below) the ladder`, p.showsLabel)
	p.Step(`the names stand above the ladder and the results below it`, p.showsLabels)
	p.Step(`the poles stand a column apart, and each name ends right over its pole`, p.namesAreAligned)
	p.Step(`every pair of neighbouring poles is joined`, p.joinsEveryGap)
	p.Step(`one line on standard error mentions "([^"]*)"`, p.printsNotice)
	defineLookups(p)
}

func notApplicableIf(holds bool) error {
	if holds {
		return errNotApplicable
	}
	return nil
}

func (p *namedPlayer) allowsNameLength(length int) error {
	return notApplicableIf(p.Limits[probes.NameLength] < length)
}

// A program that accepts only Latin letters is wrong about what a name may contain, not about its length.
func (p *namedPlayer) takesHangul() error {
	err := p.try(reading.Names, []string{"ann", "bob", "가"}, nil, "")
	if err != nil || p.answered != reading.Names || !p.hasRefused() {
		return err
	}
	refusal := p.place(p.expectedProgress().forRule("L-04"))
	err = p.try(reading.Names, []string{"ann", "bob", "a"}, nil, "")
	if err != nil || !p.isDrawn {
		return err
	}
	p.recordNonFatal(refusal)
	return errNotApplicable
}

// Many solutions require a ladder to be about as high as it is wide.
func (p *namedPlayer) prepare(names, results []string, height string) map[*reading.Question]string {
	if results == nil {
		results = plainResults(len(strings.Split(strings.TrimSuffix(strings.Join(names, ","), ","), ",")))
	}
	if height == "" {
		height = strconv.Itoa(min(max(len(names), 4), 100, p.Limits[probes.MaxHeight]))
	}
	*p = namedPlayer{ladderPlayer: p.ladderPlayer, names: names, results: results, height: height}
	p.redraw = func() error { return p.begin(names, results, height) }
	return map[*reading.Question]string{
		reading.Names:   strings.Join(names, ","),
		reading.Results: strings.Join(results, ","),
		reading.Height:  height,
	}
}

func (p *namedPlayer) request(names, results []string, height string) error {
	err := p.startWith(p.prepare(names, results, height), nil)
	if mismatch, ok := asMismatch(err); ok && mismatch.Rule == "" {
		return mismatch.unless("L-01")
	}
	return err
}

// try plays a game that is about one answer. A cap on the height need not keep it from being tried.
func (p *namedPlayer) try(tested *reading.Question, names, results []string, height string) error {
	p.tested = tested
	err := p.request(names, results, height)
	if err != nil || height != "" || len(names) <= 5 || p.isDrawn || p.answered != reading.Height {
		return err
	}
	refusal := p.place(p.expectedProgress().forRule("L-11"))
	err = p.request(names, results, "5")
	if err == nil && p.isDrawn {
		p.recordNonFatal(refusal)
	}
	return err
}

func (p *namedPlayer) ruleOfRefusal(refusal *Mismatch) *Mismatch {
	said, isAboutAnother := p.screen.Out+p.screen.Err, !slices.Contains(p.given, p.tested)
	mentionsHeight := reading.Says(said, "높이") || reading.Says(said, "height")
	isOdd := func(name string) bool { return len(name) != 3 }
	switch {
	// An exception after the last answer may be about any of them, unless it says which.
	case p.answered == reading.Height && (p.asking == reading.Height || mentionsHeight):
		refusal = refusal.forRule("L-11")
	case isAboutAnother && p.answered == reading.Results:
		refusal = refusal.forRule("L-09", "L-08", "L-10")
	case isAboutAnother && slices.ContainsFunc(p.names, isOdd):
		refusal = refusal.forRule("L-03")
	case isAboutAnother:
		refusal = refusal.forRule("L-05", "L-03", "L-11")
	case p.answered == reading.Height && len(p.height) > 1:
		refusal = refusal.unless("L-11")
	}
	return refusal.unless("L-01")
}

// begin sets up a game for a scenario that is about something later in it.
func (p *namedPlayer) begin(names, results []string, height string) error {
	p.tested = nil
	if err := p.request(names, results, height); err != nil {
		return blame(err, "L-11")
	}
	if err := p.draws(); err != nil {
		return err
	}
	if poles := len(p.ladder.Rows[0].Columns); poles != len(names) {
		return p.expected("참여자 %d명에 하나씩인 세로줄(지금은 %d개)",
			"a pole for each of the %d players, not %d", len(names), poles).forRule("L-02", "L-01")
	}
	return nil
}

func (p *namedPlayer) showsLadderUnder(heading string) error {
	if !reading.ShowsLadder(p.screen.Out) && p.nextQuestion() != nil {
		return p.expectedProgress()
	}
	mismatch := p.expected("\"%s\" 제목과 그 아래에 이런 모양의 줄\n    |-----|     |",
		"%s, and under it rows such as\n    |-----|     |", heading)
	if !reading.ShowsLadder(p.screen.Out) {
		return mismatch
	}
	below, hasHeading := reading.After(p.screen.Out, heading)
	if due := p.nextQuestion(); due != nil {
		p.recordNonFatal(p.expectedQuestion(due))
	} else if !hasHeading || !slices.ContainsFunc(below, reading.IsLadderRow) {
		p.recordNonFatal(mismatch)
	}
	return nil
}
