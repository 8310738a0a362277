package bridge

import (
	"slices"
	"strconv"

	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/reading"
	"dari/internal/tool/checker/steps"
)

// tile is a move, as typed.
type tile string

const (
	upper tile = "U"
	lower tile = "D"
)

func (t tile) other() tile {
	if t == upper {
		return lower
	}
	return upper
}

// move is one move and its result. Whether the tile held is inferred from the next question, so
// that a wrong map breaks only the rules about maps.
type move struct {
	tile    tile
	step    int // from 0
	attempt int // from 1
	held    bool
	shown   Map
}

// player plays the bridge game, and remembers the bridge.
type player struct {
	*probes.Conversation
	length   int
	games    int
	safe     []tile // learned so far
	proven   int    // how many of them were stood on, rather than inferred from a fall
	moves    []move
	position int
	falls    int
	attempt  int
	mistyped bool
}

// A fall at a chosen place is a coin toss per game, so this many games almost never miss it.
const mostGames = 40

func (p *player) allowed(length int) int {
	return min(max(length, p.Limits[minLength]), p.Limits[maxLength])
}

// beginAbout tries other lengths if the program accepts a narrower range.
func (p *player) beginAbout(wanted int) error {
	lengths := slices.Compact([]int{p.allowed(wanted), p.allowed(8), p.allowed(5), p.allowed(3)})
	err := p.RetrySmaller(func() error { return p.begin(lengths[0]) }, func() bool {
		lengths = lengths[1:]
		return len(lengths) > 0 && (p.Output().Complains() || p.Asking == Length)
	})
	// If the program crashes at every length, the length is not the cause.
	if mismatch := steps.MismatchIn(err); mismatch != nil && mismatch.Rule == "B-02" && p.Output().ShowsCrash() {
		return mismatch.For("B-04")
	}
	return err
}

func (p *player) begin(length int) error {
	if err := p.Start(); err != nil {
		return err
	}
	return p.choose(length)
}

func (p *player) choose(length int) error {
	*p = player{
		Conversation: p.Conversation, games: p.games + 1, mistyped: p.mistyped,
		length: length, attempt: 1,
	}
	if err := p.Answer(strconv.Itoa(length)); err != nil {
		return steps.Blame(err, "B-04")
	}
	return p.lengthAccepted()
}

func (p *player) lengthAccepted() error {
	switch {
	case p.Asking == Move:
		return nil
	case p.Output().Complains() || p.Asking == Length:
		refusal := p.Expected("길이를 받아들이고 이어서: %s",
			"the length to be accepted, and then: %s", Move.Prompt).For("B-02")
		if p.Output().ShowsCrash() {
			refusal = refusal.Or("B-04")
		}
		return refusal
	}
	return p.Lacks(Move.Prompt).For("B-04")
}

// blameWhatCameBefore lets a broken retry explain any failure after one. A failure after a mistyped answer is
// attributed to that answer, unless it also happens without one.
func (p *player) blameWhatCameBefore(m *steps.Mismatch) {
	if p.attempt > 1 && m.Rule != "" && m.Rule != "B-09" {
		m.Unless = append(m.Unless, "B-09")
	}
	if p.mistyped && m.Rule != "" {
		m.Rule, m.Unless = "B-12", append(m.Unless, m.Rule)
	}
}

func (p *player) step(onto tile) error {
	err := p.Answer(string(onto))
	shown, _ := FindMap(reading.Lines(p.Shown.Out))
	made := move{tile: onto, step: p.position, attempt: p.attempt, held: p.Asking != Retry, shown: shown}
	p.moves = append(p.moves, made)
	if err != nil {
		return steps.Blame(err, p.ruleOfNextQuestion(made))
	}
	if mismatch := p.judge(made); mismatch != nil {
		return mismatch
	}
	if hasOnlyTheEndingsMap(p.Shown.Out) {
		p.WorkAround(p.Expected("최종 결과에 앞서 마지막 이동의 지도", "the map of the last move, before the ending").For("B-06"))
	}
	p.learn(made)
	return nil
}

func (p *player) ruleOfNextQuestion(made move) string {
	switch {
	case made.shown.ShowsFall():
		return "B-08"
	case made.step >= p.length-1:
		return "B-07"
	}
	return "B-04"
}

