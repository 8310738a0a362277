package course

import (
	"os"
	"path"
	"path/filepath"

	"go.uber.org/mock/gomock"

	"dari/internal/harness/scripted"
	"dari/internal/text/phrase"
)

// Draw is what the mock of the chance port does.
func (s *Steps) Draw(low, high int) int { return s.chance.Between(low, high) }

// Clock returns a mocked port that tells the scenario's date, for a game that takes one.
func (s *Steps) Clock() Clock {
	s.hasClock = true
	clock := NewMockClock(s.game.Mocks)
	clock.EXPECT().Now().AnyTimes().Return(scripted.TimeOf(s.script.Scene.Variables()["KATA_NOW"]))
	return clock
}

// Files returns a mocked port that has the scenario's files, and else those of the module.
func (s *Steps) Files() Files {
	s.hasFiles = true
	files := NewMockFiles(s.game.Mocks)
	files.EXPECT().ReadFile(gomock.Any()).AnyTimes().DoAndReturn(func(name string) (string, error) {
		if text, isInScene := s.script.Scene.Files[path.Clean(filepath.ToSlash(name))]; isInScene {
			return text, nil
		}
		if !filepath.IsAbs(name) {
			name = filepath.Join("..", name) // the test runs in the folder features
		}
		text, err := os.ReadFile(name)
		return string(text), err
	})
	return files
}

// Shuffler returns a mocked port that shuffles as the scenario says.
func (s *Steps) Shuffler() Shuffler {
	s.hasShuffler = true
	shuffler := NewMockShuffler(s.game.Mocks)
	shuffler.EXPECT().Shuffle(gomock.Any()).AnyTimes().DoAndReturn(s.chance.Shuffle)
	return shuffler
}

// missingPort says how to get a port that the scene needs, and that the game was not given.
func (s *Steps) missingPort() error {
	var port, parameter, real string
	switch scene := s.script.Scene; {
	case !scene.Now.IsZero() && !s.hasClock:
		port, parameter, real = "Clock", "clock interface{ Now() time.Time }", "scripted.Clock{}"
	case scene.Files != nil && !s.hasFiles:
		port, parameter, real = "Files", "files interface{ ReadFile(path string) (string, error) }", "scripted.Files{}"
	case scene.Shuffles != nil && !s.hasShuffler:
		port, parameter = "Shuffler", "shuffler interface{ Shuffle(items []string) []string }"
		real = "scripted.FromEnvironment()"
	default:
		return nil
	}
	return s.failure(phrase.New(`이 시나리오에는 %[1]s 포트가 필요한데 Play가 아직 받지 않습니다. 세 곳을 고치세요.
  game/game.go: Play에 매개변수 %[2]s 추가
  features/steps_test.go: game.Play에 steps.%[1]s() 전달
  main.go: game.Play에 %[3]s 전달`, `this scenario needs the port %[1]s, which Play does not take yet. To get it:
  game/game.go: give Play the parameter %[2]s
  features/steps_test.go: pass steps.%[1]s() to game.Play
  main.go: pass %[3]s to game.Play`).With(port, parameter, real))
}
