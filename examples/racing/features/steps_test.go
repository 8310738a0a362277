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

// TestFeatures shows one thing to do: the first red scenario, or else the first that has no steps yet.
func TestFeatures(t *testing.T) {
	features := course.Load(t)
	suite := godog.TestSuite{ScenarioInitializer: initializeScenario, Options: features.OneAtATime()}
	if suite.Run() != 0 {
		t.Fail()
	}
	course.AskForExamples(t, features)
}

// initializeScenario connects the ready-made steps, which are in internal/harness/vocabulary/steps.go,
// to the mocked ports.
func initializeScenario(sc *godog.ScenarioContext) {
	played := player.NewGame(sc)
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
