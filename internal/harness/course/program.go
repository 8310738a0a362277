package course

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"dari/internal/harness/player"
	"dari/internal/harness/screen"
	"dari/internal/harness/scripted"
	"dari/internal/harness/vocabulary"
)

// Program is the game as the vocabulary's steps see it. It is also the ports that tell a game its scene.
type Program struct {
	// Play runs the game on its mocked ports.
	Play func() error
	// ExpectAnswer puts a line on the mocked input port.
	ExpectAnswer func(line string)

	game    *player.Game
	scene   vocabulary.Scene
	random  *rand.Rand
	chance  *scripted.Chance
	status  int
	receipt map[string]bool

	hasClock, hasFiles, hasShuffler bool
}

// Start ends a game as main.go does: an error or a panic is status 1, with its text on standard error.
func (p *Program) Start(scene vocabulary.Scene) error {
	end := func(status int, text string) {
		p.status = status
		fmt.Fprintln(p.game.Stderr(), text)
	}
	p.scene, p.status, p.receipt = scene, 0, map[string]bool{}
	variables := scene.Variables()
	p.chance = scripted.New(func(name string) (string, bool) { return variables[name], variables[name] != "" })
	p.chance.Random = p.random
	p.chance.Note = func(line string) { p.receipt[line] = true }
	p.chance.Halt = func(line string) {
		end(scripted.HaltStatus, line)
		runtime.Goexit() // which the game cannot recover from
	}
	p.game.Start(func() error {
		defer func() {
			if cause := recover(); cause != nil {
				remark := p.game.Lang.Say("게임에서 panic이 일어남%s", "the game panicked%s", player.Place())
				p.game.Transcript.Add(screen.Remark, remark)
				end(1, fmt.Sprint(cause))
			}
		}()
		if err := p.Play(); err != nil {
			end(1, err.Error())
		}
		return nil
	})
	return p.missingPort()
}

// Type expects a read, and lets the game go on.
func (p *Program) Type(line string) {
	p.ExpectAnswer(line)
	p.game.Resume()
}

// EndInput gives the game io.EOF.
func (p *Program) EndInput() { p.game.EndInput() }

// Screen is always whole, since the game has run until it reads or ends.
func (p *Program) Screen(func(vocabulary.Output) bool) (vocabulary.Output, error) {
	out, err := p.game.Printed()
	return vocabulary.Output{Out: out, Err: err, Ended: !p.game.IsAsking(), Status: p.status}, nil
}

// Receipt is what the game has drawn so far.
func (p *Program) Receipt() []string { return slices.Collect(maps.Keys(p.receipt)) }

// Draw is what the mock of the chance port does.
func (p *Program) Draw(low, high int) int { return p.chance.Between(low, high) }

// Clock is the port for "today is".
func (p *Program) Clock() *Program { p.hasClock = true; return p }

// Files is the port for "the file … holds:".
func (p *Program) Files() *Program { p.hasFiles = true; return p }

// Shuffler is the port for "a shuffle puts … first".
func (p *Program) Shuffler() *scripted.Chance { p.hasShuffler = true; return p.chance }

// Picker is the port for a draw from a list.
func (p *Program) Picker() *scripted.Chance { return p.chance }

// Now tells the scenario's date.
func (p *Program) Now() time.Time { return scripted.TimeOf(p.scene.Variables()["KATA_NOW"]) }

// ReadFile has the scenario's files, and else those of the module.
func (p *Program) ReadFile(name string) (string, error) {
	if text, isInScene := p.scene.Files[path.Clean(filepath.ToSlash(name))]; isInScene {
		return text, nil
	}
	real := name
	if !filepath.IsAbs(name) {
		real = filepath.Join("..", name) // the test runs in the folder features
	}
	text, err := os.ReadFile(real)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s: %w (%s)", name, fs.ErrNotExist,
			p.game.Lang.Say("시나리오의 파일: %v", "the scenario has %v", slices.Sorted(maps.Keys(p.scene.Files))))
	}
	return string(text), err
}

// missingPort says how to get a port that the scene needs, and that the game was not given.
func (p *Program) missingPort() error {
	var port, parameter, real string
	switch scene := p.scene; {
	case !scene.Now.IsZero() && !p.hasClock:
		port, parameter, real = "Clock", "clock interface{ Now() time.Time }", "scripted.Clock{}"
	case scene.Files != nil && !p.hasFiles:
		port, parameter, real = "Files", "files interface{ ReadFile(path string) (string, error) }", "scripted.Files{}"
	case scene.Shuffles != nil && !p.hasShuffler:
		port, parameter = "Shuffler", "shuffler interface{ Shuffle(items []string) []string }"
		real = "scripted.FromEnvironment()"
	default:
		return nil
	}
	return errors.New(p.game.Lang.Say(`이 시나리오에는 %[1]s 포트가 필요한데 Play가 아직 받지 않습니다. 세 곳을 고치세요.
  game/game.go: Play에 매개변수 %[2]s 추가
  features/steps_test.go: game.Play에 steps.%[1]s() 전달
  main.go: game.Play에 %[3]s 전달`, `this scenario needs the port %[1]s, which Play does not take yet. To get it:
  game/game.go: give Play the parameter %[2]s
  features/steps_test.go: pass steps.%[1]s() to game.Play
  main.go: pass %[3]s to game.Play`, port, parameter, real))
}
