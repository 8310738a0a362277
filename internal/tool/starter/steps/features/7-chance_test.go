package features

import (
	"context"
	"strconv"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"dari/internal/tool/starter/steps/game"
)

func (p *ports) registerChance(sc *godog.ScenarioContext) {
	sc.Step(`^chance will draw (\d+)$`, p.chanceWillDraw)
	sc.Step(`^chance will draw these:$`, p.chanceWillDrawThese)
	sc.Step(`^the game is played$`, p.theGameIsPlayed)
	sc.Step(`^the screen shows "([^"]*)"$`, p.theScreenShows)
}

func (p *ports) chanceWillDraw(draw int) {
	// TODO: Expect one draw for a six-sided die. | 육면체 주사위의 난수 하나를 기대하세요.
	p.random.EXPECT().IntN(6).Return(draw)
}

func (p *ports) chanceWillDrawThese(ctx context.Context, table *godog.Table) {
	// TODO: Do the same for each row under the heading. | 머리글 아래의 행마다 같은 일을 하세요.
	for _, row := range table.Rows[1:] {
		draw, err := strconv.Atoi(row.Cells[0].Value)
		require.NoError(godog.T(ctx), err)
		p.chanceWillDraw(draw)
	}
}

func (p *ports) theGameIsPlayed() error {
	p.out.EXPECT().WriteLine(gomock.Any()).Do(func(text string) { p.screen += text + "\n" }).AnyTimes()
	return game.Play(p.in, p.out, p.random)
}

func (p *ports) theScreenShows(ctx context.Context, text string) {
	assert.Contains(godog.T(ctx), p.screen, text)
}
