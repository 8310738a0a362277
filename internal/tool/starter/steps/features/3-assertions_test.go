package features

import (
	"context"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dari/internal/tool/starter/steps/game"
)

type answer struct {
	count int
	err   error
}

func registerAssertions(sc *godog.ScenarioContext) {
	a := &answer{}
	sc.Step(`^the player answers "([^"]*)"$`, func(line string) { a.count, a.err = game.ParseCount(line) })
	sc.Step(`^the answer is taken as (\d+) dice$`, a.isTakenAs)
	sc.Step(`^the answer is refused with "([^"]*)"$`, a.isRefusedWith)
}

func (a *answer) isTakenAs(ctx context.Context, count int) {
	// TODO: Check that there is no error, and then the count. | 에러가 없는지 확인한 다음 개수를 확인하세요.
	require.NoError(godog.T(ctx), a.err)
	assert.Equal(godog.T(ctx), count, a.count)
}

func (a *answer) isRefusedWith(ctx context.Context, words string) {
	// TODO: Check that there is an error, and that it has the words. | 에러가 있고 그 안에 words가 있는지 확인하세요.
	require.Error(godog.T(ctx), a.err)
	assert.Contains(godog.T(ctx), a.err.Error(), words)
}
