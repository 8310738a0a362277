// Package bridge probes a solution of the bridge crossing game.
package bridge

import (
	_ "embed"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/reading"
	"dari/internal/tool/checker/steps"
)

//go:embed probes.feature
var feature string

const minLength, maxLength = "min-length", "max-length"

// Kata is the bridge, for kata check.
var Kata = probes.Kata{
	Name: "bridge", Probes: feature, Protocol: protocol, RefusalRule: "B-12", Steps: define,
	Bounds: map[string]probes.Bound{
		minLength: {Usual: 3, Least: 1, Most: 100, Under: maxLength},
		maxLength: {Usual: 20, Least: 5, Most: 100},
	},
	Words: map[string]string{"upper": "위", "lower": "아래"},
}

func define(c *probes.Conversation) {
	p := &player{Conversation: c}
	c.Review = p.blameWhatCameBefore
	c.Define(`a bridge of about (\d+) steps`, "$1칸쯤 되는 다리가 있다", p.beginAbout)
	c.Define(`the player chooses a bridge of about (\d+) steps`, "다리 길이로 $1쯤을 입력한다", p.chooseAbout)
	c.Define(`the player answers (\d+) in full-width digits`, "$1을(를) 전각 숫자로 입력한다", p.answerInFullWidth)
	c.Define(`the player moves ([UD])`, "$1(으)로 이동한다", func(move string) error { return p.step(tile(move)) })
	c.Define(`the player has made (\d+) safe moves`, "$1칸을 무사히 건넜다", p.walk)
	c.Define(`the player finds the way across`, "다리를 끝까지 건넌다", func() error { return p.walk(p.length) })
	c.Define(`the player has fallen`, "다리에서 떨어졌다", func() error { return p.fallTimes(1) })
	c.Define(`the player has fallen after a safe move`,
		"한 칸 이상 건넌 뒤에 떨어졌다", func() error { return p.fall(1, p.length, p.guess) })
	c.Define(`the player has fallen (\d+) times`, "$1번 떨어졌다", p.fallTimes)
	c.Define(`the player (?:falls|has fallen) on the first step`, "첫 칸에서 떨어진다", func() error { return p.fall(0, 1, p.guess) })
	c.Define(`the player (?:falls|has fallen) on the (upper|lower) tile of the last step`,
		"마지막에 $1 칸을 밟고 떨어진다", func(row string) error { return p.fallThrough(row, p.length-1) })
	c.Define(`the player falls through the (upper|lower) tile`,
		"$1 칸을 밟고 떨어진다", func(row string) error { return p.fallThrough(row, 0) })
	c.Define(`the player gets across on the (upper|lower) tile of the last step`,
		"마지막에 $1 칸을 밟고 다리를 다 건넌다", func(row string) error { return p.crossEndingOn(tileIn[row]) })
	c.Define(`the player takes the other tile at the first step`,
		"첫 칸에서 반대쪽을 밟는다", func() error { return p.step(p.safe[0].other()) })
	c.Define(`the player retries`, "R을 입력한다", p.retry)
	c.Define(`the player quits`, "Q를 입력한다", p.quit)
	c.Define(`the player mistypes "([^"]*)"`, `"$1"(이)라고 잘못 입력한다`, p.mistype)

	c.Define(`the length is accepted`, "그 길이를 받아들인다", p.lengthAccepted)
	c.Define(`the move is accepted`, "그 이동을 받아들인다", p.moveAccepted)
	c.Define(`the choice is taken as retry`, "다시 시도한다", func() error { return c.AsksFor(Move.Name.En) })
	c.Define(`the choice is taken as quit`, "게임이 끝난다", func() error {
		return probes.InTurn(p.tookQ, func() error { return p.endsCleanly("B-08") })
	})
	c.Define(`the (?:length|move|choice) is refused`, "그 입력을 거절한다", p.refused)
	c.Define(`new games have different safe tiles`, "판마다 안전한 칸이 다르다", p.bridgesDiffer)
	c.Define(`every step is safe above in some games, and below in others`,
		"어느 칸이든 위가 안전한 판도 있고 아래가 안전한 판도 있다", p.everyStepVaries)
	c.Define(`(\d+) retries with the same moves end in the same fall`,
		"똑같이 $1번 다시 건너면 늘 같은 곳에서 떨어진다", p.repeatFalls)
	c.Define(`where it draws 0 or 1 from the kata's library, 0 is the lower tile and 1 the upper`,
		"과제의 라이브러리로 0과 1을 뽑는다면 0은 아래 칸, 1은 위 칸이다", p.followsItsDraws)
	c.Define(`the map shows one step`, "한 칸짜리 지도가 나온다", p.mapShowsOneStep)
	c.Define(`every map repeated the one before it and added a step`, "지도마다 앞의 지도에 한 칸을 더한 모양이다", p.mapsGrew)
	c.Define(`every move was marked in its row, O if the tile held and X if not`,
		"고른 줄에 건넜으면 O, 떨어졌으면 X가 나온다", p.marksAreTrue)
	c.Define(`the game ends after a safe move for each step`, "모든 칸을 무사히 건너면 게임이 끝난다", p.endsAtFarEnd)
	c.Define(`the ending shows the last map under "([^"]*)"`, `"$1" 아래에 마지막 지도가 나온다`, p.endingShowsMap)
	c.Define(`the ending counts (\d+) attempts`, "총 시도한 횟수가 $1이다", p.endingCounts)
	c.Define(`the ending counts as many attempts as there were falls`,
		"총 시도한 횟수는 떨어진 횟수와 같다", func() error { return p.endingCounts(p.falls) })
	c.Define(`the ending counts one attempt more than there were falls`,
		"총 시도한 횟수는 떨어진 횟수보다 하나 많다", p.endingCountsEveryAttempt)
}

