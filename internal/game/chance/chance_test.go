package chance_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"dari/internal/game/chance"
)

func TestASeedMeansTheSameInEveryRelease(t *testing.T) {
	random := chance.New("금요일")
	draws := []int{random.IntN(2), random.IntN(7), random.IntN(10_000), random.IntN(1 << 30)}

	assert.Equal(t, []int{0, 5, 7179, 367975088}, draws)
}

func TestAFreshSeedIs128NewBits(t *testing.T) {
	seed := chance.FreshSeed()
	assert.Regexp(t, `^[0-9a-f]{32}$`, seed)
	assert.NotEqual(t, seed, chance.FreshSeed())
}

func TestEverySetOfTwoAmongFourIsChosenEquallyOften(t *testing.T) {
	random, counts := chance.New("sets"), map[string]int{}
	for range 6000 {
		counts[fmt.Sprint(slices.Collect(chance.Choose(2, 4, random)))]++
	}

	even := map[string]int{"[0 1]": 1000, "[0 2]": 1000, "[0 3]": 1000, "[1 2]": 1000, "[1 3]": 1000, "[2 3]": 1000}
	assert.InDeltaMapValues(t, even, counts, 100)
}
