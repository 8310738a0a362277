package acceptance

import (
	"context"
	"strings"

	"github.com/cucumber/godog"
	"github.com/stretchr/testify/require"

	"dari/internal/chance"
	"dari/internal/ladder"
	"dari/internal/ladder/laddertest"
)

// Ladders has the steps that both ladder katas use for the rules about chance itself.
type Ladders struct {
	Laid      []ladder.Ladder
	MostDraws int // that any of them took

	newLayer func(ladder.Random) ladder.RungLayer
}

// NewLadders defines those steps, for one kata's way of laying rungs.
func NewLadders(sc *godog.ScenarioContext, newLayer func(ladder.Random) ladder.RungLayer) *Ladders {
	l := &Ladders{newLayer: newLayer}
	sc.Step(`^chance lays (\d+) ladders of (\d+) poles and (\d+) rows$`, l.chanceLays)
	sc.Step(`^the seed "(.+)" lays a ladder of (\d+) poles and (\d+) rows$`, l.theSeedLays)
	sc.Step(`^its rungs are:$`, l.itsRungsAre)
	sc.Step(`^no two rungs touch, though some rows have two$`, l.noTwoRungsTouch)
	sc.Step(`^every gap of every row has a rung in some ladders, and none in others$`, l.everyGapVaries)
	return l
}

func (l *Ladders) chanceLays(count, poles, rows int) {
	random := chance.New("scenario")
	for range count {
		l.lay(random, poles, rows)
	}
}

func (l *Ladders) theSeedLays(seed string, poles, rows int) { l.lay(chance.New(seed), poles, rows) }

func (l *Ladders) lay(random ladder.Random, poles, rows int) {
	laid, counted := laddertest.Empty(poles, rows), &countingRandom{Random: random}
	l.newLayer(counted).LayRungs(laid)
	l.Laid, l.MostDraws = append(l.Laid, laid), max(l.MostDraws, counted.draws)
}

type countingRandom struct {
	ladder.Random
	draws int
}

func (c *countingRandom) IntN(n int) int {
	if c.draws++; c.draws > 1_000_000 {
		panic("laying one ladder has taken a million draws, and may never end")
	}
	return c.Random.IntN(n)
}

func (l *Ladders) itsRungsAre(ctx context.Context, drawing *godog.DocString) {
	require.Equal(godog.T(ctx), drawing.Content, laddertest.Draw(l.Laid[0]))
}

func (l *Ladders) noTwoRungsTouch(ctx context.Context) {
	hasTwo := false
	for _, laid := range l.Laid {
		drawing := laddertest.Draw(laid)
		require.NotContains(godog.T(ctx), drawing, "-|-")
		hasTwo = hasTwo || strings.Contains(drawing, "-|     |-")
	}
	require.True(godog.T(ctx), hasTwo, "no row has two rungs, a gap apart")
}

func (l *Ladders) everyGapVaries(ctx context.Context) {
	for y := range l.Laid[0].Height() {
		for gap := range l.Laid[0].Poles() - 1 {
			seen := map[bool]bool{}
			for _, laid := range l.Laid {
				seen[laid.Row(y).HasRung(gap)] = true
			}
			require.Len(godog.T(ctx), seen, 2, "gap %d of row %d is always the same", gap+1, y+1)
		}
	}
}
