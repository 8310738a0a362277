package features

import (
	"regexp"

	"github.com/cucumber/godog"
	"go.uber.org/mock/gomock"

	"dari/internal/tool/starter/steps/game"
)

func (p *ports) registerOutput(sc *godog.ScenarioContext) {
	sc.Step(`^the card for (\d+) and (\d+) is:$`, p.theCardIs)
	sc.Step(`^the card for (\d+) and (\d+) mentions "([^"]*)"$`, p.theCardMentions)
}

func (p *ports) theCardIs(first, second int, card *godog.DocString) {
	// TODO: Expect exactly this text, and then show the card. | 이 텍스트 그대로를 기대한 다음 카드를 출력하세요.
	p.out.EXPECT().WriteLine(card.Content)
	game.ShowCard(p.out, first, second)
}

func (p *ports) theCardMentions(first, second int, words string) {
	// TODO: Do the same, with a matcher that looks for the words. | words를 찾는 매처로 같은 일을 하세요.
	p.out.EXPECT().WriteLine(gomock.Regex(regexp.QuoteMeta(words)))
	game.ShowCard(p.out, first, second)
}
