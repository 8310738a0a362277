package steps

import (
	"slices"
	"strconv"

	"dari/internal/tool/checker/probes"
	"dari/internal/tool/checker/reading"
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
	shown   reading.Map
}

// bridgePlayer plays the bridge game, and remembers the bridge.
type bridgePlayer struct {
	*conversation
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

func (p *bridgePlayer) allowed(length int) int {
	return min(max(length, p.Limits[probes.MinLength]), p.Limits[probes.MaxLength])
}

// beginAbout tries other lengths if the program accepts a narrower range.
func (p *bridgePlayer) beginAbout(wanted int) error {
	lengths := slices.Compact([]int{p.allowed(wanted), p.allowed(8), p.allowed(5), p.allowed(3)})
	err := p.retrySmaller(func() error { return p.begin(lengths[0]) }, func() bool {
		lengths = lengths[1:]
		return len(lengths) > 0 && (p.complained() || p.asking == reading.Length)
	})
	// If the program crashes at every length, the length is not the cause.
	if mismatch, ok := asMismatch(err); ok && mismatch.Rule == "B-02" && p.crashed() {
		return mismatch.forRule("B-04")
	}
	return err
}

func (p *bridgePlayer) begin(length int) error {
	if err := p.start(); err != nil {
		return err
	}
	return p.choose(length)
}

func (p *bridgePlayer) choose(length int) error {
	*p = bridgePlayer{
		conversation: p.conversation, games: p.games + 1, mistyped: p.mistyped,
		length: length, attempt: 1,
	}
	if err := p.answer(strconv.Itoa(length)); err != nil {
		return blame(err, "B-04")
	}
	return p.lengthAccepted()
}

func (p *bridgePlayer) lengthAccepted() error {
	switch {
	case p.asking == reading.Move:
		return nil
	case p.complained() || p.asking == reading.Length:
		refusal := p.expected("길이를 받아들이고 이어서: %s",
			"the length to be accepted, and then: %s", reading.Move.Prompt).forRule("B-02")
		if p.crashed() {
			refusal = refusal.unless("B-04")
		}
		return p.blameMistyping(refusal)
	}
	return p.blameMistyping(p.lacks(reading.Move.Prompt).forRule("B-04"))
}

// blameMistyping attributes a failure after a mistyped answer to that answer, unless it also happens without one.
func (p *bridgePlayer) blameMistyping(err error) error {
	if mismatch, ok := asMismatch(err); ok && p.mistyped && mismatch.Rule != "B-12" {
		return mismatch.forRule("B-12", mismatch.Rule)
	}
	return err
}

func (p *bridgePlayer) step(onto tile) error {
	err := p.answer(string(onto))
	shown, _ := reading.FindMap(reading.Lines(p.screen.Out))
	made := move{tile: onto, step: p.position, attempt: p.attempt, held: p.asking != reading.Retry, shown: shown}
	p.moves = append(p.moves, made)
	if err != nil {
		return p.blameMistyping(blame(err, p.ruleOfNextQuestion(made)))
	}
	if mismatch := p.judge(made); mismatch != nil {
		if p.attempt > 1 && mismatch.Rule != "B-09" {
			mismatch = mismatch.unless("B-09")
		}
		return p.blameMistyping(mismatch)
	}
	p.learn(made)
	return nil
}

func (p *bridgePlayer) ruleOfNextQuestion(made move) string {
	switch {
	case made.shown.ShowsFall():
		return "B-08"
	case made.step >= p.length-1:
		return "B-07"
	}
	return "B-04"
}

// judge compares what the game did after a move with what the rules and the known tiles allow.
func (p *bridgePlayer) judge(made move) *Mismatch {
	isLast, goesOn := made.step == p.length-1, p.asking == reading.Move
	neverAsked := p.falls == 0 && slices.ContainsFunc(p.moves, func(m move) bool { return m.shown.ShowsFall() })
	switch {
	case p.asking != reading.Retry && made.shown == reading.Map{} && p.complained() && (!isLast || goesOn):
		return p.expected("이동 %s를 받아들임", "the move %s to be accepted", made.tile).forRule("B-04")
	case made.held && (!goesOn && made.shown.ShowsFall() || neverAsked && (isLast || !goesOn)):
		return p.expected("X 다음에: %s", "after an X: %s", reading.Retry.Prompt).forRule("B-08", "B-05")
	case made.held && isLast && !p.screen.Ended:
		return p.expectedEnd().forRule("B-07")
	case made.held && !isLast && !goesOn:
		return p.expected("%[2]d칸 가운데 %[1]d칸만 건넜으니 다음 이동을 물음",
			"another move, after %d of %d steps", made.step+1, p.length).forRule("B-07")
	case !made.held && isLast && made.shown != reading.Map{} && !made.shown.ShowsFall():
		return p.expectedEnd().forRule("B-07", "B-05")
	case made.step >= len(p.safe) || made.held == (made.tile == p.safe[made.step]):
		return nil
	case made.step >= p.proven && !made.held:
		return p.expected("%d번째 칸은 위와 아래 가운데 한쪽이 안전함",
			"one of the tiles at step %d to hold", made.step+1).forRule("B-03")
	}
	return p.expected("재시도 전과 똑같이 %d번째 칸은 %s가 안전함",
		"step %d to be safe at %s, as it was before the retry", made.step+1, p.safe[made.step]).forRule("B-09")
}

func (p *bridgePlayer) learn(made move) {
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

func (p *bridgePlayer) retry() error {
	if err := p.answer("R"); err != nil {
		return p.blameMistyping(blame(err, "B-08"))
	}
	if p.asking != reading.Move {
		return p.blameMistyping(p.expected("R 다음에: %s", "after R: %s", reading.Move.Prompt).forRule("B-08", "B-09"))
	}
	p.position = 0
	p.attempt++
	return nil
}

// walk makes safe moves up to a position, falling and retrying as often as it takes.
func (p *bridgePlayer) walk(goal int) error {
	for p.position < goal || p.asking == reading.Retry {
		var err error
		switch {
		case p.asking == reading.Retry:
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
func (p *bridgePlayer) guess() tile {
	if p.games%2 == 0 {
		return lower
	}
	return upper
}

// fall plays, in new games if it must, until the player falls at or after one step and before
// another, on the tile that pick chooses.
func (p *bridgePlayer) fall(from, before int, pick func() tile) error {
	for range mostGames {
		if err := p.walk(from); err != nil {
			return err
		}
		for p.position < before && p.asking == reading.Move {
			if err := p.step(pick()); err != nil {
				return err
			}
		}
		if p.asking == reading.Retry {
			return nil
		}
		if err := p.begin(p.length); err != nil {
			return err
		}
	}
	return p.expected("%d판 가운데 한 번은 떨어짐", "a fall in one of %d games", mostGames).forRule("B-03")
}

// repeatFall retries and makes the moves of the last attempt again.
func (p *bridgePlayer) repeatFall() error {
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
