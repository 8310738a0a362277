package player

import (
	"path"
	"reflect"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"dari/internal/harness/screen"
	"dari/internal/text/phrase"
)

// A game has 4 seconds to read or end. They are counted in ticks, so that time at a debugger's
// breakpoint does not count.
const ticks = 40

var tick = 100 * time.Millisecond

// turn lets the game run, and ends the step if the game has failed it.
func (g *Game) turn(begin func()) {
	g.letPlay(begin)
	g.lock.Lock()
	g.Transcript.Add(screen.Stdout, g.stdout.String())
	g.Transcript.Add(screen.Stderr, g.stderr.String())
	g.lock.Unlock()
	if g.T.failure() != "" {
		panic(endOfStep{}) // not FailNow, since a stuck game keeps its turn
	}
}

// letPlay returns when the game pauses, ends or is found to be stuck.
func (g *Game) letPlay(begin func()) {
	g.lock.Lock()
	g.stdout.Reset()
	g.stderr.Reset()
	g.writes = 0
	g.lock.Unlock()

	g.isAsking = false
	g.T.isInGame.Store(true)
	begin()
	for range ticks {
		select {
		case g.isAsking = <-g.paused:
			g.T.isInGame.Store(false)
			return
		case <-time.After(tick):
		}
	}
	g.isStuck.Store(true)
	g.T.Errorf("%s", g.Lang.Say("게임이 멈췄습니다%s. 4초 동안 입력을 받지도 끝나지도 않았습니다",
		"the game is stuck%s: for 4 seconds it has neither read an answer nor ended", placeIn(g.stack())))
}

// currentGoroutine returns the words that its stack begins with, such as "goroutine 7 ".
func currentGoroutine() string {
	name, _, _ := strings.Cut(string(debug.Stack()), "[")
	return name
}

func (g *Game) stack() string {
	g.lock.Lock()
	defer g.lock.Unlock()
	all := make([]byte, 16<<20)
	_, stack, _ := strings.Cut("\n"+string(all[:runtime.Stack(all, true)]), "\n"+g.goroutine)
	stack, _, _ = strings.Cut(stack, "\n\n")
	return stack
}

var (
	module      = strings.TrimSuffix(reflect.TypeFor[T]().PkgPath(), "internal/harness/player")
	moduleFrame = regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(module) + `([^.\n]+)\.(.*)\(.*\n\s+(.+:\d+)`)
	testingCode = regexp.MustCompile(`^internal/(?:harness|testkit)/`)
)

// placeIn finds the innermost line of the learner's own code in a stack.
func placeIn(stack string) phrase.Phrase {
	for _, frame := range moduleFrame.FindAllStringSubmatch(stack, -1) {
		function, place := frame[2], frame[1]+"/"+path.Base(frame[3])
		if testingCode.MatchString(place) || strings.HasPrefix(function, "(*Mock") {
			continue
		}
		// The compiler attributes the jump of an empty loop to line 1.
		if file, hasNoLine := strings.CutSuffix(place, ":1"); hasNoLine {
			return phrase.New(" (%[2]s의 %[1]s 함수)", " in the function %s of %s").With(function, file)
		}
		return phrase.New(" (%s)", " at %s").With(place)
	}
	return phrase.Phrase{}
}

// Place says where the calling goroutine is in the game's code, as " at game/game.go:12".
func Place() phrase.Phrase { return placeIn(string(debug.Stack())) }
