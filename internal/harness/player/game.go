// Package player is what godog lacks for playing a console game through mocked ports: a lint of the
// features, a game that pauses before each read, and a failure that names its rule and marks the screen.
// dari's katas use it, and kata init copies it into every new module.
package player

import (
	"io"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
)

// Game is one scenario's game. gomock wants every call expected before it happens, but a scenario
// gives one answer at a time. So the game runs on a goroutine of its own and pauses before each
// read; a step then expects the read, and resumes it. Only one of the two runs at any time.
type Game struct {
	Mocks      *gomock.Controller
	T          *T // for testify's assertions in a step
	Transcript screen.Transcript
	Lang       phrase.Lang // in which a failure is worded
	Example    *Example
	Note       string // is added to a failure

	resumed            chan struct{}
	paused             chan bool // false says that it has ended
	hasPlayed          bool
	isAsking           bool
	ending             error
	isInputOver        bool
	readsAfterTheInput int
	mismatch           *screen.Mismatch
	isStuck            atomic.Bool

	lock           sync.Mutex // guards the fields below, which a stuck game may still use
	stdout, stderr strings.Builder
	writes         int
	goroutine      string
}

// NewGame makes a scenario's game, and adds the hooks that report its failure.
func NewGame(sc *godog.ScenarioContext) *Game {
	g := &Game{T: &T{}, Lang: phrase.English, paused: make(chan bool, 1)}
	g.Mocks = gomock.NewController(g.T)
	r := &report{game: g}
	sc.Before(r.begin)
	sc.StepContext().After(r.afterStep)
	return g
}

// Start runs the game up to its first read, or to its end.
func (g *Game) Start(play func() error) {
	g.resumed = make(chan struct{}) // an earlier game of this scenario stays paused
	g.hasPlayed, g.ending, g.isInputOver, g.readsAfterTheInput = true, nil, false, 0
	g.turn(func() { go g.run(play) })
}

// Do runs code that reads no answer, and fails the step if that code panics or gets stuck.
func (g *Game) Do(code func()) {
	hasPlayed := g.hasPlayed
	defer func() { g.hasPlayed = hasPlayed }()
	g.Start(func() error { code(); return nil })
}

// Resume lets the game read the answer that the step has just put on the input port.
func (g *Game) Resume() {
	if g.ending != nil {
		g.fail("입력할 것이 남았는데 게임이 %q 오류로 끝났습니다",
			"the game has ended with the error %q, but the player has more to answer", g.ending)
	} else if !g.isAsking {
		g.fail("입력할 것이 남았는데 게임이 끝났습니다", "the game has ended, but the player has more to answer")
	}
	g.turn(func() { g.resumed <- struct{}{} })
}

// EndInput resumes the game with io.EOF for this read and every later one.
func (g *Game) EndInput() {
	g.Transcript.Add(screen.Remark, g.Lang.Say("입력 끝", "end of input"))
	g.isInputOver = true
	g.Resume()
}

// Abandon leaves a paused game where it is, as killing its process would.
func (g *Game) Abandon() { g.isAsking = false }

// IsAsking reports whether the game is paused at a read.
func (g *Game) IsAsking() bool { return g.isAsking }

// Ending is the error that the game returned.
func (g *Game) Ending() error { return g.ending }

// RequireScreen is require.Equal for two screens. Its failure marks the lines that differ.
func (g *Game) RequireScreen(expected, actual string) {
	if expected != actual {
		g.mismatch = &screen.Mismatch{Expected: expected, Actual: actual}
		require.Fail(g.T, g.mismatch.In(g.Lang))
	}
}

// Pause is called by the game's input before each read. It returns false once the input has ended.
func (g *Game) Pause() bool {
	if !g.isInputOver {
		resumed := g.resumed
		g.paused <- true
		<-resumed
	}
	if !g.isInputOver {
		return true
	}
	g.readsAfterTheInput++
	if g.readsAfterTheInput > 1000 {
		g.isStuck.Store(true)
		g.fail("입력이 끝났는데도 게임이 끝없이 다시 묻습니다%s. ReadLine이 돌려준 오류를 반환하세요.",
			"the game asks again for ever after the input has ended%s. Return the error that ReadLine gives.", Place())
	}
	return false
}

// Input is the input port of every kata.
type Input interface{ ReadLine() (string, error) }

// Pausing makes a mocked input port pause the game before each read.
func (g *Game) Pausing(port Input) Input { return pausingInput{g, port} }

type pausingInput struct {
	game *Game
	port Input
}

func (in pausingInput) ReadLine() (string, error) {
	if !in.game.Pause() {
		return "", io.EOF
	}
	line, err := in.port.ReadLine()
	in.game.Transcript.Add(screen.Typed, line)
	return line, err
}

func (g *Game) run(play func() error) {
	g.lock.Lock()
	g.goroutine = currentGoroutine()
	g.lock.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			g.T.Errorf("%s", g.Lang.Say("게임에서 패닉이 났습니다%s: %v", "the game panicked%s: %v", Place(), cause))
		}
		g.paused <- false
	}()
	g.ending = play()
}

func (g *Game) fail(ko, en string, args ...any) { g.T.Fatalf("%s", g.Lang.Say(ko, en, args...)) }

// endsWithItsInput reports whether a game that still asks comes to an end once its input has. What else
// it does then is no part of the scenario.
func (g *Game) endsWithItsInput() bool {
	if g.isAsking {
		g.isInputOver = true
		g.letPlay(func() { g.resumed <- struct{}{} })
	}
	return !g.isStuck.Load()
}