// judge compares what the game did after a move with what the rules and the known tiles allow.
func (p *player) judge(made move) *steps.Mismatch {
	isLast, goesOn := made.step == p.length-1, p.Asking == Move
	neverAsked := p.falls == 0 && slices.ContainsFunc(p.moves, func(m move) bool { return m.shown.ShowsFall() })
	isUnanswered := p.Output().Complains() || p.Output().Visible() == "" && len(p.moves) == 1
	switch {
	case p.Asking != Retry && made.shown == Map{} && isUnanswered && (!isLast || goesOn):
		refusal := p.Expected("이동 %s를 받아들임", "the move %s to be accepted", made.tile)
		if made.step < len(p.safe) { // an earlier attempt could move here
			return refusal.For("B-09").Or("B-04")
		}
		return refusal.For("B-04")
	case made.held && (!goesOn && made.shown.ShowsFall() || neverAsked && (isLast || !goesOn)):
		return p.Expected("X 다음에: %s", "after an X: %s", Retry.Prompt).For("B-08").Or("B-05")
	case made.held && isLast && !p.Shown.Ended:
		return p.expectedEnd().For("B-07")
	case made.held && !isLast && !goesOn:
		return p.Expected("%[2]d칸 가운데 %[1]d칸만 건넜으니 다음 이동을 물음",
			"another move, after %d of %d steps", made.step+1, p.length).For("B-07")
	case !made.held && isLast && made.shown.Marks() > made.step && !made.shown.ShowsFall():
		return p.expectedEnd().For("B-07").Or("B-05")
	case made.step >= len(p.safe) || made.held == (made.tile == p.safe[made.step]):
		return nil
	case made.step >= p.proven && !made.held:
		return p.Expected("%d번째 칸은 위와 아래 가운데 한쪽이 안전함",
			"one of the tiles at step %d to hold", made.step+1).For("B-03")
	}
	return p.Expected("재시도 전과 똑같이 %d번째 칸은 %s가 안전함",
		"step %d to be safe at %s, as it was before the retry", made.step+1, p.safe[made.step]).For("B-09")
}

func (p *player) learn(made move) {
	safe := made.tile
	if made.held {
		p.position++
		p.proven = max(p.proven, p.position)
	} else {
		safe = safe.other()
		p.falls++
	}
	if made.step == len(p.safe) {
		p.safe = append(p.safe, safe)
	}
}

func (p *player) retry() error {
	if err := p.Answer("R"); err != nil {
		return steps.Blame(err, "B-08")
	}
	if p.Asking != Move {
		return p.Expected("R 다음에: %s", "after R: %s", Move.Prompt).For("B-08").Or("B-09")
	}
	if _, hasEnded := reading.UnderHeading(p.Shown.Out, "최종 게임 결과"); hasEnded {
		p.WorkAround(p.Expected("R 다음에는 최종 결과 없이 이동을 물음", "a move to be asked for after R, with no ending").For("B-08"))
	}
	p.position = 0
	p.attempt++
	return nil
}

// walk makes safe moves up to a position, falling and retrying as often as it takes.
func (p *player) walk(goal int) error {
	for p.position < goal || p.Asking == Retry {
		var err error
		switch {
		case p.Asking == Retry:
			err = p.retry()
		case p.position < len(p.safe):
			err = p.step(p.safe[p.position])
		default:
			err = p.step(p.guess())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// guess changes from game to game, so that the player can fall even if the bridge is always the same.
func (p *player) guess() tile {
	if p.games%2 == 0 {
		return lower
	}
	return upper
}

// fall plays, in new games if it must, until the player falls at or after one step and before
// another, on the tile that pick chooses.
func (p *player) fall(from, before int, pick func() tile) error {
	for range mostGames {
		if err := p.walk(from); err != nil {
			return err
		}
		for p.position < before && p.Asking == Move {
			if err := p.step(pick()); err != nil {
				return err
			}
		}
		if p.Asking == Retry {
			return nil
		}
		if err := p.begin(p.length); err != nil {
			return err
		}
	}
	return p.Expected("%d판 가운데 한 번은 떨어짐", "a fall in one of %d games", mostGames).For("B-03").Or("B-08")
}

// crossEndingOn plays, in new games if it must, until the player has crossed a bridge whose last safe tile is the given one.
func (p *player) crossEndingOn(last tile) error {
	for range mostGames {
		if err := p.walk(p.length); err != nil || p.safe[p.length-1] == last {
			return err
		}
		if err := p.begin(p.length); err != nil {
			return err
		}
	}
	return p.Expected("%d판 가운데 한 번은 마지막 칸의 %s가 안전함", "one of %d bridges to end on %s", mostGames, last).For("B-03")
}

// repeatFall retries and makes the moves of the last attempt again.
func (p *player) repeatFall() error {
	attempt := slices.Clone(p.moves[len(p.moves)-p.position-1:])
	if err := p.retry(); err != nil {
		return err
	}
	for _, made := range attempt {
		if err := p.step(made.tile); err != nil {
			return err
		}
	}
	return nil
}
