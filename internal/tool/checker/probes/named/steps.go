// Package named probes a solution of the named ladder.
package named

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/probes/ladder"
	"dari/internal/tool/checker/reading"
	"dari/internal/tool/checker/steps"
)

//go:embed probes.feature
var feature string

const nameLength, resultLength = "name-length", "result-length"

// These are the game's questions.
var (
	Names = reading.NewQuestion("L-01", "참여자 이름", "the names",
		"참여할 사람 이름을 입력하세요.", "이름", "참여", "참가", "사람", "name", "player")
	Results = reading.NewQuestion("L-01", "실행 결과", "the results",
		"실행 결과를 입력하세요.", "결과", "상품", "보상", "당첨", "result", "prize")
	Height = reading.NewQuestion("L-01", "사다리 높이", "the height", "최대 사다리 높이는 몇 개인가요?", "높이", "height")
	Whom   = reading.NewQuestion("L-15", "결과를 보고 싶은 사람", "a name to look up",
		"결과를 보고 싶은 사람은?", "보고싶", "조회", "누구", "whose")
)

// Kata is the named ladder, for kata check.
var Kata = probes.Kata{
	Name: "ladder", Probes: feature, Steps: define,
	Protocol: reading.Protocol{
		Questions: []*reading.Question{Names, Results, Height, Whom},
		Replied: func(text string) bool {
			_, answered := reading.UnderHeading(text, "실행 결과")
			return answered || ladder.ShowsLadder(text)
		},
		Settled: ladder.ShowsLadder,
	},
	Bounds: map[string]probes.Bound{
		ladder.MaxPlayers: {Usual: 100, Least: 4, Most: 500},
		ladder.MaxHeight:  {Usual: 10_000, Least: 5, Most: 50_000},
		nameLength:        {Usual: 5, Least: 3, Most: 20},
		resultLength:      {Usual: 5, Least: 3, Most: 20},
	},
	Words: map[string]string{"above": "위", "below": "아래"},
}

