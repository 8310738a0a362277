package named

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/reading"
	"dari/internal/tool/checker/steps"
)

func defineLookups(p *player) {
	p.Define(`the player asks for the results? of (".*")`, "$1의 결과를 묻는다", p.lookUpEach)
	p.Define(`the player asks for all results`, "all을 입력한다", func() error { _, err := p.lookUpAll(); return err })
	p.Define(`one of the results is shown under "실행 결과"`, `"실행 결과" 아래에 결과 하나가 나온다`, p.showsOwnResult)
	p.Define(`no result is shown, and the name is refused`, "결과를 보여 주지 않고 그 이름을 거절한다", p.refusesName)
	p.Define(`every player is listed with a result under "실행 결과"`,
		`"실행 결과" 아래에 모든 참여자가 결과와 함께 나온다`, func() error { _, err := p.shownList(); return err })
	p.Define(`"([^"]*)" is in the list of all results`, `all을 입력하면 "$1"이(가) 나온다`, func(result string) error {
		if err := p.lookUp("all"); err != nil || strings.Contains(p.Shown.Out, result) {
			return err
		}
		return p.Lacks(result).Or("L-16")
	})
	p.Define(`"([^"]*)" is known at the lookup`, `"$1"의 결과를 물으면 그 이름을 거절하지 않는다`, p.knowsName)
	p.Define(`the other players' results stay hidden`, "다른 사람의 결과는 나오지 않는다", func() error {
		if _, err := p.shownList(); err == nil {
			return p.Expected("한 사람의 결과만", "the result of one player")
		}
		return nil
	})
	p.Define(`the players are listed in the order typed`, "입력한 순서대로 참여자가 나온다", p.listsInOrder)
	p.Define(`the game is still asking`, "게임이 계속 묻는다", func() error { return notApplicableIf(!p.isAskedWhom()) })
	p.Define(`every result is the one at the end of the player's path`,
		"모든 결과가 사다리를 따라간 끝의 결과와 같다", p.resultsFollowLadder)
}

func (p *player) lookUpEach(names string) error {
	told := map[string]string{}
	for _, name := range probes.Texts(names) {
		if err := p.lookUp(name); err != nil {
			return err
		}
		result, err := p.shownResult()
		if err != nil && p.Output().Complains() && slices.Contains(p.names, name) {
			return err
		}
		if err == nil && told[name] != "" && told[name] != result {
			return p.Expected("앞서 보여 준 것과 같은 결과: %s", "the same result as before: %s", told[name]).For("L-15")
		}
		told[name] = result
	}
	return nil
}

var yesOrNo = regexp.MustCompile(`(?i)\by\b.*\bn\b`)

// Once the ladder is drawn, any prompt counts as the one for a name, but for a question whether to go on.
func (p *player) isAskedWhom() bool { return p.Asking == Whom && !yesOrNo.MatchString(p.Shown.Out) }

func (p *player) lookUp(name string) error {
	if !p.isAskedWhom() {
		if len(p.asked) == 0 {
			return p.Lacks(Whom.Prompt).For("L-15")
		}
		mismatch := p.Expected("모든 참여자를 조회할 때까지 계속 물음: %s",
			"the game to go on until every player has been asked for: %s", Whom.Prompt).For("L-17")
		if _, err := p.shownResult(); err != nil {
			return mismatch.Or("L-15")
		}
		return mismatch
	}
	p.asked = append(p.asked, name)
	err := p.Answer(name)
	switch {
	case name == "all":
		return steps.Blame(err, "L-16")
	case reading.Says(p.Shown.Out, "실행 결과"):
		return steps.Blame(err, "L-17")
	}
	return steps.Blame(err, "L-15")
}

func (p *player) lookUpAll() (map[string]string, error) {
	if err := p.lookUp("all"); err != nil {
		return nil, err
	}
	return p.shownList()
}

func (p *player) wordsUnderHeading() []string {
	if below, found := reading.After(p.Shown.Out, "실행 결과"); found && len(below) > 0 {
		return reading.Words(below[0])
	}
	return nil
}

// shownResult accepts a result on its own, or after the player's name.
func (p *player) shownResult() (string, error) {
	words := p.wordsUnderHeading()
	if at := slices.IndexFunc(words, p.isResult); at >= 0 {
		return words[at], nil
	}
	mismatch := p.Expected("\"실행 결과\" 제목과 그 아래에 다음 가운데 하나: %s",
		"실행 결과, and under it one of %s", strings.Join(p.results, ", "))
	if last := len(p.asked) - 1; last > 0 && slices.Contains(p.asked[:last], p.asked[last]) {
		return "", mismatch.For("L-17").Or("L-15")
	}
	return "", mismatch.For("L-15")
}

