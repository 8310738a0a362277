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
	w := &walker{conversation: c}
	c.Step(`a bridge of about (\d+) steps`, w.beginAbout)
	c.Step(`the player chooses a bridge of about (\d+) steps`, func(length int) error { return w.choose(w.allowed(length)) })
	c.Step(`the player answers (\d+) in full-width digits`, func(digits string) error { return c.answer(width.Widen.String(digits)) })
	c.Step(`the player moves ([UD])`, w.step)
	c.Step(`the player has made (\d+) safe moves`, w.walk)
	c.Step(`the player finds the way across`, func() error { return w.walk(w.length) })
	c.Step(`the player has fallen`, func() error { return w.fallTimes(1) })
	c.Step(`the player has fallen (\d+) times`, w.fallTimes)
	c.Step(`the player (?:falls|has fallen) on the (first|last) step`, w.fallOn)
	c.Step(`the player falls through the (upper|lower) tile`, w.fallThrough)
	c.Step(`the player retries`, w.retry)
	c.Step(`the player quits`, w.quit)
	c.Step(`the player mistypes "([^"]*)"`, w.mistype)

	c.Step(`the length is accepted`, w.lengthAccepted)
	c.Step(`the move is accepted`, w.moveAccepted)
	c.Step(`the choice is taken as retry`, func() error { return c.asksFor(reading.Move.Name) })
	c.Step(`the choice is taken as quit`, c.ends)
	c.Step(`the (?:length|move|choice) is refused`, w.refused)
	c.Step(`new games have different safe tiles`, w.bridgesDiffer)
	c.Step(`every step is safe above in some games, and below in others`, w.everyStepVaries)
	c.Step(`(\d+) retries with the same moves end in the same fall`, w.repeatFalls)
	c.Step(`the map shows one step`, w.mapShowsOneStep)
	c.Step(`every map repeated the one before it and added a step`, w.mapsGrew)
	c.Step(`every move was marked in its row, O if the tile held and X if not`, w.marksAreTrue)
	c.Step(`the game ends after a safe move for each step`, w.endsAtFarEnd)
	c.Step(`the ending shows the last map under "([^"]*)"`, w.endingShowsMap)
	c.Step(`the ending counts (\d+) attempts`, w.endingCounts)
	c.Step(`the ending counts one attempt more than there were falls`, func() error { return w.endingCounts(w.falls + 1) })
}

func (w *walker) fallTimes(times int) error {
	if err := w.fall(0, w.length, w.guess); err != nil {
		return err
	}
	return w.repeatFalls(times - 1)
}

func (w *walker) repeatFalls(times int) error {
	for range times {
		if err := w.repeatFall(); err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) fallOn(which string) error {
	if which == "first" {
		return w.fall(0, 1, w.guess)
	}
	return w.fall(w.length-1, w.length, w.guess)
}

func (w *walker) fallThrough(row string) error {
	chosen := map[string]tile{"upper": upper, "lower": lower}[row]
	return w.fall(0, w.length, func() tile { return chosen })
}

func (w *walker) quit() error {
	if err := w.answer("Q"); err != nil {
		return w.excuse(blame(err, "B-08"))
	}
	return w.excuse(blame(w.ends(), "B-08"))
}

// refused checks only that the answer was not accepted. Rule B-12 checks how the game reports that.
func (w *walker) refused() error {
	taken := w.protocol.Replied(w.screen.Out) || w.asking != nil && w.asking != w.answered && w.asking != reading.Length
	if reading.Complains(w.screen.Out) || !taken && w.objected() {
		return nil
	}
	rule := map[*reading.Question]string{reading.Length: "B-02", reading.Move: "B-04", reading.Retry: "B-08"}[w.answered]
	return w.expected("방금 입력한 답을 거절함", "the answer to be refused").under(rule)
}

func (w *walker) mistype(answer string) error {
	if err := w.answer(answer); err != nil {
		return blame(err, "B-12")
	}
	if err := w.refused(); err != nil {
		return err
	}
	_, hasMessage := reading.ErrorMessage(w.screen.Out + "\n" + w.screen.Err)
	if !hasMessage || w.asking != w.answered {
		return w.expected("[ERROR]로 시작하는 안내, 그리고 같은 질문: %s",
			"a message that starts with [ERROR], then the same question: %s", w.answered.Prompt).under("B-12")
	}
	w.mistyped = true
	return nil
}

func (w *walker) moveAccepted() error {
	if !w.protocol.Replied(w.screen.Out) && w.asking != reading.Retry && (w.complained() || w.asking == nil) {
		return w.expected("이동을 받아들이고 이런 지도를 출력\n[ O ]\n[   ]",
			"the move to be accepted, and a map such as\n[ O ]\n[   ]")
	}
	return nil
}

// Three different bridges also distinguish one draw per step from one draw for the whole bridge.
func (w *walker) bridgesDiffer() error {
	newGame := func() error { return w.begin(w.length) }
	return w.varies(variety{of: w.Say("다리", "bridges"), distinct: 3, games: 10}, newGame, func() (string, error) {
		err := w.walk(w.length)
		return fmt.Sprint(w.safe), err
	})
}

// everyStepVaries compares new bridges with the one that was just crossed.
func (w *walker) everyStepVaries() error {
	const games = 30
	first, last, hasVaried := w.safe, w.safe, make([]bool, w.length)
	for range games {
		if err := inTurn(func() error { return w.begin(w.length) }, func() error { return w.walk(w.length) }); err != nil {
			return err
		}
		for step, safe := range w.safe {
			hasVaried[step] = hasVaried[step] || safe != first[step]
		}
		if !slices.Contains(hasVaried, false) {
			return nil
		} else if slices.Equal(last, w.safe) {
			w.letTheClockTick()
		}
		last = w.safe
	}
	step := slices.Index(hasVaried, false)
	return &Mismatch{
		Expected: w.Say("%[3]d판 가운데 한 번은 %[1]d번째 칸의 %[2]s가 안전함",
			"step %d to be safe at %s in one of %d games", step+1, first[step].other(), games),
		Actual: w.Say("언제나 %s", "always at %s", first[step]),
	}
}

func (w *walker) endsAtFarEnd() error {
	if w.position != w.length || !w.screen.Ended {
		return w.expected("%d칸을 무사히 건너면 게임 종료", "the game to end after %d safe moves", w.length).under("B-07")
	}
	return nil
}

func (w *walker) endingCounts(attempts int) error {
	count, found := reading.NumberAfter(w.screen.Out, "총 시도한 횟수")
	switch {
	case !found:
		return w.lacks(fmt.Sprint("총 시도한 횟수: ", attempts)).barring("B-10")
	case count != strconv.Itoa(attempts):
		return w.lacks(fmt.Sprint("총 시도한 횟수: ", attempts))
	}
	return nil
}