// player plays the named ladder. What a scenario leaves open is filled in with the answers that are
// most likely to be accepted, so that a wrong limit breaks only its own rule.
type player struct {
	*ladder.Player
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

func define(c *probes.Conversation) {
	p := &player{Player: ladder.NewPlayer(c)}
	p.BlameRefusal, p.Usual = p.ruleOfRefusal, p.prepare(plainNames(3), nil, "")
	p.MayRefuseLate, p.RuleOfPaths = p.hasGivenUpBeforeDrawing, "L-14"
	split := func(list string) []string { return strings.Split(list, ",") }
	beginPlain := func(count, height int) error { return p.begin(plainNames(count), nil, strconv.Itoa(height)) }
	p.Define(`names may be (\d+) characters long`, "이름은 $1글자까지 쓸 수 있다", p.allowsNameLength)
	p.Define(`the game has come to (.+)`, "$1을(를) 묻는 데까지 왔다", func(question string) error {
		return p.ComeTo(question, p.prepare(plainNames(3), nil, ""))
	})
	p.Define(`the names are (".*")`, "이름으로 $1을(를) 입력한다", func(names string) error {
		return p.try(Names, split(probes.Texts(names)[0]), nil, "")
	})
	p.Define(`there are (\d+) names`,
		"이름을 $1개 입력한다", func(count int) error { return p.try(Names, plainNames(count), nil, "") })
	p.Define(`(\d+) players play for (".*")`, "참여자가 $1명일 때 결과로 $2을(를) 입력한다", func(count int, results string) error {
		return p.try(Results, plainNames(count), split(probes.Texts(results)[0]), "")
	})
	p.Define(`one of three results is blank`, "결과 셋 가운데 하나를 비워 둔다", p.leaveResultBlank)
	p.Define(`(\d+) players ask for the height "([^"]*)"`, `참여자가 $1명일 때 높이로 "$2"을(를) 입력한다`, func(count int, height string) error {
		return p.try(Height, plainNames(count), nil, height)
	})
	p.Define(`a ladder from "([^"]*)" to "([^"]*)"`, `이름이 "$1"이고 결과가 "$2"인 사다리가 있다`, func(names, results string) error {
		return p.begin(split(names), split(results), "")
	})
	p.Define(`a ladder of (\d+) players and (\d+) rows`, "$1명이 타는 높이 $2의 사다리가 있다", beginPlain)
	p.Define(`a ladder of up to (\d+) players and (\d+) rows`, "$1명이 타는 높이 $2의 사다리가 있다", func(count, height int) error {
		return p.BeginLargest(min(count, p.Limits[ladder.MaxHeight]), height, beginPlain)
	})

	p.Define(`"([^"]*)" and the results "([^"]*)" get no ladder`, `이름이 "$1"이고 결과가 "$2"이면 사다리를 그리지 않는다`, func(names, results string) error {
		if err := p.request(split(names), split(results), ""); err != nil || !p.IsDrawn {
			return probes.UnlessMismatch(err)
		}
		return p.Expected("%q 입력을 거절함", "a refusal of %q", names)
	})
	p.Define(`a ladder is shown under "([^"]*)"`, `"$1" 아래에 사다리가 나온다`, p.showsLadderUnder)
	p.Define(`"([^"]*)" stands (above|below) the ladder`, `사다리 $2에 "$1"이(가) 나온다`, p.showsLabel)
	p.Define(`the names stand above the ladder and the results below it`,
		"사다리 위에 이름이, 아래에 결과가 나온다", p.showsLabels)
	p.Define(`the poles stand a column apart, and each name ends right over its pole`,
		"세로줄 간격이 고르고, 이름의 끝 글자가 자기 세로줄 바로 위에 온다", p.namesAreAligned)
	p.Define(`every pair of neighbouring poles is joined`, "이웃한 세로줄 사이마다 가로줄이 있다", p.joinsEveryGap)
	p.Define(`one line on standard error mentions "([^"]*)"`, `표준 오류에 "$1"이(가) 들어 있는 한 줄이 나온다`, p.printsNotice)
	defineLookups(p)
}

func notApplicableIf(holds bool) error {
	if holds {
		return probes.ErrNotApplicable
	}
	return nil
}

func (p *player) allowsNameLength(length int) error {
	return notApplicableIf(p.Limits[nameLength] < length)
}

// Many solutions require a ladder to be about as high as it is wide.
func (p *player) prepare(names, results []string, height string) map[*reading.Question]string {
	if results == nil {
		results = plainResults(len(strings.Split(strings.TrimSuffix(strings.Join(names, ","), ","), ",")))
	}
	if height == "" {
		height = strconv.Itoa(min(max(len(names), 5), 100, p.Limits[ladder.MaxHeight]))
	}
	*p = player{Player: p.Player, names: names, results: results, height: height}
	p.Redraw = func() error { return p.begin(names, results, height) }
	return map[*reading.Question]string{
		Names:   strings.Join(names, ","),
		Results: strings.Join(results, ","),
		Height:  height,
	}
}

func (p *player) request(names, results []string, height string) error {
	return p.StartWith(p.prepare(names, results, height), nil)
}

// try plays a game that is about one answer. A cap on the height need not keep it from being tried.
func (p *player) try(tested *reading.Question, names, results []string, height string) error {
	p.Tested = tested
	err := p.request(names, results, height)
	if err != nil || height != "" || len(names) <= 5 || p.IsDrawn || p.Answered != Height {
		return err
	}
	refusal := p.Place(p.ExpectedProgress().For("L-11"))
	err = p.request(names, results, "5")
	if err == nil && p.IsDrawn {
		p.WorkAround(refusal)
	}
	return err
}

// Either way of writing a blank will do, since a ban on spaces breaks another rule.
func (p *player) leaveResultBlank() error {
	if err := p.try(Results, plainNames(3), []string{"100", " ", "300"}, ""); err != nil || p.IsDrawn {
		return err
	}
	return p.try(Results, plainNames(3), []string{"100", "", "300"}, "")
}

// A game may check its answers only when it builds the ladder, and then throw or go back.
func (p *player) hasGivenUpBeforeDrawing() bool {
	hasGivenUp := p.Shown.Ended && p.Output().IsError() || p.Asking == Names || p.Asking == p.Tested
	_, hasBegunToDraw := reading.UnderHeading(p.Shown.Out, "사다리 결과")
	return hasGivenUp && !hasBegunToDraw
}

func (p *player) ruleOfRefusal(refusal *steps.Mismatch) *steps.Mismatch {
	said, isAboutAnother := p.Shown.Out+p.Shown.Err, !slices.Contains(p.Given, p.Tested)
	mentionsHeight := reading.Says(said, "높이") || reading.Says(said, "height")
	isOdd := func(name string) bool { return len(name) != 3 }
	switch {
	// An exception after the last answer may be about any of them, unless it says which.
	case p.Answered == Height && (p.Asking == Height || mentionsHeight):
		refusal = refusal.For("L-11")
	case isAboutAnother && p.Answered == Results:
		refusal = refusal.For("L-09").Or("L-08", "L-10")
	case isAboutAnother && slices.ContainsFunc(p.names, isOdd):
		refusal = refusal.For("L-03")
	case isAboutAnother:
		refusal = refusal.For("L-05").Or("L-03", "L-11")
	case p.Answered == Height && len(p.height) > 1:
		refusal = refusal.Or("L-11")
	}
	return refusal.Or("L-01")
}

// begin sets up a game for a scenario that is about something later in it.
func (p *player) begin(names, results []string, height string) error {
	p.Tested = nil
	if err := p.request(names, results, height); err != nil {
		return steps.Blame(err, "L-11")
	}
	if err := p.Draws(); err != nil {
		return err
	}
	if poles := len(p.Drawn.Rows[0].Columns); poles != len(names) {
		return p.Expected("참여자 %d명에 하나씩인 세로줄(지금은 %d개)",
			"a pole for each of the %d players, not %d", len(names), poles).For("L-02").Or("L-01")
	}
	return nil
}

func (p *player) showsLadderUnder(heading string) error {
	if !ladder.ShowsLadder(p.Shown.Out) && p.NextQuestion() != nil {
		return p.ExpectedProgress()
	}
	if p.Answered == Height && p.Asking == Height {
		return p.ExpectedProgress().For("L-11")
	}
	mismatch := p.Expected("\"%s\" 제목과 그 아래에 이런 모양의 줄\n    |-----|     |",
		"%s, and under it rows such as\n    |-----|     |", heading)
	if !ladder.ShowsLadder(p.Shown.Out) {
		return mismatch
	}
	below, hasHeading := reading.After(p.Shown.Out, heading)
	if due := p.NextQuestion(); due != nil {
		p.WorkAround(p.ExpectedQuestion(due))
	} else if !hasHeading || !slices.ContainsFunc(below, ladder.IsLadderRow) {
		p.WorkAround(mismatch)
	}
	return nil
}
