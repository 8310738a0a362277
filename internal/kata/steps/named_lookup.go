package steps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dari/internal/kata/screen"
	"dari/internal/kata/suite"
)

func defineLookups(h *host) {
	h.Step(`the player asks for the results? of (".*")`, h.lookUpEach)
	h.Step(`the player asks for all results`, func() error { _, err := h.lookUpAll(); return err })
	h.Step(`one of the results is shown under "실행 결과"`, func() error { _, err := h.shownResult(); return err })
	h.Step(`no result is shown, and the name is refused`, h.refusesName)
	h.Step(`every player is listed with a result under "실행 결과"`, func() error { _, err := h.shownList(); return err })
	h.Step(`every result is the one at the end of the player's path, in this game and in (\d+) more`, func(more int) error {
		return h.eachGame(more, h.resultsFollowLadder)
	})
}

func (h *host) lookUpEach(list string) error {
	names, err := Unquote(list)
	for i := 0; err == nil && i < len(names); i++ {
		err = h.lookUp(names[i])
	}
	return err
}

func (h *host) lookUp(name string) error {
	if h.asking != screen.Whom {
		if len(h.asked) == 0 {
			return h.expected("%s", screen.Whom.Prompt).Under("L-15")
		}
		return h.expected("the game to go on until every player has been asked for: %s", screen.Whom.Prompt).Under("L-17", "L-15")
	}
	h.asked = append(h.asked, name)
	err := h.answer(name)
	switch {
	case name == "all":
		return blame(err, "L-16")
	case screen.Says(h.screen.Out, "실행 결과"):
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

// shownResult takes the result alone, or after the player's name.
func (h *host) shownResult() (string, error) {
	if below, found := screen.After(h.screen.Out, "실행 결과"); found && len(below) > 0 {
		words := screen.Words(below[0])
		if at := slices.IndexFunc(words, h.isResult); at >= 0 {
			return words[at], nil
		}
	}
	mismatch := h.expected("실행 결과, and under it one of %s", strings.Join(h.results, ", "))
	if last := len(h.asked) - 1; slices.Contains(h.asked[:last], h.asked[last]) {
		return "", mismatch.Under("L-17", "L-15")
	}
	return "", mismatch.Under("L-15")
}

func (h *host) isResult(word string) bool { return slices.Contains(h.results, word) }

func (h *host) shownList() (map[string]string, error) {
	listed := map[string]string{}
	below, found := screen.After(h.screen.Out, "실행 결과")
	for _, line := range below {
		if words := screen.Words(line); len(words) == 2 && slices.Contains(h.names, words[0]) && h.isResult(words[1]) {
			listed[words[0]] = words[1]
		}
	}
	if !found || len(listed) != len(h.names) {
		return nil, h.expected("실행 결과, and under it a line such as \"%s : %s\" for each player", h.names[0], h.results[0]).Under("L-16")
	}
	return listed, nil
}

func (h *host) refusesName() error {
	if _, err := h.shownResult(); err == nil || !h.complained() && screen.Says(h.screen.Out, "null") || !h.objected() {
		return h.expected("a refusal: an error message, the question again, or an exception")
	}
	return nil
}

// resultsFollowLadder asks for all players but one by name, and then for all. Where the two ways
// of asking disagree, the fault lies with the one that is wrong, not with the following.
func (h *host) resultsFollowLadder() error {
	if err := h.isTraceable(); err != nil {
		return blame(err, "L-12")
	}
	names, results := asPrinted(h.ladder.Above, h.names), asPrinted(h.ladder.Below, h.results)
	compare := func(start int, told string) *suite.Mismatch {
		want := results[min(h.ladder.Arrival(start), len(results)-1)]
		if told == want {
			return nil
		}
		return &suite.Mismatch{Expected: fmt.Sprintf("%s for %s, by the printed ladder", want, names[start]), Actual: told}
	}

	var wrongAlone, wrongInList *suite.Mismatch
	for start, name := range names[:len(names)-1] {
		if err := h.lookUp(name); err != nil {
			return err
		}
		told, err := h.shownResult()
		if err != nil {
			return err
		}
		wrongAlone = cmp.Or(wrongAlone, compare(start, told))
	}
	listed, err := h.lookUpAll()
	if err != nil {
		return err
	}
	for start, name := range names {
		wrongInList = cmp.Or(wrongInList, compare(start, listed[name]))
	}
	switch {
	case wrongAlone != nil && wrongInList != nil:
		return wrongAlone
	case wrongAlone != nil:
		return wrongAlone.Under("L-15")
	case wrongInList != nil:
		return wrongInList.Under("L-16")
	}
	return nil
}

// asPrinted returns the labels in the order of the screen, since no kata rule fixes that order.
func asPrinted(line string, typed []string) []string {
	if printed := strings.Fields(line); slices.Equal(slices.Sorted(slices.Values(printed)), slices.Sorted(slices.Values(typed))) {
		return printed
	}
	return typed
}
