package features

import (
	"flag"
	"fmt"
	"testing"

	"github.com/cucumber/godog"

	"dari/internal/tool/starter/steps/game"
)

var options = godog.Options{Format: "pretty", Paths: []string{"."}, Strict: true}

func init() { godog.BindFlags("godog.", flag.CommandLine, &options) }

func TestFeatures(t *testing.T) {
	options.TestingT = t
	suite := godog.TestSuite{ScenarioInitializer: InitializeScenario, Options: &options}
	if suite.Run() != 0 {
		t.Fail()
	}
}

func InitializeScenario(sc *godog.ScenarioContext) {
	registerArguments(sc)
	registerAssertions(sc)
	registerPorts(sc)
	// TODO: Register your step. | 스텝을 등록하세요.
	sc.Step(`^two sixes score twelve$`, twoSixesScoreTwelve)
}

// TODO: Paste the snippet's step function, and make it check the game. | 스니펫의 스텝 함수를 붙여 넣고 완성하세요.

func twoSixesScoreTwelve() error {
	if score := game.Score(6, 6); score != 12 {
		return fmt.Errorf("the score is %d, not 12", score)
	}
	return nil
}
