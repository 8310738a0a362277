package features

import (
	"context"
	"errors"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"dari/internal/tool/starter/layers/bridge/game/mock"
	"dari/internal/tool/starter/steps/game"
)

type ports struct {
	ctrl   *gomock.Controller
	in     *mock.MockInput
	out    *mock.MockOutput
	random *mock.MockRandom
	screen string
}

func registerPorts(sc *godog.ScenarioContext) {
	p := &ports{}
	sc.Before(func(ctx context.Context, _ *godog.Scenario) (context.Context, error) {
		p.ctrl = gomock.NewController(godog.T(ctx))
		p.in, p.out, p.random = mock.NewMockInput(p.ctrl), mock.NewMockOutput(p.ctrl), mock.NewMockRandom(p.ctrl)
		return ctx, nil
	})
	sc.Step(`^the player will type "([^"]*)"$`, p.thePlayerWillType)
	sc.Step(`^the game asks, and takes (\d+) as the count$`, p.theGameAsksAndTakes)
	p.registerOutput(sc)
	p.registerProtocol(sc)
	p.registerChance(sc)
	// TODO: Second, add a hook that fails on a missing call. | 둘째, 빠진 호출이 있으면 실패하는 훅을 추가하세요.
	sc.After(func(ctx context.Context, _ *godog.Scenario, err error) (context.Context, error) {
		if err == nil && !p.ctrl.Satisfied() {
			return ctx, errors.New("an expected call was never made")
		}
		return ctx, nil
	})
}

func (p *ports) thePlayerWillType(line string) {
	// TODO: First, expect one read, which returns the line. | 첫째, line을 반환하는 읽기 한 번을 기대하세요.
	p.in.EXPECT().ReadLine().Return(line, nil)
}

func (p *ports) theGameAsksAndTakes(ctx context.Context, want int) {
	p.out.EXPECT().WriteLine(gomock.Any()).AnyTimes()
	count, err := game.AskCount(p.in, p.out)
	require.NoError(godog.T(ctx), err)
	assert.Equal(godog.T(ctx), want, count)
}
