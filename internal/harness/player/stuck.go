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

// turn lets the game run until it pauses, ends or is found to be stuck.
func (g *Game) turn(begin func()) error {
	g.lock.Lock()
	g.stdout.Reset()
	g.stderr.Reset()
	g.writes, g.hasTurn = 0, true
	g.lock.Unlock()

	g.isAsking = false
	begin()
	if !g.wait() {
		g.giveUp(g.Lang.Say(
			"게임이 멈췄습니다%s. 4초 동안 입력을 받지도 끝나지도 않았습니다",
			"the game is stuck%s: for 4 seconds it has neither read an answer nor ended",
			placeIn(stackOf(g.running()))))
	}

	g.lock.Lock()
	g.hasTurn = g.isStuck
	g.Transcript.Add(screen.Stdout, g.stdout.String())
	g.Transcript.Add(screen.Stderr, g.stderr.String())
	g.lock.Unlock()
	return g.takeComplaints()
}

func (g *Game) wait() (hasReturned bool) {
	clock := time.NewTicker(tick)
	defer clock.Stop()
	for range ticks {
		select {
		case g.isAsking = <-g.paused:
			return true
		case <-clock.C:
		}
	}
	return false
}

// giveUp ends the whole run after this scenario, since Go cannot stop a goroutine that spins.
func (g *Game) giveUp(reason string) {
	g.complain(reason)
	g.lock.Lock()
	defer g.lock.Unlock()
	g.isStuck = true
}

func (g *Game) hasGivenUp() bool {
	g.lock.Lock()
	defer g.lock.Unlock()
	return g.isStuck
}

func (g *Game) running() string {
	g.lock.Lock()
	defer g.lock.Unlock()
	return g.goroutine
}

// currentGoroutine returns the words that its stack begins with, such as "goroutine 7 ".
func currentGoroutine() string {
	stack := make([]byte, 64)
	name, _, _ := strings.Cut(string(stack[:runtime.Stack(stack, false)]), "[")
	return name
}

func stackOf(goroutine string) string {
	all := make([]byte, 16<<20)
	_, stack, _ := strings.Cut("\n"+string(all[:runtime.Stack(all, true)]), "\n"+goroutine)
	stack, _, _ = strings.Cut(stack, "\n\n")
	return stack
}

var (
	module      = strings.TrimSuffix(reflect.TypeFor[T]().PkgPath(), "internal/harness/player")
	moduleFrame = regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(module) + `([^.\n]+)\.(.*)\(.*\n\s+(.+:\d+)`)
	testingCode = regexp.MustCompile(`_test\.go|(?:^|/)(?:mock|features|player|acceptance|course)/`)
)

// placeIn finds the innermost line of the game's own code in a stack.
func placeIn(stack string) phrase.Phrase {
	for _, frame := range moduleFrame.FindAllStringSubmatch(stack, -1) {
		place := frame[1] + "/" + path.Base(frame[3])
		if testingCode.MatchString(place) {
			continue
		}
		// The compiler attributes the jump of an empty loop to line 1.
		if file, hasNoLine := strings.CutSuffix(place, ":1"); hasNoLine {
			return phrase.New(" (%[2]s의 %[1]s 함수)", " in the function %s of %s").With(frame[2], file)
		}
		return phrase.New(" (%s)", " at %s").With(place)
	}
	return phrase.Phrase{}
}

// Place says where the calling goroutine is in the game's code, as " at game/game.go:12".
func Place() phrase.Phrase { return placeIn(string(debug.Stack())) }
