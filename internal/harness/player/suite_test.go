package player_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/game/console/mock"
	"dari/internal/harness/player"
)

// ports is what the games under test talk through.
type ports struct {
	in     player.Input
	write  func(string)
	random *mock.MockRandom
}

func greetWith(word string) func(ports) error {
	return func(p ports) error {
		name, err := p.in.ReadLine()
		p.write(word + " " + name)
		return err
	}
}

func forAnn(breach func(ports)) func(ports) error {
	return func(p ports) error {
		name, err := p.in.ReadLine()
		if name == "ann" {
			breach(p)
		}
		p.write("Hi " + name)
		return err
	}
}

var games = map[string]func(ports) error{
	"right":        greetWith("Hi"),
	"wrong":        greetWith("Bye"),
	"draws":        forAnn(func(p ports) { p.random.IntN(2) }),
	"panics":       forAnn(func(p ports) { p.write(strings.Repeat("line\n", 999)); panic(strings.Repeat("cause\n", 999)) }),
	"gives up":     func(ports) error { return errors.New("no bridge") },
	"says nothing": func(ports) error { return nil },
	"is stuck":     func(ports) error { select {} },
	"keeps asking": func(p ports) error {
		for {
			_ = greetWith("Hi")(p)
		}
	},
	"floods": func(p ports) error {
		for line := strings.Repeat("a", 1<<20); ; {
			p.write(line)
		}
	},
}

// TestFeatures is the suite that the other tests start, in a process of its own and a folder of theirs.
func TestFeatures(t *testing.T) {
	name := os.Getenv("GAME")
	switch name {
	case "":
		t.Skip("the other tests run it")
	case "is stuck":
		player.Hurry()
	}
	suite := godog.TestSuite{Options: player.OneAtATime(t), ScenarioInitializer: func(sc *godog.ScenarioContext) {
		game := player.NewGame(sc)
		input, random := mock.NewMockInput(game.Mocks), mock.NewMockRandom(game.Mocks)
		shown := func() string { stdout, _ := game.Printed(); return strings.TrimSuffix(stdout, "\n") }
		sc.Step(`^chance draws 1$`, func() { random.EXPECT().IntN(2).Return(1) })
		sc.Step(`^chance draws a text$`, func() { random.EXPECT().IntN(2).Return("4") })
		sc.Step(`^a step panics$`, func() { panic("out of order") })
		sc.Step(`^the player answers "(.*)"$`, func(answer string) {
			game.Start(func() error { return games[name](ports{game.Pausing(input), game.WriteLine, random}) })
			input.EXPECT().ReadLine().Return(answer, nil)
			game.Resume()
		})
		sc.Step(`^the game shows "(.*)"$`, func(text string) { game.RequireScreen(text, shown()) })
		sc.Step(`^testify wants "(.*)"$`, func(text string) { require.Contains(game.T, shown(), text) })
	}}
	if suite.Run() != 0 {
		t.Fail()
	}
}

var incidentals = regexp.MustCompile(` \(\d+\.\d+s\)|(?:suite|testingt)\.go:\d+: `)

// play runs that suite on one feature file, and returns what go test prints. ALL_RULES may be among the flags.
func play(t *testing.T, game, feature string, flags ...string) (output string, hasPassed bool) {
	self, err := os.Executable()
	require.NoError(t, err)
	command := exec.Command(self, "-test.run=^TestFeatures$")
	command.Dir, command.Env = filepath.Join(t.TempDir(), "features"), append(os.Environ(), "GAME="+game, "ALL_RULES=")
	for _, flag := range flags {
		if flag == "ALL_RULES" {
			command.Env = append(command.Env, "ALL_RULES=1")
		} else {
			command.Args = append(command.Args, flag)
		}
	}
	require.NoError(t, os.Mkdir(command.Dir, 0o777))
	if feature != "" {
		require.NoError(t, os.WriteFile(filepath.Join(command.Dir, "a.feature"), []byte(feature), 0o666))
	}
	printed, err := command.CombinedOutput()
	return incidentals.ReplaceAllString(string(printed), ""), err == nil
}
