package acceptance

import (
	"strconv"
	"strings"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/harness/player"
)

// Words are a kata's texts, by what its scenarios call them.
type Words struct {
	Prompts map[string]string
	Reasons map[string]string // the words with which each kind of error begins
}

// steps are those that every kata has: the player answers, and the game shows, asks, refuses or ends.
type steps struct {
	*Game
	words Words
}

// DefineSteps adds them to a scenario, and returns the game that they play.
func DefineSteps(sc *godog.ScenarioContext, played *player.Game, words Words) *Game {
	s := steps{NewGame(played), words}

	sc.Step(`^the player (?:answers|has answered) (".*")$`, s.thePlayerAnswers)

	sc.Step(`^the game shows:$`, s.theGameShows)
	sc.Step(`^the game says "(.+)"$`, s.theGameSays)
	sc.Step(`^the game asks for (.+)$`, s.theGameAsksFor)
	sc.Step(`^the game only asks for (.+)$`, s.theGameOnlyAsksFor)
	sc.Step(`^the game asks again for (.+)$`, s.theGameAsksAgainFor)
	sc.Step(`^the game refuses because (.+)$`, s.theGameRefusesBecause)
	sc.Step(`^the game ends$`, s.theGameEnds)
	return s.Game
}

// The answer is read as a Go string, so that a scenario can write an invisible character as an escape.
func (s steps) thePlayerAnswers(quoted string) {
	answer, err := strconv.Unquote(quoted)
	require.NoError(s.T, err)
	s.Answer(answer)
}

func (s steps) theGameShows(expected *godog.DocString) {
	s.RequireScreen(expected.Content, s.Screen())
}

// This checks only the last line. Another rule checks the same screen as a whole.
func (s steps) theGameSays(line string) {
	shown := s.Screen()
	above := shown[:strings.LastIndex(shown, "\n")+1]
	s.RequireScreen(above+line, shown)
}

func (s steps) theGameAsksFor(what string) {
	s.requireNoRefusal()
	s.requireQuestion(what)
}

func (s steps) theGameOnlyAsksFor(what string) {
	require.Empty(s.T, s.Screen(), "the game should show nothing above its question")
	s.requireQuestion(what)
}

func (s steps) theGameAsksAgainFor(what string) {
	s.requireQuestion(what)
	require.Contains(s.T, s.Screen(), "[ERROR]", "the game should refuse the answer")
}

// The advice that follows the reason has a rule of its own.
func (s steps) theGameRefusesBecause(reason string) {
	require.Contains(s.T, s.words.Reasons, reason, "the step file should know this reason")
	start := "[ERROR] " + s.words.Reasons[reason]
	shown := s.Screen()
	require.True(s.T, strings.HasPrefix(shown, start), "the screen should begin with %q", start)
	require.NotContains(s.T, shown, "\n", "the error should be the only line")
}

func (s steps) theGameEnds() {
	s.requireNoRefusal()
	require.False(s.T, s.IsAsking(), "the game should have ended")
	require.NoError(s.T, s.Ending())
}

func (s steps) requireQuestion(what string) {
	require.Contains(s.T, s.words.Prompts, what, "the step file should know this question")
	s.RequireScreen(s.words.Prompts[what], s.Question())
}

func (s steps) requireNoRefusal() {
	require.NotContains(s.T, s.Screen(), "[ERROR]", "the game should accept the answer")
}
