package steps

import (
	"cmp"
	"slices"
	"strings"

	"dari/internal/tool/checker/reading"
)

func defineLookups(p *namedPlayer) {
	p.Step(`the player asks for the results? of (".*")`, p.lookUpEach)
	p.Step(`the player asks for all results`, func() error { _, err := p.lookUpAll(); return err })
	p.Step(`one of the results is shown under "실행 결과"`, func() error { _, err := p.shownResult(); return err })
	p.Step(`no result is shown, and the name is refused`, p.refusesName)
	p.Step(`every player is listed with a result under "실행 결과"`, func() error { _, err := p.shownList(); return err })
	p.Step(`the other players' results stay hidden`, func() error {
		if _, err := p.shownList(); err == nil {
			return p.expected("한 사람의 결과만", "the result of one player")
		}
		return nil
	})
	p.Step(`the players are listed in the order typed`, p.listsInOrder)
	p.Step(`the game has not ended`, func() error { return notApplicableIf(p.screen.Ended) })
	p.Step(`every result is the one at the end of the player's path`, p.resultsFollowLadder)
}

func (p *namedPlayer) lookUpEach(names []string) error {
	for _, name := range names {
		if err := p.lookUp(name); err != nil {
			return err
		}
		if _, err := p.shownResult(); err != nil && p.complained() && slices.Contains(p.names, name) {
			return err
		}
	}
	return nil
}

func (p *namedPlayer) lookUp(name string) error {
	if p.asking != reading.Whom {
		if len(p.asked) == 0 {
			return p.lacks(reading.Whom.Prompt).forRule("L-15")
		}
		mismatch := p.expected("모든 참여자를 조회할 때까지 계속 물음: %s",
			"the game to go on until every player has been asked for: %s", reading.Whom.Prompt).forRule("L-17")
		if _, err := p.shownResult(); err != nil {
			return mismatch.unless("L-15")
		}
		return mismatch
	}
	p.asked = append(p.asked, name)
	err := p.answer(name)
	switch {
	case name == "all":
		return blame(err, "L-16")
	case reading.Says(p.screen.Out, "실행 결과"):
		return blame(err, "L-17")
	}
	return blame(err, "L-15")
}

func (p *namedPlayer) lookUpAll() (map[string]string, error) {
	if err := p.lookUp("all"); err != nil {
		return nil, err
	}
	return p.shownList()
}

// shownResult accepts a result on its own, or after the player's name.
func (p *namedPlayer) shownResult() (string, error) {
	if below, found := reading.After(p.screen.Out, "실행 결과"); found && len(below) > 0 {
		words := reading.Words(below[0])
		if at := slices.IndexFunc(words, p.isResult); at >= 0 {
			return words[at], nil
		}
	}
	mismatch := p.expected("\"실행 결과\" 제목과 그 아래에 다음 가운데 하나: %s",
		"실행 결과, and under it one of %s", strings.Join(p.results, ", "))
	if last := len(p.asked) - 1; last > 0 && slices.Contains(p.asked[:last], p.asked[last]) {
		return "", mismatch.forRule("L-17", "L-15")
	}
	return "", mismatch.forRule("L-15")
}

func (p *namedPlayer) isResult(word string) bool { return slices.Contains(p.results, word) }

func (p *namedPlayer) shownList() (map[string]string, error) {
	listed := map[string]string{}
	below, hasHeading := reading.After(p.screen.Out, "실행 결과")
	for _, line := range below {
		if words := reading.Words(line); len(words) == 2 && slices.Contains(p.names, words[0]) && p.isResult(words[1]) {
			listed[words[0]] = words[1]
		}
	}
	mismatch := p.expected("\"실행 결과\" 제목과 그 아래에 참여자마다 \"%s : %s\" 같은 줄",
		"실행 결과, and under it a line such as \"%s : %s\" for each player", p.names[0], p.results[0]).forRule("L-16")
	if len(listed) != len(p.names) {
		return nil, mismatch
	}
	if !hasHeading {
		p.recordNonFatal(mismatch)
	}
	return listed, nil
}

func (p *namedPlayer) listsInOrder() error {
	isNoName := func(word string) bool { return !slices.Contains(p.names, word) }
	words := slices.DeleteFunc(reading.Words(p.screen.Out), isNoName)
	if !slices.Equal(words, p.names) {
		return p.expected("참여자를 이 순서대로: %s", "the players in this order: %s", strings.Join(p.names, ", "))
	}
	return nil
}

func (p *namedPlayer) refusesName() error {
	_, err := p.shownResult()
	showsNull := !p.complained() && reading.Says(p.screen.Out, "null")
	if err == nil || showsNull || !p.hasRefused() {
		return p.expected("%q 입력을 그 자리에서 거절함(오류 안내, 같은 질문, 예외 가운데 하나)",
			"a refusal of %q straight away: an error message, the question again, or an exception", p.asked[0])
	}
	return nil
}

// resultsFollowLadder asks by name and then for all. If one way of asking does not work, the other decides. If
// they disagree, the fault is in the way of asking that is wrong, not in following the ladder.
func (p *namedPlayer) resultsFollowLadder() error {
	wrongAlone, aloneErr := p.compare(p.lookUpAllButOne)
	if isStopped(aloneErr) {
		return aloneErr
	}
	if mismatch, ok := asMismatch(aloneErr); ok {
		aloneErr = p.place(mismatch)
		if err := p.redraw(); err != nil {
			return err
		}
	}
	wrongInList, listErr := p.compare(p.lookUpAll)
	switch {
	case isStopped(listErr) || aloneErr != nil && listErr != nil:
		return cmp.Or(aloneErr, listErr)
	case wrongAlone != nil && wrongInList == nil && listErr == nil:
		return wrongAlone.forRule("L-15")
	case wrongInList != nil && wrongAlone == nil && aloneErr == nil:
		return wrongInList.forRule("L-16")
	case wrongAlone != nil || wrongInList != nil:
		return cmp.Or(wrongAlone, wrongInList)
	}
	return nil
}

func isStopped(err error) bool {
	mismatch, ok := asMismatch(err)
	return err != nil && (!ok || mismatch.Stop != nil)
}

// lookUpAllButOne leaves the game running.
func (p *namedPlayer) lookUpAllButOne() (map[string]string, error) {
	told := map[string]string{}
	for _, name := range p.names[1:] {
		err := p.lookUp(name)
		if err == nil {
			told[name], err = p.shownResult()
		}
		if err != nil {
			return nil, err
		}
	}
	return told, nil
}

// compare finds the first printed result that is not at the end of its player's path.
func (p *namedPlayer) compare(ask func() (map[string]string, error)) (*Mismatch, error) {
	if err := p.isTraceable(); err != nil {
		return nil, blame(err, "L-12")
	}
	told, err := ask()
	results := asPrinted(p.ladder.Below, p.results)
	for start, name := range asPrinted(p.ladder.Above, p.names) {
		want := results[min(p.ladder.Arrival(start), len(results)-1)]
		if result, wasAsked := told[name]; wasAsked && result != want {
			expected := p.Say("출력된 사다리대로라면 %[2]s의 결과는 %[1]s",
				"%s for %s, by the printed ladder", want, name)
			return p.place(&Mismatch{Expected: expected, Actual: result}), nil
		}
	}
	return nil, err
}

// asPrinted returns the labels in the order of the screen, since no kata rule specifies that order.
func asPrinted(line string, typed []string) []string {
	printed := strings.Fields(line)
	if slices.Equal(slices.Sorted(slices.Values(printed)), slices.Sorted(slices.Values(typed))) {
		return printed
	}
	return typed
}