func (p *player) chooseAbout(length int) error { return p.choose(p.allowed(length)) }

func (p *player) answerInFullWidth(digits string) error {
	return p.Answer(width.Widen.String(digits))
}

func (p *player) fallTimes(times int) error {
	if err := p.fall(0, p.length, p.guess); err != nil {
		return err
	}
	return p.repeatFalls(times - 1)
}

func (p *player) repeatFalls(times int) error {
	for range times {
		if err := p.repeatFall(); err != nil {
			return err
		}
	}
	return nil
}

var tileIn = map[string]tile{"upper": upper, "lower": lower}

func (p *player) fallThrough(row string, from int) error {
	return p.fall(from, p.length, func() tile { return tileIn[row] })
}

func (p *player) quit() error {
	return steps.Blame(probes.InTurn(func() error { return p.Answer("Q") }, p.tookQ, p.Ends), "B-08")
}

// A game that ends on an error message of its own has refused to quit. One that crashes may have done so in its ending.
func (p *player) tookQ() error {
	if _, hasMessage := reading.ErrorMessage(p.Output().Visible()); hasMessage && !showsEnding(p.Shown.Out) && !p.Output().ShowsCrash() {
		return p.Expected("Q를 받아들임", "Q to be accepted")
	}
	return nil
}

// refused checks only that the answer was not taken, with an error or without. Rule B-12 checks how the game
// reports that. The map so far may be shown again.
func (p *player) refused() error {
	shown, _ := FindMap(reading.Lines(strings.ReplaceAll(p.Shown.Out, Move.Prompt, "\n"))) // a prompt need not end its line
	hasMovedOn := p.Asking != nil && p.Asking != p.Answered && p.Asking != Length
	hasStepped := p.Answered == Move && shown.Marks() > p.position
	isSameMap := p.Answered == Move && p.position > 0 && shown == p.moves[len(p.moves)-1].shown
	complains := p.Output().Complains()
	isTaken := hasMovedOn || hasStepped || p.Protocol.Replied(p.Shown.Out) && !complains && !isSameMap ||
		p.Answered == Retry && p.Asking == nil && showsEnding(p.Shown.Out)
	if !isTaken && p.HasRefused() {
		return nil
	}
	p.mistyped = false // this answer is the fault, and not an earlier one
	m := p.Expected("방금 입력한 답을 거절함", "the answer to be refused")
	if complains {
		m = p.Expected("방금 입력한 답을 거절함: 오류를 알린 뒤 그 답으로 게임을 이어 가지 않음",
			"the answer to be refused: after the error, the game does not carry on with it")
		m.Symptom = probes.CarriesOn
	}
	return m.For(ruleOfAnswer[p.Answered])
}

var ruleOfAnswer = map[*reading.Question]string{Length: "B-02", Move: "B-04", Retry: "B-08"}

func (p *player) mistype(answer string) error {
	if err := p.Answer(answer); err != nil {
		if stop := steps.MismatchIn(err); stop != nil && !p.Output().Complains() {
			err = stop.Or(ruleOfAnswer[p.Answered]) // it may be playing with the answer
		}
		return steps.Blame(err, "B-12")
	}
	if err := p.refused(); err != nil {
		return err
	}
	_, hasMessage := reading.ErrorMessage(p.Shown.Out + "\n" + p.Shown.Err)
	if !hasMessage || p.Asking != p.Answered {
		return p.Expected("[ERROR]로 시작하는 안내, 그리고 같은 질문: %s",
			"a message that starts with [ERROR], then the same question: %s", p.Answered.Prompt).For("B-12")
	}
	p.mistyped = true
	return nil
}

func (p *player) moveAccepted() error {
	if !p.Protocol.Replied(p.Shown.Out) && p.Asking != Retry && (p.Output().Complains() || p.Asking == nil) {
		return p.Expected("이동을 받아들이고 이런 지도를 출력\n[ O ]\n[   ]",
			"the move to be accepted, and a map such as\n[ O ]\n[   ]")
	}
	return nil
}

func (p *player) endsAtFarEnd() error {
	if p.position != p.length || !p.Shown.Ended {
		return p.expectedEnd().For("B-07")
	}
	return p.endsCleanly("B-07")
}

// A program may leave its console open after the ending, and then crash when the input ends.
var endOfInput = regexp.MustCompile(`EOF|NoSuchElement`)

// endsCleanly finds a game that goes on after its ending, until something stops it. One that is stopped
// within its ending breaks a rule about that.
func (p *player) endsCleanly(rule string) error {
	if p.Shown.Status != 0 && p.Output().Complains() && !endOfInput.MatchString(p.Shown.Err) && p.Protocol.Over(p.Shown.Out) {
		p.WorkAround(p.Expected("최종 결과 뒤에 오류 없이 게임 종료", "the game to end after its ending, with no error").For(rule))
	}
	return p.Ends()
}

func (p *player) expectedEnd() *steps.Mismatch {
	return p.Expected("%d칸을 무사히 건너면 게임 종료", "the game to end after %d safe moves", p.length)
}

func (p *player) endingCountsEveryAttempt() error { return p.endingCounts(p.falls + 1) }

func (p *player) endingCounts(attempts int) error {
	count, found := reading.NumberAfter(p.Shown.Out, "총 시도한 횟수")
	switch {
	case !found:
		return p.Lacks(fmt.Sprint("총 시도한 횟수: ", attempts)).For("B-11").Or("B-10")
	case count != strconv.Itoa(attempts):
		return p.Lacks(fmt.Sprint("총 시도한 횟수: ", attempts))
	}
	return nil
}
