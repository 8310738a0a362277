package player

import (
	"io"
	"strings"
)

// WriteLine is what the mock of an output port does with a line.
func (g *Game) WriteLine(text string) { _, _ = io.WriteString(g.Stdout(), text+"\n") }

// Stdout is the game's standard output.
func (g *Game) Stdout() io.Writer { return stream{g, &g.stdout} }

// Stderr is the game's standard error.
func (g *Game) Stderr() io.Writer { return stream{g, &g.stderr} }

// Printed returns what went to each stream since the last answer.
func (g *Game) Printed() (stdout, stderr string) {
	g.lock.Lock()
	defer g.lock.Unlock()
	return g.stdout.String(), g.stderr.String()
}

type stream struct {
	game *Game
	text *strings.Builder
}

func (s stream) Write(text []byte) (int, error) {
	const mostWrites, mostBytes = 200_000, 16 << 20
	s.game.lock.Lock()
	s.text.Write(text)
	s.game.writes++
	isFlood := s.game.T.isInGame.Load() && (s.game.writes > mostWrites || s.text.Len() > mostBytes)
	s.game.lock.Unlock()
	if isFlood {
		s.game.isStuck.Store(true)
		s.game.fail("게임이 끝없이 출력합니다%s", "the game writes without end%s", Place())
	}
	return len(text), nil
}
