package features_test

import (
	"testing"

	"github.com/cucumber/godog"
	"go.uber.org/mock/gomock"

	"dari/examples/racing/game"
	"dari/examples/racing/game/mock"
	"dari/internal/harness/course"
	"dari/internal/harness/player"
)

func TestFeatures(t *testing.T) { course.Run(t, initializeScenario) }

// initializeScenario connects the ready-made steps, which "kata steps" lists, to the mocked ports.
func initializeScenario(sc *godog.ScenarioContext, played *player.Game) {
	input := mock.NewMockInput(played.Mocks)
	output := mock.NewMockOutput(played.Mocks)
	chance := mock.NewMockChance(played.Mocks)
	steps := course.Define(sc, played)
	steps.Play = func() error { return game.Play(played.Pausing(input), output, chance) }
	steps.ExpectAnswer = func(line string) { input.EXPECT().ReadLine().Return(line, nil) }
	output.EXPECT().WriteLine(gomock.Any()).AnyTimes().Do(played.WriteLine)
	chance.EXPECT().Between(gomock.Any(), gomock.Any()).AnyTimes().DoAndReturn(steps.Draw)

	defineOwnSteps(sc, played)
}
