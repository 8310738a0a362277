package features

import (
	"strings"

	"github.com/cucumber/godog"
	"go.uber.org/mock/gomock"

	"dari/internal/tool/starter/steps/game"
)

func (p *ports) registerProtocol(sc *godog.ScenarioContext) {
	sc.Step(`^the dialogue is:$`, p.theDialogueIs)
}

func (p *ports) theDialogueIs(dialogue *godog.DocString) error {
	p.expectInOrder(strings.Split(dialogue.Content, "\n"))
	_, err := game.AskCount(p.in, p.out)
	return err
}

func (p *ports) expectInOrder(lines []string) {
	// TODO: Expect one call for each line, in this order. | 줄마다 호출 하나를 이 순서대로 기대하세요.
	var calls []any
	for _, line := range lines {
		if typed, isTyped := strings.CutPrefix(line, "> "); isTyped {
			calls = append(calls, p.in.EXPECT().ReadLine().Return(typed, nil))
		} else {
			calls = append(calls, p.out.EXPECT().WriteLine(line))
		}
	}
	gomock.InOrder(calls...)
}