func (p *player) showsOwnResult() error {
	if _, err := p.shownResult(); err != nil {
		return err
	}
	name, first := p.Transcript.LastAnswer(), p.wordsUnderHeading()[0]
	if first != name && slices.Contains(p.names, first) {
		return p.Expected("%q의 결과", "the result of %q", name).For("L-15")
	}
	return nil
}

func (p *player) isResult(word string) bool { return slices.Contains(p.results, word) }

func (p *player) shownList() (map[string]string, error) {
	listed := map[string]string{}
	below, hasHeading := reading.After(p.Shown.Out, "실행 결과")
	for _, line := range below {
		if words := reading.Words(line); len(words) == 2 && slices.Contains(p.names, words[0]) && p.isResult(words[1]) {
			listed[words[0]] = words[1]
		}
	}
	mismatch := p.Expected("\"실행 결과\" 제목과 그 아래에 참여자마다 \"%s : %s\" 같은 줄",
		"실행 결과, and under it a line such as \"%s : %s\" for each player", p.names[0], p.results[0]).For("L-16")
	if len(listed) != len(p.names) {
		return nil, mismatch
	}
	if !hasHeading {
		p.WorkAround(mismatch)
	}
	return listed, nil
}

func (p *player) listsInOrder() error {
	isNoName := func(word string) bool { return !slices.Contains(p.names, word) }
	words := slices.DeleteFunc(reading.Words(p.Shown.Out), isNoName)
	if !slices.Equal(words, p.names) {
		return p.Expected("참여자를 이 순서대로: %s", "the players in this order: %s", strings.Join(p.names, ", "))
	}
	return nil
}

// knowsName leaves a lookup that works for no name to the rule about lookups.
func (p *player) knowsName(name string) error {
	if err := p.lookUp(name); err != nil || !p.Output().Complains() {
		return probes.UnlessMismatch(err)
	}
	return p.Expected("%q의 결과", "the result of %q", name).Or("L-15", "L-17")
}

func (p *player) refusesName() error {
	_, err := p.shownResult()
	showsNull := !p.Output().Complains() && slices.ContainsFunc(reading.Words(p.Shown.Out), func(word string) bool {
		return slices.Contains([]string{"null", "undefined", "None", "nil"}, word)
	})
	_, hasHeading := reading.UnderHeading(p.Shown.Out, "실행 결과")
	showsOnlyHeading := hasHeading && len(reading.Lines(p.Shown.Out)) == 1 && !p.Output().IsError()
	if err == nil || showsNull || showsOnlyHeading || !p.HasRefusedOnPurpose() {
		return p.ExpectedRefusal(p.Transcript.LastAnswer())
	}
	return nil
}

// resultsFollowLadder asks by name and then for all. If one way of asking does not work, the other decides. If
// they disagree, the fault is in the way of asking that is wrong, not in following the ladder.
func (p *player) resultsFollowLadder() error {
	wrongAlone, aloneErr := p.compare(p.lookUpAllButOne)
	if isStopped(aloneErr) {
		return aloneErr
	}
	hasEndedEarly := false
	if mismatch := steps.MismatchIn(aloneErr); mismatch != nil {
		aloneErr, hasEndedEarly = p.Place(mismatch), mismatch.Rule == "L-17"
		if err := p.Redraw(); err != nil {
			return err
		}
	}
	wrongInList, listErr := p.compare(p.lookUpAll)
	switch {
	case hasEndedEarly && listErr != nil:
		return listErr
	case isStopped(listErr) || aloneErr != nil && listErr != nil:
		return cmp.Or(aloneErr, listErr)
	case wrongAlone != nil && wrongInList == nil && listErr == nil:
		return wrongAlone.For("L-15")
	case wrongInList != nil && wrongAlone == nil && aloneErr == nil:
		return wrongInList.For("L-16").Or("L-15")
	case wrongAlone != nil || wrongInList != nil:
		return cmp.Or(wrongAlone, wrongInList)
	}
	return nil
}

func isStopped(err error) bool {
	mismatch := steps.MismatchIn(err)
	return err != nil && (mismatch == nil || mismatch.Stop != nil)
}

// lookUpAllButOne leaves the game running.
func (p *player) lookUpAllButOne() (map[string]string, error) {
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
func (p *player) compare(ask func() (map[string]string, error)) (*steps.Mismatch, error) {
	if err := p.IsTraceable(); err != nil {
		return nil, steps.Blame(err, "L-12")
	}
	told, err := ask()
	results := asPrinted(p.Drawn.Below, p.results)
	for start, name := range asPrinted(p.Drawn.Above, p.names) {
		want := results[min(p.Drawn.Arrival(start), len(results)-1)]
		if result, wasAsked := told[name]; wasAsked && result != want {
			expected := p.Say("출력된 사다리대로라면 %[2]s의 결과는 %[1]s",
				"%s for %s, by the printed ladder", want, name)
			return p.Place(&steps.Mismatch{Expected: expected, Actual: result}), nil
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
