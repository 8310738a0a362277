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

// walker is a player who remembers the bridge.
type walker struct {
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

func (w *walker) allowed(length int) int {
	return min(max(length, w.Limits[probes.MinLength]), w.Limits[probes.MaxLength])
}

// beginAbout tries other lengths if the program accepts a narrower range.
func (w *walker) beginAbout(wanted int) error {
	lengths := slices.Compact([]int{w.allowed(wanted), w.allowed(8), w.allowed(5), w.allowed(3)})
	err := w.orSmaller(func() error { return w.begin(lengths[0]) }, func() bool {
		lengths = lengths[1:]
		return len(lengths) > 0 && (w.complained() || w.asking == reading.Length)
	})
	// If the program crashes at every length, the length is not the cause.
	if mismatch, ok := asMismatch(err); ok && mismatch.Rule == "B-02" && w.stumbled() {
		return mismatch.under("B-04")
	}
	return err
}

func (w *walker) begin(length int) error {
	if err := w.start(); err != nil {
		return err
	}
	return w.choose(length)
}

func (w *walker) choose(length int) error {
	*w = walker{conversation: w.conversation, games: w.games + 1, mistyped: w.mistyped, length: length, attempt: 1}
	if err := w.answer(strconv.Itoa(length)); err != nil {
		return blame(err, "B-04")
	}
	return w.lengthAccepted()
}

func (w *walker) lengthAccepted() error {
	switch {
	case w.asking == reading.Move:
		return nil
	case w.complained() || w.asking == reading.Length:
		refusal := w.expected("길이를 받아들이고 이어서: %s",
			"the length to be accepted, and then: %s", reading.Move.Prompt).under("B-02")
		if w.stumbled() {
			refusal = refusal.barring("B-04")
		}
		return w.excuse(refusal)
	}
	return w.excuse(w.lacks(reading.Move.Prompt).under("B-04"))
}

// excuse attributes a failure after a mistyped answer to that answer, unless it also happens without one.
func (w *walker) excuse(err error) error {
	if mismatch, ok := asMismatch(err); ok && w.mistyped && mismatch.Rule != "B-12" {
		return mismatch.under("B-12", mismatch.Rule)
	}
	return err
}

func (w *walker) step(onto tile) error {
	err := w.answer(string(onto))
	shown, _ := reading.FindMap(reading.Lines(w.screen.Out))
	made := move{tile: onto, step: w.position, attempt: w.attempt, held: w.asking != reading.Retry, shown: shown}
	w.moves = append(w.moves, made)
	if err != nil {
		return w.excuse(blame(err, w.ruleOfNextQuestion(made)))
	}
	if mismatch := w.judge(made); mismatch != nil {
		if w.attempt > 1 && mismatch.Rule != "B-09" {
			mismatch = mismatch.barring("B-09")
		}
		return w.excuse(mismatch)
	}
	w.learn(made)
	return nil
}

func (w *walker) ruleOfNextQuestion(made move) string {
	switch {
	case made.shown.ShowsFall():
		return "B-08"
	case made.step >= w.length-1:
		return "B-07"
	}
	return "B-04"
}

// judge compares what the game did after a move with what the rules and the known tiles allow.
func (w *walker) judge(made move) *Mismatch {
	isLast, goesOn := made.step == w.length-1, w.asking == reading.Move
	neverAsked := w.falls == 0 && slices.ContainsFunc(w.moves, func(m move) bool { return m.shown.ShowsFall() })
	switch {
	case w.asking != reading.Retry && made.shown == reading.Map{} && w.complained() && (!isLast || goesOn):
		return w.expected("이동 %s를 받아들임", "the move %s to be accepted", made.tile).under("B-04")
	case made.held && (!goesOn && made.shown.ShowsFall() || neverAsked && (isLast || !goesOn)):
		return w.expected("X 다음에: %s", "after an X: %s", reading.Retry.Prompt).under("B-08", "B-05")
	case made.held && isLast && !w.screen.Ended:
		return w.expected("%d칸을 무사히 건너면 게임 종료", "the game to end after %d safe moves", w.length).under("B-07")
	case made.held && !isLast && !goesOn:
		return w.expected("%[2]d칸 가운데 %[1]d칸만 건넜으니 다음 이동을 물음",
			"another move, after %d of %d steps", made.step+1, w.length).under("B-07")
	case !made.held && isLast && made.shown != reading.Map{} && !made.shown.ShowsFall():
		return w.expected("%d칸을 무사히 건너면 게임 종료", "the game to end after %d safe moves", w.length).under("B-07", "B-05")
	case made.step >= len(w.safe) || made.held == (made.tile == w.safe[made.step]):
		return nil
	case made.step >= w.proven && !made.held:
		return w.expected("%d번째 칸은 위와 아래 가운데 한쪽이 안전함", "one of the tiles at step %d to hold", made.step+1).under("B-03")
	}
	return w.expected("재시도 전과 똑같이 %d번째 칸은 %s가 안전함",
		"step %d to be safe at %s, as it was before the retry", made.step+1, w.safe[made.step]).under("B-09")
}

func (w *walker) learn(made move) {
	safe := made.tile
	if made.held {
		w.position++
		w.proven = max(w.proven, w.position)
	} else {
		safe = safe.other()
		w.falls++
	}
	if made.step == len(w.safe) {
		w.safe = append(w.safe, safe)
	}
}

func (w *walker) retry() error {
	if err := w.answer("R"); err != nil {
		return w.excuse(blame(err, "B-08"))
	}
	if w.asking != reading.Move {
		return w.excuse(w.expected("R 다음에: %s", "after R: %s", reading.Move.Prompt).under("B-08", "B-09"))
	}
	w.position = 0
	w.attempt++
	return nil
}

// walk makes safe moves up to a position, falling and retrying as often as it takes.
func (w *walker) walk(goal int) error {
	for w.position < goal || w.asking == reading.Retry {
		var err error
		switch {
		case w.asking == reading.Retry:
			err = w.retry()
		case w.position < len(w.safe):
			err = w.step(w.safe[w.position])
		default:
			err = w.step(w.guess())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// guess changes from game to game, so that the player can fall even if the bridge is always the same.
func (w *walker) guess() tile {
	if w.games%2 == 0 {
		return lower
	}
	return upper
}

// fall plays, in new games if it must, until the player falls at or after one step and before
// another, on the tile that pick chooses.
func (w *walker) fall(from, before int, pick func() tile) error {
	for range mostGames {
		if err := w.walk(from); err != nil {
			return err
		}
		for w.position < before && w.asking == reading.Move {
			if err := w.step(pick()); err != nil {
				return err
			}
		}
		if w.asking == reading.Retry {
			return nil
		}
		if err := w.begin(w.length); err != nil {
			return err
		}
	}
	return w.expected("%d판 가운데 한 번은 떨어짐", "a fall in one of %d games", mostGames).under("B-03")
}

// repeatFall retries and makes the moves of the last attempt again.
func (w *walker) repeatFall() error {
	attempt := slices.Clone(w.moves[len(w.moves)-w.position-1:])
	if err := w.retry(); err != nil {
		return err
	}
	for _, made := range attempt {
		if err := w.step(made.tile); err != nil {
			return err
		}
	}
	return nil
}
