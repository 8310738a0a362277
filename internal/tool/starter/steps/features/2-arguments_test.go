package features

import (
	"fmt"

	"github.com/cucumber/godog"

	"dari/internal/tool/starter/steps/game"
)

func registerArguments(sc *godog.ScenarioContext) {
	// TODO: Make this scenario's state, and register both steps. | 이 시나리오의 상태를 만들고 두 스텝을 등록하세요.
	th := &throw{}
	sc.Step(`^a die shows (\d+)$`, th.aDieShows)
	sc.Step(`^the score is (\d+)$`, th.theScoreIs)
}

// TODO: Write a type for the state, with the steps as its methods. | 상태를 담을 타입과 스텝 메서드를 작성하세요.

type throw struct{ dice []int }

func (th *throw) aDieShows(die int) { th.dice = append(th.dice, die) }

func (th *throw) theScoreIs(want int) error {
	if score := game.Score(th.dice...); score != want {
		return fmt.Errorf("the score of %v is %d, not %d", th.dice, score, want)
	}
	return nil
}
