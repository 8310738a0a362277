package chance_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/game/chance"
)

func TestASeedMeansTheSameInEveryRelease(t *testing.T) {
	random := chance.New("금요일")
	assert.Equal(t, []int{0, 5, 7179, 367975088}, []int{random.IntN(2), random.IntN(7), random.IntN(10_000), random.IntN(1 << 30)})
}

func TestAFreshSeedIs128NewBits(t *testing.T) {
	seed := chance.FreshSeed()
	assert.Regexp(t, `^[0-9a-f]{32}$`, seed)
	assert.NotEqual(t, seed, chance.FreshSeed())
}
