package steps

import (
	"fmt"
	"slices"
	"strconv"

	"golang.org/x/text/width"

	"dari/internal/tool/checker/reading"
)

func defineBridge(c *conversation) {
	defineConsole(c)
	p := &bridgePlayer{conversation: c}
	c.Step(`a bridge of about (\d+) steps`, p.beginAbout)
	c.Step(`the player chooses a bridge of about (\d+) steps`, p.chooseAbout)
	c.Step(`the player answers (\d+) in full-width digits`, p.answerInFullWidth)
	c.Step(`the player moves ([UD])`, p.step)
	c.Step(`the player has made (\d+) safe moves`, p.walk)
	c.Step(`the player finds the way across`, func() error { return p.walk(p.length) })
	c.Step(`the player has fallen`, func() error { return p.fallTimes(1) })
	c.Step(`the player has fallen (\d+) times`, p.fallTimes)
	c.Step(`the player (?:falls|has fallen) on the (first|last) step`, p.fallOn)
	c.Step(`the player falls through the (upper|lower) tile`, p.fallThrough)
	c.Step(`the player retries`, p.retry)
	c.Step(`the player quits`, p.quit)
	c.Step(`the player mistypes "([^"]*)"`, p.mistype)

	c.Step(`the length is accepted`, p.lengthAccepted)
	c.Step(`the move is accepted`, p.moveAccepted)
	c.Step(`the choice is taken as retry`, func() error { return c.asksFor(reading.Move.Name) })
	c.Step(`the choice is taken as quit`, c.ends)
	c.Step(`the (?:length|move|choice) is refused`, p.refused)
	c.Step(`new games have different safe tiles`, p.bridgesDiffer)
	c.Step(`every step is safe above in some games, and below in others`, p.everyStepVaries)
	c.Step(`(\d+) retries with the same moves end in the same fall`, p.repeatFalls)
	c.Step(`the map shows one step`, p.mapShowsOneStep)
	c.Step(`every map repeated the one before it and added a step`, p.mapsGrew)
	c.Step(`every move was marked in its row, O if the tile held and X if not`, p.marksAreTrue)
	c.Step(`the game ends after a safe move for each step`, p.endsAtFarEnd)
	c.Step(`the ending shows the last map under "([^"]*)"`, p.endingShowsMap)
	c.Step(`the ending counts (\d+) attempts`, p.endingCounts)
	c.Step(`the ending counts one attempt more than there were falls`, p.endingCountsEveryAttempt)
}

func (p *bridgePlayer) chooseAbout(length int) error { return p.choose(p.allowed(length)) }

func (p *bridgePlayer) answerInFullWidth(digits string) error {
	return p.answer(width.Widen.String(digits))
}

func (p *bridgePlayer) fallTimes(times int) error {
	if err := p.fall(0, p.length, p.guess); err != nil {
		return err
	}
	return p.repeatFalls(times - 1)
}

func (p *bridgePlayer) repeatFalls(times int) error {
	for range times {
		if err := p.repeatFall(); err != nil {
			return err
		}
	}
	return nil
}

func (p *bridgePlayer) fallOn(which string) error {
	if which == "first" {
		return p.fall(0, 1, p.guess)
	}
	return p.fall(p.length-1, p.length, p.guess)
}

func (p *bridgePlayer) fallThrough(row string) error {
	chosen := map[string]tile{"upper": upper, "lower": lower}[row]
	return p.fall(0, p.length, func() tile { return chosen })
}

func (p *bridgePlayer) quit() error {
	if err := p.answer("Q"); err != nil {
		return p.blameMistyping(blame(err, "B-08"))
	}
	return p.blameMistyping(blame(p.ends(), "B-08"))
}

// refused checks only that the answer was not accepted. Rule B-12 checks how the game reports that.
func (p *bridgePlayer) refused() error {
	hasMovedOn := p.asking != nil && p.asking != p.answered && p.asking != reading.Length
	taken := p.protocol.Replied(p.screen.Out) || hasMovedOn
	if reading.Complains(p.screen.Out) || !taken && p.hasRefused() {
		return nil
	}
	rules := map[*reading.Question]string{reading.Length: "B-02", reading.Move: "B-04", reading.Retry: "B-08"}
	return p.expected("방금 입력한 답을 거절함", "the answer to be refused").forRule(rules[p.answered])
}

func (p *bridgePlayer) mistype(answer string) error {
	if err := p.answer(answer); err != nil {
		return blame(err, "B-12")
	}
	if err := p.refused(); err != nil {
		return err
	}
	_, hasMessage := reading.ErrorMessage(p.screen.Out + "\n" + p.screen.Err)
	if !hasMessage || p.asking != p.answered {
		return p.expected("[ERROR]로 시작하는 안내, 그리고 같은 질문: %s",
			"a message that starts with [ERROR], then the same question: %s", p.answered.Prompt).forRule("B-12")
	}
	p.mistyped = true
	return nil
}

func (p *bridgePlayer) moveAccepted() error {
	if !p.protocol.Replied(p.screen.Out) && p.asking != reading.Retry && (p.complained() || p.asking == nil) {
		return p.expected("이동을 받아들이고 이런 지도를 출력\n[ O ]\n[   ]",
			"the move to be accepted, and a map such as\n[ O ]\n[   ]")
	}
	return nil
}

// Three different bridges also distinguish one draw per step from one draw for the whole bridge.
func (p *bridgePlayer) bridgesDiffer() error {
	newGame := func() error { return p.begin(p.length) }
	want := variety{of: p.Say("다리", "bridges"), distinct: 3, games: 10}
	return p.varies(want, newGame, func() (string, error) {
		err := p.walk(p.length)
		return fmt.Sprint(p.safe), err
	})
}

// everyStepVaries compares new bridges with the one that was just crossed.
func (p *bridgePlayer) everyStepVaries() error {
	const games = 30
	first, last, hasVaried := p.safe, p.safe, make([]bool, p.length)
	for range games {
		if err := p.begin(p.length); err != nil {
			return err
		}
		if err := p.walk(p.length); err != nil {
			return err
		}
		for step, safe := range p.safe {
			hasVaried[step] = hasVaried[step] || safe != first[step]
		}
		if !slices.Contains(hasVaried, false) {
			return nil
		}
		if slices.Equal(last, p.safe) {
			p.waitOneSecond()
		}
		last = p.safe
	}
	step := slices.Index(hasVaried, false)
	return &Mismatch{
		Expected: p.Say("%[3]d판 가운데 한 번은 %[1]d번째 칸의 %[2]s가 안전함",
			"step %d to be safe at %s in one of %d games", step+1, first[step].other(), games),
		Actual: p.Say("언제나 %s", "always at %s", first[step]),
	}
}

func (p *bridgePlayer) endsAtFarEnd() error {
	if p.position != p.length || !p.screen.Ended {
		return p.expectedEnd().forRule("B-07")
	}
	return nil
}

func (p *bridgePlayer) expectedEnd() *Mismatch {
	return p.expected("%d칸을 무사히 건너면 게임 종료", "the game to end after %d safe moves", p.length)
}

func (p *bridgePlayer) endingCountsEveryAttempt() error { return p.endingCounts(p.falls + 1) }

func (p *bridgePlayer) endingCounts(attempts int) error {
	count, found := reading.NumberAfter(p.screen.Out, "총 시도한 횟수")
	switch {
	case !found:
		return p.lacks(fmt.Sprint("총 시도한 횟수: ", attempts)).unless("B-10")
	case count != strconv.Itoa(attempts):
		return p.lacks(fmt.Sprint("총 시도한 횟수: ", attempts))
	}
	return nil
}
