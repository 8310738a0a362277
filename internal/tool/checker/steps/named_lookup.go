package steps

import (
	"cmp"
	"slices"
	"strings"

	"dari/internal/tool/checker/reading"
)

func defineLookups(h *host) {
	h.Step(`the player asks for the results? of (".*")`, h.lookUpEach)
	h.Step(`the player asks for all results`, func() error { _, err := h.lookUpAll(); return err })
	h.Step(`one of the results is shown under "실행 결과"`, func() error { _, err := h.shownResult(); return err })
	h.Step(`no result is shown, and the name is refused`, h.refusesName)
	h.Step(`every player is listed with a result under "실행 결과"`, func() error { _, err := h.shownList(); return err })
	h.Step(`the other players' results stay hidden`, func() error {
		if _, err := h.shownList(); err == nil {
			return h.expected("한 사람의 결과만", "the result of one player")
		}
		return nil
	})
	h.Step(`the players are listed in the order typed`, h.listsInOrder)
	h.Step(`the game has not ended`, func() error { return notApplicableIf(h.screen.Ended) })
	h.Step(`every result is the one at the end of the player's path`, h.resultsFollowLadder)
}

func (h *host) lookUpEach(names []string) error {
	for _, name := range names {
		if err := h.lookUp(name); err != nil {
			return err
		}
		if _, err := h.shownResult(); err != nil && h.complained() && slices.Contains(h.names, name) {
			return err
		}
	}
	return nil
}

func (h *host) lookUp(name string) error {
	if h.asking != reading.Whom {
		if len(h.asked) == 0 {
			return h.lacks(reading.Whom.Prompt).under("L-15")
		}
		mismatch := h.expected("모든 참여자를 조회할 때까지 계속 물음: %s",
			"the game to go on until every player has been asked for: %s", reading.Whom.Prompt).under("L-17")
		if _, err := h.shownResult(); err != nil {
			return mismatch.barring("L-15")
		}
		return mismatch
	}
	h.asked = append(h.asked, name)
	err := h.answer(name)
	switch {
	case name == "all":
		return blame(err, "L-16")
	case reading.Says(h.screen.Out, "실행 결과"):
		return blame(err, "L-17")
	}
	return blame(err, "L-15")
}

func (h *host) lookUpAll() (map[string]string, error) {
	if err := h.lookUp("all"); err != nil {
		return nil, err
	}
	return h.shownList()
}

// shownResult accepts a result on its own, or after the player's name.
func (h *host) shownResult() (string, error) {
	if below, found := reading.After(h.screen.Out, "실행 결과"); found && len(below) > 0 {
		words := reading.Words(below[0])
		if at := slices.IndexFunc(words, h.isResult); at >= 0 {
			return words[at], nil
		}
	}
	mismatch := h.expected("\"실행 결과\" 제목과 그 아래에 다음 가운데 하나: %s",
		"실행 결과, and under it one of %s", strings.Join(h.results, ", "))
	if last := len(h.asked) - 1; last > 0 && slices.Contains(h.asked[:last], h.asked[last]) {
		return "", mismatch.under("L-17", "L-15")
	}
	return "", mismatch.under("L-15")
}

func (h *host) isResult(word string) bool { return slices.Contains(h.results, word) }

func (h *host) shownList() (map[string]string, error) {
	listed := map[string]string{}
	below, hasHeading := reading.After(h.screen.Out, "실행 결과")
	for _, line := range below {
		if words := reading.Words(line); len(words) == 2 && slices.Contains(h.names, words[0]) && h.isResult(words[1]) {
			listed[words[0]] = words[1]
		}
	}
	mismatch := h.expected("\"실행 결과\" 제목과 그 아래에 참여자마다 \"%s : %s\" 같은 줄",
		"실행 결과, and under it a line such as \"%s : %s\" for each player", h.names[0], h.results[0]).under("L-16")
	if len(listed) != len(h.names) {
		return nil, mismatch
	} else if !hasHeading {
		h.setAside(mismatch)
	}
	return listed, nil
}

func (h *host) listsInOrder() error {
	words := slices.DeleteFunc(reading.Words(h.screen.Out), func(word string) bool { return !slices.Contains(h.names, word) })
	if !slices.Equal(words, h.names) {
		return h.expected("참여자를 이 순서대로: %s", "the players in this order: %s", strings.Join(h.names, ", "))
	}
	return nil
}

func (h *host) refusesName() error {
	if _, err := h.shownResult(); err == nil || !h.complained() && reading.Says(h.screen.Out, "null") || !h.objected() {
		return h.expected("%q 입력을 그 자리에서 거절함(오류 안내, 같은 질문, 예외 가운데 하나)",
			"a refusal of %q straight away: an error message, the question again, or an exception", h.asked[0])
	}
	return nil
}

// resultsFollowLadder asks by name and then for all. If one way of asking does not work, the other decides. If
// they disagree, the fault is in the way of asking that is wrong, not in following the ladder.
func (h *host) resultsFollowLadder() error {
	wrongAlone, aloneErr := h.compare(h.lookUpAllButOne)
	if isStopped(aloneErr) {
		return aloneErr
	} else if mismatch, ok := asMismatch(aloneErr); ok {
		aloneErr = h.place(mismatch)
		if err := h.redraw(); err != nil {
			return err
		}
	}
	wrongInList, listErr := h.compare(h.lookUpAll)
	switch {
	case isStopped(listErr) || aloneErr != nil && listErr != nil:
		return cmp.Or(aloneErr, listErr)
	case wrongAlone != nil && wrongInList == nil && listErr == nil:
		return wrongAlone.under("L-15")
	case wrongInList != nil && wrongAlone == nil && aloneErr == nil:
		return wrongInList.under("L-16")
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
func (h *host) lookUpAllButOne() (map[string]string, error) {
	told := map[string]string{}
	for _, name := range h.names[1:] {
		err := h.lookUp(name)
		if err == nil {
			told[name], err = h.shownResult()
		}
		if err != nil {
			return nil, err
		}
	}
	return told, nil
}

// compare finds the first printed result that is not at the end of its player's path.
func (h *host) compare(ask func() (map[string]string, error)) (*Mismatch, error) {
	if err := h.isTraceable(); err != nil {
		return nil, blame(err, "L-12")
	}
	told, err := ask()
	results := asPrinted(h.ladder.Below, h.results)
	for start, name := range asPrinted(h.ladder.Above, h.names) {
		want := results[min(h.ladder.Arrival(start), len(results)-1)]
		if result, wasAsked := told[name]; wasAsked && result != want {
			return h.place(&Mismatch{Expected: h.Say("출력된 사다리대로라면 %[2]s의 결과는 %[1]s",
				"%s for %s, by the printed ladder", want, name), Actual: result}), nil
		}
	}
	return nil, err
}

// asPrinted returns the labels in the order of the screen, since no kata rule specifies that order.
func asPrinted(line string, typed []string) []string {
	if printed := strings.Fields(line); slices.Equal(slices.Sorted(slices.Values(printed)), slices.Sorted(slices.Values(typed))) {
		return printed
	}
	return typed
}
